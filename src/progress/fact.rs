//! Things that happened. None is ever changed or taken back.

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::games::Ending;
use super::{Day, Flag, LogicalTime, Passed, Score, Totals};
use crate::judge::Language;
use crate::practice::drill::Skill;
use crate::practice::route::{Stage, Step};
use crate::solver::position::Clerk;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct Fact {
    pub at: LogicalTime,
    /// The learner's date at the time, wherever they are now.
    pub day: Day,
    pub event: Event,
}

/// A `tally` or a `game` is the fingerprint of its text or its slot. What serde skips, `log.rs` packs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    #[serde(skip)]
    DailyAnswer {
        skill: Skill,
        is_right: bool,
    },
    /// A tally that a teacher chose has no skill.
    #[serde(skip)]
    SetAnswer {
        skill: Option<Skill>,
        is_right: bool,
    },
    #[serde(skip)]
    Guess {
        tally: u32,
        clerk: Clerk,
        is_right: bool,
    },
    #[serde(skip)]
    GameOver {
        game: u32,
        ending: Ending,
    },
    /// A result that is pasted twice has the same `ticket`.
    Submit {
        language: Language,
        ticket: u32,
        is_accepted: bool,
    },
    /// They took up the offer to write accepted code again.
    Rewrite(Language),
    Step(Step, Passed),
    /// They went back to this step, to take the route from there again.
    BackTo(Step),
    Flag(Flag),
    Start(Start),
}

/// Formats 1 and 2 saved conclusions, and not what led to them. Each is a starting point for later
/// facts, and never lowers what other facts have earned.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    /// What the browser with this id had counted. Two files may both hold it.
    Totals(String, Totals),
    /// The guesses that the totals include: the tally, the clerk, and the run that it made.
    Guesses(Vec<(u32, Clerk, u64)>),
    /// The games that the totals include.
    Games(Vec<(u32, Ending)>),
    /// The Submits that the totals include.
    Tickets(Vec<u32>),
    RunOfGuesses(u64),
    BestRunOfGuesses(u64),
    Level(Skill, u64),
    DaysInARow(u32),
    /// The day's score, and the skills that it had lifted.
    DaysDrill(Score, Vec<Skill>),
    Solved(Language),
    Step(Step, Passed),
    /// The place on the path, which had fewer steps.
    PathReached(Stage),
}
