//! The entries of the saved event log. An entry, called a [`Fact`], says what the learner did and
//! when. It is never changed or removed.

use fair_tally::Clerk;
use fair_tally_judge::Language;
use fair_tally_practice::drill::Skill;
use fair_tally_practice::route::{Bookmark, Step};
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::game_result::GameResult;
use super::{Day, Flag, LogicalTime, Passed, Score, Totals};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct Fact {
    pub at: LogicalTime,
    /// The learner's local date when the event happened. Moving to another time zone doesn't change
    /// it.
    pub day: Day,
    pub event: Event,
}

/// Something that the learner did. The frequent variants are `#[serde(skip)]` because `log.rs`
/// stores them as compact text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    #[serde(skip)]
    DailyAnswer {
        skill: Skill,
        is_correct: bool,
    },
    /// An answer in a question set (a fixed list of questions). `skill` is `None` if a teacher
    /// chose the question's tally.
    #[serde(skip)]
    SetAnswer {
        skill: Option<Skill>,
        is_correct: bool,
    },
    /// A guess, in the Solve view, at which clerk wins. `tally` is the `fingerprint` (a hash) of
    /// the tally's text.
    #[serde(skip)]
    Guess {
        tally: u32,
        clerk: Clerk,
        is_correct: bool,
    },
    /// The learner finished a game. `game` is a hash of the storage key that identifies the game
    /// (see `game_slot`). `best` is the learner's best result in that game so far. If they win a
    /// game, replay it and lose, `best` is still `Won`, so the loss isn't counted.
    #[serde(skip)]
    GameOver {
        game: u32,
        best: GameResult,
    },
    /// The learner submitted code to the judge. `ticket` is the submission's id, which stops it
    /// from being counted twice. That could happen when the learner runs a downloaded judge on
    /// their own computer, and pastes its output into the page twice.
    Submit {
        language: Language,
        ticket: u32,
        is_accepted: bool,
    },
    /// The learner began to write their accepted code again from memory.
    Rewrite(Language),
    Step(Step, Passed),
    /// The learner went back to this step of the guided path or the proof, to continue from there.
    BackTo(Step),
    /// The learner went back to this step in order to do only the steps that aren't done yet.
    BackToSkipped(Step),
    Flag(Flag),
    #[serde(rename = "start")]
    Baseline(Baseline),
}

/// A starting value that was migrated from version 1 or 2 of the save format. Those versions saved
/// results, such as a skill's level, and not the answers behind them. Later events build on a
/// baseline, and a baseline never lowers a value that other events produced.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Baseline {
    /// A browser's id and its totals. If two imported files hold totals for the same browser, the
    /// higher value of each count is used.
    Totals(String, Totals),
    /// The guesses that `Baseline::Totals` already counts. Each has the hash of the tally, the
    /// clerk who was guessed, and the streak of correct guesses after it, which is 0 after a wrong
    /// guess.
    Guesses(Vec<(u32, Clerk, u64)>),
    /// The games that `Baseline::Totals` already counts. Each has a hash that identifies the game,
    /// and the game's result.
    Games(Vec<(u32, GameResult)>),
    /// The ids of the code submissions that `Baseline::Totals` already counts.
    Tickets(Vec<u32>),
    RunOfGuesses(u64),
    /// The longest streak of correct guesses. The page doesn't show it, but it stays in the saved
    /// progress.
    BestRunOfGuesses(u64),
    Level(Skill, u64),
    DaysInARow(u32),
    /// The score of one day's drill, and the skills that went up a level on that day.
    DaysDrill(Score, Vec<Skill>),
    Solved(Language),
    Step(Step, Passed),
    /// How far the learner had got on the guided path (the games that lead to the rule). This can't
    /// be worked out from the `Baseline::Step` events, because the path now has steps that version
    /// 2 of the save format didn't have.
    PathReached(Bookmark),
}
