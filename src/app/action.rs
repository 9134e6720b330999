//! The inputs of [`App::update`](super::App::update): everything that can happen to the page.

use fair_tally_judge::{Outcome, Python};
use fair_tally_progress::{Saved, Stored};
use fair_tally_reading::link::Key;

use super::control::Control;
use super::gesture::Gesture;

#[derive(Clone, Debug)]
pub enum Action {
    Press(Control, Gesture),
    Input(Field, String),
    /// The learner pasted into the tally box, and this is the box's new text. Unlike typed text
    /// (`Input`), pasted text is assumed to be complete, so any error is shown at once.
    Paste(String),
    /// A paste into the tally box was refused because it was too long.
    TooLong,
    Enter(Field),
    /// Tab or an arrow key has moved the focus.
    Tab,
    /// The focus has left the tally box.
    Blur,
    /// The learner has dropped, pasted or imported a file. The fields say how the file arrived, its
    /// name, and its text or the reason why it couldn't be read.
    File(Arrival, String, Result<String, FileError>),
    /// The page that embeds the `<fair-tally>` element has set one of the element's attributes to
    /// this value. A value of `None` means that the attribute was removed.
    Attribute(Key, Option<String>),
    /// The browser has navigated to this URL fragment, such as `#/play?path`.
    Follow(String),
    /// Carries a `localStorage` key and the key's current value. The app gets this action in reply
    /// to `Effect::Read`, and also when another tab or another `<fair-tally>` element has saved
    /// progress.
    Stored(String, Stored, Writer),
    /// Carries the text that another tab saved as its progress. A later write has already replaced
    /// that text in `localStorage`, so the app merges the text into its own progress to avoid
    /// losing the other tab's work.
    Overwritten(String),
    /// The reply to `Effect::Save`. It carries what `localStorage` holds now, so that the app can
    /// merge in other tabs' progress before it writes.
    Saving(Stored),
    Saved(Saved),
    /// The page is being closed or hidden, or is shown again.
    ShownOrHidden,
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

/// A text box, select or slider. [`Field::id`] returns its HTML `id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Tally,
    Step,
    Worth,
    /// A `<select>` or a slider in the interactive proof. A screen has up to three of these inputs,
    /// numbered from 0.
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
    /// The file was dropped or pasted on this field. A drop anywhere else counts as a drop on
    /// `Field::Tally`.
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
    /// Another `<fair-tally>` element in the same document. Moves that are made in that element
    /// must not change the game that this element shows.
    Neighbour,
}

/// Whether the service worker has cached enough for the page to load with no network.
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
    /// The learner has pressed Reload in another tab, so the files of this tab's build have been
    /// deleted.
    Replaced,
}

/// The state of the copy of Python that is cached for offline use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum PythonCopy {
    #[default]
    Absent,
    /// Python isn't cached, and the server can't be reached.
    OutOfReach,
    Coming {
        bytes: u32,
    },
    Kept,
    Failed(String),
}

/// The result of asking for persistent storage (`navigator.storage.persist()`), which the browser
/// won't clear automatically.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protection {
    Granted,
    Refused,
    /// Asking for persistent storage would make the browser show a permission prompt. So we don't
    /// ask until the learner presses "Ask the browser to keep my progress".
    WouldPrompt,
}
