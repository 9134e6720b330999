//! Constructs tallies. Sampling won't do: the first clerk wins 96% of random tallies of length 6.

use crate::solver::position::{Clerk, Position};
use crate::solver::rng::Rng;
use crate::solver::tally::{ByHalf, Half, Tally};

/// The position with these marks and this doubled lean, which must be odd if the marks are.
pub fn leaning(marks: ByHalf<u64>, doubled_lean: i64) -> Position {
    let spare = marks.difference() as i64;
    Position { marks, balance: (doubled_lean - 9 * spare) / 2 }
}

/// The shortest half that can hold `position`.
pub fn shortest_half(Position { marks, balance }: Position) -> u64 {
    let room = |half: Half| marks[half] + ((half.sign() * balance).max(0) as u64).div_ceil(9);
    room(Half::Left).max(room(Half::Right)).max(1)
}

/// A tally with `position`, its digits and marks in random places. Its halves have `half_length`
/// characters, or more if the position needs them.
pub fn tally_with(position: Position, half_length: u64, rng: &mut Rng) -> Tally {
    let length = half_length.max(shortest_half(position));
    let most = ByHalf::from_fn(|half| 9 * (length - position.marks[half]) as i64);
    let (low, high) = (position.balance.max(0), most.left.min(most.right + position.balance));
    // The mean of two rolls, so that few halves are all noughts or all nines.
    let left = (rng.between(low, high) + rng.between(low, high)) / 2;
    let sums = ByHalf { left, right: left - position.balance };
    let text = Half::BOTH.map(|half| half_with(length, position.marks[half], sums[half], rng));
    text.concat().parse().unwrap_or_else(|_| unreachable!("two equal halves of digits and marks"))
}

fn half_with(length: u64, marks: u64, mut sum: i64, rng: &mut Rng) -> String {
    let mut cells = vec![b'?'; length as usize];
    for (after, cell) in cells[marks as usize..].iter_mut().enumerate().rev() {
        let digit = rng.between((sum - 9 * after as i64).max(0), sum.min(9));
        *cell = b'0' + digit as u8;
        sum -= digit;
    }
    rng.shuffle(&mut cells);
    cells.into_iter().map(char::from).collect()
}

/// A short tally for "Surprise me". Each clerk wins half of them, the first by a near miss.
pub fn surprise(rng: &mut Rng) -> Tally {
    let winner = rng.pick(&Clerk::BOTH);
    let (left, right) = rng.pick(&[(1, 1), (2, 2), (0, 2), (2, 0), (1, 3), (3, 1), (0, 4), (4, 0)]);
    let lean = if winner == Clerk::First { rng.pick(&[-3, -2, -1, 1, 2, 3]) } else { 0 };
    let position = leaning(ByHalf { left, right }, 2 * lean);
    tally_with(position, rng.between(3, 5) as u64, rng)
}
