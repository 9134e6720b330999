//! The page's state, logic and markup. Nothing here uses a browser API, so it is all tested
//! natively.
//!
//! [`App::update`] takes an [`Action`] and the time, and returns [`Effect`]s for the `web-page` crate to
//! carry out. [`App::screen`] returns the markup. Views never call each other. In this diagram,
//! each module imports only from the modules to its right:
//!
//! ```text
//! page → {solve, play, drill, code, panels} → {lesson, offline} → parts → context → {action, control, effect}
//! ```

mod action;
mod code;
mod context;
mod control;
mod drill;
mod effect;
mod environment;
mod gesture;
mod lesson;
mod offline;
mod page;
mod panels;
mod parts;
mod play;
pub mod search;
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
