pub fn sum_game(num: &str) -> bool {
    // Doubled, so that a mark's 4.5 is a whole number.
    let worth = |cell: u8| if cell == b'?' { 9 } else { 2 * u64::from(cell - b'0') };
    let weight = |half: &str| half.bytes().map(worth).sum::<u64>();
    let (left, right) = num.split_at(num.len() / 2);
    weight(left) != weight(right)
}
