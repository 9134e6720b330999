//! Dealt games, which the learner can always win.

use serde::{Deserialize, Serialize};

use crate::solver::deal::{leaning, tally_with};
use crate::solver::dice::Dice;
use crate::solver::position::Clerk;
use crate::solver::tally::{ByHalf, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        }
    }

    pub fn harder(self) -> Option<Level> {
        match self {
            Level::Easy => Some(Level::Medium),
            Level::Medium => Some(Level::Hard),
            Level::Hard => None,
        }
    }

    /// A tally that `winner` wins. The smaller the lean, the fewer of the first clerk's moves do.
    pub fn deal(self, winner: Clerk, dice: &mut Dice) -> Tally {
        let (half_length, marks, (least, most)) = match self {
            Level::Easy => (3, 2, (5, 7)),
            Level::Medium => (4, 4, (2, 3)),
            Level::Hard => (5, 6, (1, 1)),
        };
        let left = dice.between(marks / 2 - 1, marks / 2 + 1) as u64;
        let lean = match winner {
            Clerk::First => dice.between(least, most) * dice.pick(&[-1, 1]),
            Clerk::Second => 0,
        };
        let position = leaning(ByHalf { left, right: marks as u64 - left }, 2 * lean);
        tally_with(position, half_length, dice)
    }
}
