//! What the page asks of the world. Some effects are answered by an [`Action`](super::Action).

use crate::judge::{Job, Language};
use crate::reading::link::View;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Answered by `Action::Stored`.
    Read {
        key: String,
    },
    /// Answered by `Action::Saving`.
    Save,
    /// Stores this text. Answered by `Action::Saved`.
    Write(String),
    /// Moves the focus to the element with this id.
    Focus(&'static str),
    /// Moves the focus to where the task on screen is done, which the markup marks with `data-task`.
    FocusTask,
    /// Scrolls the element with this id into view.
    Reveal(&'static str),
    /// Answered by `Action::Tick`, unless another timer has been asked for since.
    Timer {
        ms: u32,
    },
    /// Answered by `Action::Copied`.
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    /// Fires `fair-tally-result` for the host.
    Announce {
        view: View,
        success: bool,
        tally: Option<String>,
    },
    /// Gets a language ready ahead of a run.
    Prepare(Language),
    /// Answered by `Action::Judged`, unless it is stopped or another job follows.
    Judge(Job),
    StopJudge,
    KeepPython,
    Reload,
    /// Asks the browser not to clear our storage. Answered by `Action::Protection`.
    Protect(Prompt),
}

/// Whether a request may make the browser put a question to the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Ask only a browser that decides by itself.
    Avoided,
    /// The learner has asked for it, so a prompt is no surprise.
    Allowed,
}
