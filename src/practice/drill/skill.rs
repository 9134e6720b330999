//! The skills that drill questions practise.

use serde::{Deserialize, Serialize};

/// The learner has a level in each skill, from 0 to this number. A higher level gets harder
/// questions.
pub const TOP_LEVEL: u64 = 5;

/// Saved answers identify a skill by its index in this enum, so add any new skill at the end. A
/// new skill also needs a new version of the save format.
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
    /// Adding up each half. The tallies have marks only once the learner knows the rule.
    NoMarks,
    OddMarks,
    Cancel,
    Nines,
    Direction,
    Replies,
}

impl Skill {
    /// Returns the skill's name as the page shows it. The learner may not have found the 4½ rule
    /// yet, so the name describes the questions without hinting at how to answer them.
    pub fn title(self) -> &'static str {
        match self {
            Skill::NoMarks => "Adding up the halves",
            Skill::OddMarks => "Who moves last",
            Skill::Cancel => "Same number of marks in both halves",
            Skill::Nines => "More marks in one half",
            Skill::Direction => "Which half has the smaller sum",
            Skill::Replies => "Finding the reply",
        }
    }
}
