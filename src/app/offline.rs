//! Tells the learner whether the page works offline, and when a new release is ready.

use maud::{Markup, html};

use super::action::{PythonCopy, Readiness, Release};
use super::control::Control;
use super::parts::ui::Ui;

#[derive(Default)]
pub struct Offline {
    /// This is `None` if there is no service worker, as in an embedded element.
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
            Some((Readiness::Saving, _)) => "Saving this page for offline use…",
            Some((Readiness::Ready, _)) if self.python_copy == PythonCopy::Kept => {
                "This page works offline, including Python."
            }
            Some((Readiness::Ready, _)) => "This page works offline, except for Python.",
            Some((Readiness::Unavailable, _)) => {
                "This page doesn't work offline in this browser yet. That needs an HTTPS address, permission to store files, and one complete download."
            }
        }
    }

    pub fn update_offer(&self, ui: &Ui, has_unsaved_work: bool) -> Markup {
        html! {
            @if let Some((_, Release::Outdated)) = self.state {
                div.notice {
                    p {
                        "A new version of Fair Tally is ready. Reload to use it. "
                        @if has_unsaved_work { "Some of your work isn't saved, and you will lose that work if you reload now." }
                        @else { "You will keep your progress." }
                    }
                    (ui.button("Reload", Control::Reload).primary())
                }
            }
        }
    }
}
