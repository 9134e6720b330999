//! The steps of the route's first two stages: the guided path to the rule, and the rule's proof.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Path,
    Proof,
}

/// The steps, in the order that the learner takes them. Saved progress stores their names, so a
/// variant must never be renamed.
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
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    LastMove,
    Copying,
    MakingNine,
    WrongSide,
    GapTooSmall,
    GapTooLarge,
    BothReplies,
    /// The learner is asked what number a mark should count as.
    Worth,
    Predictions,

    SecondPlan,
    /// Shows that each reply makes the totals equal again.
    StayingLevel,
    /// Shows that there is always a mark left for the reply.
    MarkToSpare,
    FirstPlan,
    /// Shows that a reply closes the gap by 4½ at most.
    WinningBack,
}

/// Where the learner is within the path, or within the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bookmark {
    At(Step),
    Finished,
}

impl Part {
    pub fn steps(self) -> &'static [Step] {
        use Step::*;
        match self {
            Part::Path => &[
                LastMove,
                Copying,
                MakingNine,
                WrongSide,
                GapTooSmall,
                GapTooLarge,
                BothReplies,
                Worth,
                Predictions,
            ],
            Part::Proof => &[SecondPlan, StayingLevel, MarkToSpare, FirstPlan, WinningBack],
        }
    }

    pub fn first_step(self) -> Step {
        self.steps()[0]
    }
}

impl Step {
    pub fn part(self) -> Part {
        if Part::Path.steps().contains(&self) { Part::Path } else { Part::Proof }
    }

    pub fn next(self) -> Bookmark {
        self.part()
            .steps()
            .iter()
            .find(|&&step| step > self)
            .map_or(Bookmark::Finished, |&step| Bookmark::At(step))
    }
}
