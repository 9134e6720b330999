//! Generates random games of each difficulty. The learner can always win such a game.

use fair_tally::{ByHalf, Clerk, Tally};
use serde::{Deserialize, Serialize};

use crate::deal::{leaning, tally_with};
use crate::rng::Rng;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub fn harder(self) -> Option<Difficulty> {
        match self {
            Difficulty::Easy => Some(Difficulty::Medium),
            Difficulty::Medium => Some(Difficulty::Hard),
            Difficulty::Hard => None,
        }
    }

    /// Generates a tally that `winner` wins. A harder tally has more marks. If `winner` is the
    /// first clerk, a harder tally also has a smaller lean, which leaves fewer winning moves.
    pub fn deal(self, winner: Clerk, rng: &mut Rng) -> Tally {
        let (half_length, marks, (least, most)) = match self {
            Difficulty::Easy => (3, 2, (5, 7)),
            Difficulty::Medium => (4, 4, (2, 3)),
            Difficulty::Hard => (5, 6, (1, 1)),
        };
        let left = rng.between(marks / 2 - 1, marks / 2 + 1) as u64;
        let lean = match winner {
            Clerk::First => rng.between(least, most) * rng.pick(&[-1, 1]),
            Clerk::Second => 0,
        };
        let position = leaning(ByHalf { left, right: marks as u64 - left }, 2 * lean);
        tally_with(position, half_length, rng)
    }
}
