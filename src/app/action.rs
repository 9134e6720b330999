//! Everything that can happen to the page.

use super::gesture::Gesture;
use super::panels::{Panel, progress, share};
use super::parts::board::Turn;
use super::{code, drill, play, solve};
use crate::judge::{Outcome, Python};
use crate::practice::drill::Source;
use crate::practice::game::Seat;
use crate::progress::{NextStep, Saved, Stored, Switch};
use crate::reading::link::{Key, View};

#[derive(Clone, Debug)]
pub enum Action {
    Press(Control, Gesture),
    Input(Field, String),
    /// As `Input` in the tally box, but the text came whole, so nothing in it is half typed.
    Paste(String),
    /// A paste or a link was too long to let in.
    TooLong,
    Enter(Field),
    /// A key has moved the focus.
    Tab,
    /// The focus has left the tally box.
    Blur,
    /// A file's name, and its text or why there is none.
    File(Arrival, String, Result<String, FileError>),
    Attribute(Key, Option<String>),
    Follow(String),
    /// What is stored under this key. It answers `Effect::Read`, or tells of another's save.
    Stored(String, Stored, Writer),
    /// Another tab saved this text, which has since been written over.
    Overwritten(String),
    /// What is stored just before we save. It answers `Effect::Save`.
    Saving(Stored),
    Saved(Saved),
    /// The page is going away, or out of sight.
    Leave,
    /// Midnight has passed.
    NewDay,
    /// The step-through's timer has run out.
    Tick,
    Copied(Copied),
    /// The lesson's texts, as names and contents by turns. Empty if they didn't load.
    Texts(Vec<String>),
    Python(Python),
    Judged(Outcome),
    Offline(Readiness, Release),
    PythonCopy(PythonCopy),
    Protection(Protection),
}

/// What pressing something means. Those of a view carry an [`Aim`] where they could otherwise land
/// on another game, question or tally than the one that they were drawn for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Open(View),
    Next(NextStep),
    Panel(Panel),
    Fold(Fold),
    Switch(Switch),
    Page(Turn),
    Copy(Copyable),
    /// Puts this text in the tally box.
    Put(String),
    /// Takes one of the readings that are offered for ambiguous text.
    Offer(Aim, usize),
    /// Opens Play on this tally.
    PlayTally(String, Seat),
    /// Opens Play on the game of a drill question, given as saved text.
    PlayQuestion(String),
    /// Opens Drill on this set.
    OpenSet(Source),
    /// Opens Play on what is in the tally box.
    PlayTyped,
    /// Opens Solve's step-through on this tally.
    StepThrough(String),
    Solve(solve::Control),
    Play(Aim, play::Control),
    Drill(Aim, drill::Control),
    Code(code::Control),
    Progress(progress::Control),
    Share(share::Control),
    NextHint,
    LoadTexts,
    KeepPython,
    Reload,
    Protect,
}

/// A fingerprint of what was on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Aim(pub u32);

/// Where text is entered. Its name is its `id` in the markup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Tally,
    Step,
    Worth,
    Editor,
    ResultLine,
    List,
}

impl Field {
    pub const ALL: [Field; 6] =
        [Self::Tally, Self::Step, Self::Worth, Self::Editor, Self::ResultLine, Self::List];

    pub fn id(self) -> &'static str {
        match self {
            Field::Tally => "tally",
            Field::Step => "scrub",
            Field::Worth => "worth",
            Field::Editor => "editor",
            Field::ResultLine => "result-line",
            Field::List => "list",
        }
    }

    pub fn with_id(id: &str) -> Option<Field> {
        Field::ALL.into_iter().find(|field| field.id() == id)
    }
}

/// A section that opens and closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Problem,
    Hints,
    Idea,
    Solutions,
    Workings,
    More,
    Proof,
    Beside,
    Earlier,
    Checked,
    Sets,
    Attempts,
    OwnSet,
}

/// What a Copy button takes. The text is worked out only when it is pressed, as it may be long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Copyable {
    Link,
    Element,
    Iframe,
    Solution,
    SetResult,
    FailedCase,
    Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    Done,
    Refused,
}

/// How a file came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Dropped,
    Imported,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unopenable,
}

/// Who last wrote to storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writer {
    AnotherTab,
    /// Another element of this page. Each element plays its own game.
    Neighbour,
}

/// Whether the page would start with no network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Saving,
    Ready,
    Unavailable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    Current,
    /// A newer build has been downloaded.
    Outdated,
}

/// Python's copy for offline use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum PythonCopy {
    #[default]
    Absent,
    Coming {
        bytes: u32,
    },
    Kept,
    Failed(String),
}

/// Whether the browser has promised not to clear our storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protection {
    Granted,
    Refused,
    /// It would ask the learner, so we wait until they ask us.
    WouldPrompt,
}
