//! Constructs tallies that have a given position. Random tallies would be useless for practice or
//! testing, because the first clerk wins 96% of them even at length 6.

use fair_tally::{ByHalf, Clerk, Half, Position, Tally};

use crate::rng::Rng;
use crate::rules::GameRules;

/// Returns the position that has these `marks`, and whose lean is `doubled_lean / 2`.
/// `doubled_lean` must be odd exactly when the total number of marks is odd.
pub fn leaning(marks: ByHalf<u64>, doubled_lean: i64) -> Position {
    leaning_under(GameRules::STANDARD, marks, doubled_lean)
}

/// Does what [`leaning`] does, when a mark counts as half of the top digit of `rules`.
pub fn leaning_under(rules: GameRules, marks: ByHalf<u64>, doubled_lean: i64) -> Position {
    let from_marks = i64::from(rules.top_digit) * marks.difference() as i64;
    Position { marks, balance: (doubled_lean - from_marks) / 2 }
}

/// Returns the fewest characters that each half needs for a tally to have this position.
pub fn shortest_half(rules: GameRules, Position { marks, balance }: Position) -> u64 {
    let top = rules.top_digit.into();
    let room = |half: Half| marks[half] + ((half.sign() * balance).max(0) as u64).div_ceil(top);
    room(Half::Left).max(room(Half::Right)).max(1)
}

/// Returns a random tally that has `position`. Its halves have `half_length` characters, or more if
/// the position needs more.
pub fn tally_with(position: Position, half_length: u64, rng: &mut Rng) -> Tally {
    tally_under(GameRules::STANDARD, position, half_length, rng)
}

/// Does what [`tally_with`] does, using only the digits that `rules` allow.
pub fn tally_under(rules: GameRules, position: Position, half_length: u64, rng: &mut Rng) -> Tally {
    let length = half_length.max(shortest_half(rules, position));
    let top = i64::from(rules.top_digit);
    let most = ByHalf::from_fn(|half| top * (length - position.marks[half]) as i64);
    let (low, high) = (position.balance.max(0), most.left.min(most.right + position.balance));
    // Choose the left half's digit sum. The mean of two random values is rarely near `low` or
    // `high`, where a half would be all zeros or all nines.
    let left = (rng.between(low, high) + rng.between(low, high)) / 2;
    let sums = ByHalf { left, right: left - position.balance };
    let text = Half::BOTH.map(|half| half_with(length, position.marks[half], sums[half], top, rng));
    text.concat().parse().unwrap_or_else(|_| unreachable!("two equal halves of digits and marks"))
}

/// Returns a random half with `length` characters, of which `marks` are marks. Its digits total
/// `sum`, and none is above `top`.
fn half_with(length: u64, marks: u64, mut sum: i64, top: i64, rng: &mut Rng) -> String {
    let mut cells = vec![b'?'; length as usize];
    for (after, cell) in cells[marks as usize..].iter_mut().enumerate().rev() {
        let digit = rng.between((sum - top * after as i64).max(0), sum.min(top));
        *cell = b'0' + digit as u8;
        sum -= digit;
    }
    rng.shuffle(&mut cells);
    cells.into_iter().map(char::from).collect()
}

/// Returns a short random tally, such as the "Surprise me" button shows. Each clerk is equally
/// likely to win it. When the first clerk wins, the lean is within 3 of 0, so that the winner isn't
/// obvious.
pub fn surprise(rng: &mut Rng) -> Tally {
    let winner = rng.pick(&Clerk::BOTH);
    let (left, right) = rng.pick(&[(1, 1), (2, 2), (0, 2), (2, 0), (1, 3), (3, 1), (0, 4), (4, 0)]);
    let lean = if winner == Clerk::First { rng.pick(&[-3, -2, -1, 1, 2, 3]) } else { 0 };
    let position = leaning(ByHalf { left, right }, 2 * lean);
    tally_with(position, rng.between(3, 5) as u64, rng)
}
