//! Dealt games, which the learner can always win.

use crate::solver::deal::{leaning, tally_with};
use crate::solver::dice::Dice;
use crate::solver::position::Clerk;
use crate::solver::tally::{ByHalf, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn title(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }

    /// A tally that `winner` wins. The smaller the lean, the fewer of the first clerk's moves do.
    pub fn deal(self, winner: Clerk, dice: &mut Dice) -> Tally {
        let (marks, least, most) = [(2, 5, 7), (4, 2, 3), (6, 1, 1)][self as usize];
        let left = dice.between(marks / 2 - 1, marks / 2 + 1) as u64;
        let lean = match winner {
            Clerk::First => dice.between(least, most) * dice.pick(&[-1, 1]),
            Clerk::Second => 0,
        };
        let position = leaning(ByHalf { left, right: marks as u64 - left }, 2 * lean);
        tally_with(position, 3 + self as u64, dice)
    }
}
