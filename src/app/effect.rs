//! The side effects that the app asks the browser to carry out. The result of an effect comes back
//! as an [`Action`](super::Action).

use fair_tally_judge::{Job, Language};
use fair_tally_reading::link::View;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Reads this key from storage. The answer is `Action::Stored`.
    Read {
        key: String,
    },
    /// Starts a save by reading `localStorage`, so that the app can merge in other tabs' progress.
    /// The stored value comes back as `Action::Saving`, and the app then emits `Effect::Write`.
    Save,
    /// Writes this text to storage. The answer is `Action::Saved`.
    Write(String),
    /// Moves the focus to the element with this id.
    Focus(&'static str),
    /// Moves the focus to the element marked `data-task`, where the learner answers or moves next.
    FocusTask,
    /// Scrolls the element with this id into view.
    Reveal(&'static str),
    /// Sends `Action::Tick` after a delay. A new timer cancels the previous one.
    Timer {
        ms: u32,
    },
    /// Copies this text to the clipboard. The answer is `Action::Copied`.
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    /// Fires the DOM event `fair-tally-result`, which tells the page that embeds the element how a
    /// guess, a game, a drill question or a Submit turned out.
    Announce {
        view: View,
        success: bool,
        tally: Option<String>,
    },
    /// Starts loading a language's runtime, so that the first run starts sooner.
    Prepare(Language),
    /// Runs the learner's code. The answer is `Action::Judged`, unless `StopJudge` or another job
    /// comes first.
    Judge(Job),
    StopJudge,
    /// Downloads Python and caches it for offline use.
    KeepPython,
    Reload,
    /// Asks for persistent storage (`navigator.storage.persist()`), which the browser won't clear
    /// automatically. The answer is `Action::Protection`.
    Protect(Prompt),
}

/// Whether a request for persistent storage (`Effect::Protect`) may make the browser show a
/// permission prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Ask for persistent storage only if the browser will answer without showing a prompt.
    Avoided,
    /// The learner pressed "Ask the browser to keep my progress", so they expect a prompt.
    Allowed,
}
