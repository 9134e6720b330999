//! The steps of the route's first two parts: the path that leads to the rule, and its proof.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Path,
    Proof,
}

/// In the order that they are taken. Saved progress names each, so a name must never change.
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
    /// The question of what a mark is worth.
    Worth,
    Predictions,

    SecondPlan,
    StayingLevel,
    MarkToSpare,
    FirstPlan,
    WinningBack,
}

/// Where a learner is in one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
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

    pub fn next(self) -> Stage {
        self.part()
            .steps()
            .iter()
            .find(|&&step| step > self)
            .map_or(Stage::Finished, |&step| Stage::At(step))
    }
}
