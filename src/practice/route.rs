//! Lists the games and exercises in the first two stages of the route, which is the four-stage
//! course of study that the page suggests. `Part::Path` is the guided games that lead the learner
//! to the 4½ rule, and `Part::Proof` is the proof of that rule.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Path,
    Proof,
}

/// One game or exercise of the guided path or of the proof. The variants are in the order that the
/// learner meets them. Saved progress stores their names, so a variant must never be renamed.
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
    /// Shows that each reply by the second clerk makes the halves' totals equal again.
    StayingLevel,
    /// Shows that equal totals need an even number of marks, so the second clerk always has a mark
    /// left to reply on.
    MarkToSpare,
    FirstPlan,
    /// Shows that a reply by the second clerk shrinks the gap between the totals by 4½ at most.
    WinningBack,
}

/// How far the learner has got in one `Part`: the guided path to the 4½ rule, or its proof.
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
