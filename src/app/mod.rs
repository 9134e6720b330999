//! The whole page as a value. It knows no browser.
//!
//! [`App::update`] takes an [`Action`] and the time, and returns [`Effect`]s for someone else to
//! carry out. [`App::screen`] gives the markup. Imports run one way, and views never call each other:
//!
//! ```text
//! page → {solve, play, drill, code, panels} → {lesson, explanation, offline} → parts → context → {action, control, effect}
//! ```

mod action;
mod code;
mod context;
mod control;
mod drill;
mod effect;
mod environment;
mod explanation;
mod gesture;
mod lesson;
mod offline;
mod page;
mod panels;
mod parts;
mod play;
mod solution;
mod solve;
mod spoilers;
mod tally_box;

pub use action::{
    Action, Arrival, Copied, Field, FileError, Protection, PythonCopy, Readiness, Release, Writer,
};
pub use control::Control;
pub use effect::{Effect, Prompt};
pub use environment::{Environment, Framing, Role};
pub use gesture::Gesture;
pub use page::{Address, App, MAX_FILE_BYTES};
pub use parts::ui::Screen;
pub use solution::Solution;
