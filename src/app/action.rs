//! Everything that can happen to the page.

use super::control::Control;
use super::gesture::Gesture;
use crate::judge::{Outcome, Python};
use crate::progress::{Saved, Stored};
use crate::reading::link::Key;

#[derive(Clone, Debug)]
pub enum Action {
    Press(Control, Gesture),
    Input(Field, String),
    /// As `Input` in the tally box, but the text came whole, so nothing in it is half typed.
    Paste(String),
    /// A paste was too long to let in.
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
    /// The timer of an animation has run out.
    Tick,
    Copied(Copied),
    Python(Python),
    Judged(Outcome),
    Offline(Readiness, Release),
    PythonCopy(PythonCopy),
    Protection(Protection),
}

/// Where text is entered. Its name is its `id` in the markup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Tally,
    Step,
    Worth,
    /// A select or a slider of the proof, counted from 0.
    Blank(usize),
    Editor,
    ResultLine,
    List,
}

impl Field {
    pub const ALL: [Field; 9] = {
        use Field::*;
        [Tally, Step, Worth, Blank(0), Blank(1), Blank(2), Editor, ResultLine, List]
    };

    pub fn id(self) -> &'static str {
        match self {
            Field::Tally => "tally",
            Field::Step => "step",
            Field::Worth => "worth",
            Field::Blank(number) => ["blank-0", "blank-1", "blank-2"][number],
            Field::Editor => "editor",
            Field::ResultLine => "result-line",
            Field::List => "list",
        }
    }

    pub fn with_id(id: &str) -> Option<Field> {
        Field::ALL.into_iter().find(|field| field.id() == id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    Done,
    Refused,
}

/// How a file came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// On this text area, or anywhere else, which counts as the tally box.
    Dropped(Field),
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
