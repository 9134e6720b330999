//! What the service worker has told us: whether the page would start with no network.

use maud::{Markup, html};

use super::action::{PythonCopy, Readiness, Release};
use super::control::Control;
use super::parts::ui::Ui;

#[derive(Default)]
pub struct Offline {
    /// None where there is no service worker to ask.
    pub state: Option<(Readiness, Release)>,
    pub python_copy: PythonCopy,
}

impl Offline {
    pub fn is_ready(&self) -> bool {
        matches!(self.state, Some((Readiness::Ready, _)))
    }

    pub fn words(&self) -> &'static str {
        match self.state {
            None => "",
            Some((Readiness::Saving, _)) => "Saving for offline use…",
            Some((Readiness::Ready, _)) if self.python_copy == PythonCopy::Kept => {
                "Ready offline, Python too."
            }
            Some((Readiness::Ready, _)) => "Ready offline, except Python.",
            Some((Readiness::Unavailable, _)) => {
                "Not available offline: that needs HTTPS, storage and one whole download."
            }
        }
    }

    pub fn update_offer(&self, ui: &Ui) -> Markup {
        html! {
            @if let Some((_, Release::Outdated)) = self.state {
                div.notice {
                    p { "A new version of Fair Tally is ready. Your progress stays." }
                    (ui.button("Reload", Control::Reload).primary())
                }
            }
        }
    }
}
