//! What a question exercises.

use serde::{Deserialize, Serialize};

/// A skill's levels run from 0 to this. Higher ones get harder questions.
pub const TOP_LEVEL: u64 = 5;

/// Saved answers name a skill by its place here, so a new one goes at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumCount,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    NoMarks,
    OddMarks,
    Cancel,
    Nines,
    Direction,
    Replies,
}

impl Skill {
    /// Says what can be seen, and gives no rule away.
    pub fn title(self) -> &'static str {
        match self {
            Skill::NoMarks => "Adding up the halves",
            Skill::OddMarks => "Who moves last",
            Skill::Cancel => "Equal marks in each half",
            Skill::Nines => "More marks in one half",
            Skill::Direction => "Which half is behind",
            Skill::Replies => "Finding the reply",
        }
    }
}
