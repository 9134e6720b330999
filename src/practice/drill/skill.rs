//! What a question exercises.

use serde::{Deserialize, Serialize};

/// A skill's levels run from 0 to this. Higher ones get harder questions.
pub const TOP_LEVEL: u64 = 5;

/// Saved answers name a skill by its place here, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    pub const ALL: [Skill; 6] =
        [Self::NoMarks, Self::OddMarks, Self::Cancel, Self::Nines, Self::Direction, Self::Replies];

    /// Its name in formats 1 and 2 of saved progress.
    pub fn name(self) -> &'static str {
        match self {
            Skill::NoMarks => "no-marks",
            Skill::OddMarks => "odd-marks",
            Skill::Cancel => "cancel",
            Skill::Nines => "nines",
            Skill::Direction => "direction",
            Skill::Replies => "replies",
        }
    }

    pub fn named(name: &str) -> Option<Skill> {
        Skill::ALL.into_iter().find(|skill| skill.name() == name)
    }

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
