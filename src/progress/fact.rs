//! The entries of the log. A fact says what the learner did, and is never changed or removed.

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::games::GameResult;
use super::{Day, Flag, LogicalTime, Passed, Score, Totals};
use crate::judge::Language;
use crate::practice::drill::Skill;
use crate::practice::route::{Bookmark, Step};
use crate::solver::position::Clerk;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct Fact {
    pub at: LogicalTime,
    /// The learner's local date when the event happened. Moving to another time zone doesn't change it.
    pub day: Day,
    pub event: Event,
}

/// The frequent variants are `#[serde(skip)]` because `log.rs` stores them as compact text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    #[serde(skip)]
    DailyAnswer {
        skill: Skill,
        is_correct: bool,
    },
    /// An answer in a set. `skill` is `None` if a teacher chose the question's tally.
    #[serde(skip)]
    SetAnswer {
        skill: Option<Skill>,
        is_correct: bool,
    },
    /// A guess in Solve. `tally` is the fingerprint of the tally's text.
    #[serde(skip)]
    Guess {
        tally: u32,
        clerk: Clerk,
        is_correct: bool,
    },
    /// The learner finished a game. `game` is the fingerprint of its slot. `best` is their best result
    /// in that game so far, so that losing a game that they have already won doesn't count as a loss.
    #[serde(skip)]
    GameOver {
        game: u32,
        best: GameResult,
    },
    /// `ticket` identifies the Submit. A result that is pasted twice has the same ticket both times.
    Submit {
        language: Language,
        ticket: u32,
        is_accepted: bool,
    },
    /// The learner began to write their accepted code again from memory.
    Rewrite(Language),
    Step(Step, Passed),
    /// The learner went back to this step, to follow the route again from there.
    BackTo(Step),
    Flag(Flag),
    #[serde(rename = "start")]
    Baseline(Baseline),
}

/// A figure from format 1 or 2. Those formats saved results, such as a skill's level, and not the
/// answers behind them. Later facts build on a baseline, and it never lowers what other facts earned.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Baseline {
    /// A browser's id and its totals. Two files may hold totals for the same browser, and then the
    /// higher figures count.
    Totals(String, Totals),
    /// The guesses that the totals already include. Each has the tally's fingerprint, the clerk who
    /// was guessed, and the streak of correct guesses after it, which is 0 after a wrong guess.
    Guesses(Vec<(u32, Clerk, u64)>),
    /// The games that the totals already include.
    Games(Vec<(u32, GameResult)>),
    /// The tickets of the Submits that the totals already include.
    Tickets(Vec<u32>),
    RunOfGuesses(u64),
    /// The page doesn't show this figure, but the record keeps it.
    BestRunOfGuesses(u64),
    Level(Skill, u64),
    DaysInARow(u32),
    /// The score of one day's drill, and the skills that went up a level on that day.
    DaysDrill(Score, Vec<Skill>),
    Solved(Language),
    Step(Step, Passed),
    /// How far the learner had got on the path. The `Step` baselines don't imply this, because the
    /// path of format 2 had fewer steps.
    PathReached(Bookmark),
}
