//! Tells the learner whether the page works offline, and when a new release is ready.

use fair_tally_reading::words::megabytes;
use maud::{Markup, html};

use super::action::{PythonCopy, Readiness, Release};
use super::control::Control;
use super::parts::ui::{Ui, alert};

#[derive(Default)]
pub struct Offline {
    /// This is `None` if there is no service worker, as in an embedded element.
    pub state: Option<(Readiness, Release)>,
    pub python_copy: PythonCopy,
}

/// Something that a reload would lose or stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AtStake {
    UnsavedWork,
    /// The list of tallies that a teacher has typed in the Share dialog.
    ClassList,
    Run,
    Download,
}

impl Offline {
    /// Draws the footer's line about offline use.
    pub fn status(&self, ui: &Ui) -> Markup {
        let Some((readiness, _)) = self.state else { return html! {} };
        html! {
            div.row.tight #offline {
                @match (readiness, &self.python_copy) {
                    (Readiness::Saving, _) => p.note { "Saving this page for offline use…" },
                    (Readiness::Unavailable, _) => p.note {
                        "This page needs a network. Offline use needs an HTTPS address, permission to store files, and one complete download."
                    },
                    (Readiness::Ready, PythonCopy::Kept) => p.note { "Works offline" },
                    (Readiness::Ready, copy) => {
                        p.note { "Works offline, except for Python." }
                        (keep_python(ui, copy))
                    },
                }
            }
        }
    }

    pub fn update_offer(&self, ui: &Ui, at_stake: Option<AtStake>) -> Markup {
        let news = match self.state {
            Some((_, Release::Outdated)) => {
                "A new version of Fair Tally is ready. Reload to use it."
            }
            Some((_, Release::Replaced)) => {
                "Another tab has switched to a new version of Fair Tally. Parts of this tab may not work until you reload it."
            }
            Some((_, Release::Current)) | None => return html! {},
        };
        let cost = match at_stake {
            None => "You will keep your progress.",
            Some(AtStake::UnsavedWork) => {
                "Some of your work isn't saved, and you will lose that work if you reload now."
            }
            Some(AtStake::ClassList) => "Reloading empties the list that you typed in Share.",
            Some(AtStake::Run) => "Reloading stops the test of your code that is running now.",
            Some(AtStake::Download) => "Reloading stops the download of Python.",
        };
        html! {
            div.notice {
                p { (news) " " (cost) }
                (ui.button("Reload", Control::Reload).primary())
            }
        }
    }
}

/// Draws the button that downloads Python, or the progress of that download.
fn keep_python(ui: &Ui, copy: &PythonCopy) -> Markup {
    let size = ui.cx.environment.python_bytes.unwrap_or_default();
    let (label, control) = match copy {
        PythonCopy::Coming { bytes } => {
            (format!("Saving Python: {} of {}", megabytes(*bytes), megabytes(size)), None)
        }
        _ => (
            format!("Keep Python for offline use ({})", megabytes(size)),
            Some(Control::KeepPython),
        ),
    };
    html! {
        (ui.button_if(&label, control).id("keep-python").quiet())
        @if let PythonCopy::Failed(message) = copy { (alert(message)) }
    }
}
