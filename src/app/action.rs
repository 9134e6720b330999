//! The inputs of [`App::update`](super::App::update): everything that can happen to the page.

use super::control::Control;
use super::gesture::Gesture;
use crate::judge::{Outcome, Python};
use crate::progress::{Saved, Stored};
use crate::reading::link::Key;

#[derive(Clone, Debug)]
pub enum Action {
    Press(Control, Gesture),
    Input(Field, String),
    /// The tally box's text after a paste. Unlike `Input`, it counts as finished, so errors show at once.
    Paste(String),
    /// A paste into the tally box was refused because it was too long.
    TooLong,
    Enter(Field),
    /// Tab or an arrow key has moved the focus.
    Tab,
    /// The focus has left the tally box.
    Blur,
    /// A file has arrived. This holds its name, and its text or the reason why it couldn't be read.
    File(Arrival, String, Result<String, FileError>),
    /// The host has set or removed an attribute of the element.
    Attribute(Key, Option<String>),
    /// The browser has gone to this link, such as `#/play?path`.
    Follow(String),
    /// What storage holds under this key. This answers `Effect::Read`, and is also sent when another
    /// tab or element has saved.
    Stored(String, Stored, Writer),
    /// Another tab saved this text, but it has already been overwritten in storage.
    Overwritten(String),
    /// What storage holds just before we save, so that it can be merged. This answers `Effect::Save`.
    Saving(Stored),
    Saved(Saved),
    /// The page is being closed, hidden or shown again.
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

/// An input that the learner types in or sets. [`Field::id`] is its `id` in the markup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Tally,
    Step,
    Worth,
    /// A select or a slider in the proof, with its index on the screen.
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

/// How a file reached the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The file was dropped or pasted on this field. A drop anywhere else counts as `Field::Tally`.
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
    /// Another element in the same document. Its moves must not change the game in this element.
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

/// The state of the copy of Python that is cached for offline use.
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
    /// Asking would make the browser show a prompt, so we wait until the learner presses the button.
    WouldPrompt,
}
