pub fn sum_game(num: &str) -> bool {
    // A mark counts as 4.5. Every value is doubled, to avoid fractions.
    let value = |cell: u8| if cell == b'?' { 9 } else { 2 * u32::from(cell - b'0') };
    let total = |half: &str| half.bytes().map(value).sum::<u32>();
    let (left, right) = num.split_at(num.len() / 2);
    total(left) != total(right)
}
