//! What the page says about itself: where progress is kept, and whether it works offline.

use maud::{Markup, html};

use super::action::{Protection, PythonCopy, Readiness, Release};
use super::context::Context;
use super::control::Control;
use super::effect::{Effect, Prompt};
use super::environment::{Framing, Role};
use super::parts::ui::Ui;
use crate::progress::Flag;

/// So many guesses, games, answers and Submits are progress worth protecting.
const WORTH_KEEPING: u64 = 5;

#[derive(Default)]
pub struct Footer {
    /// None where there is no service worker to ask.
    pub offline: Option<(Readiness, Release)>,
    pub python_copy: PythonCopy,
    has_sought_protection: bool,
    protection: Option<Protection>,
    /// Whether we are saying how to protect progress, which we do once, until another view is opened.
    pub is_advising: bool,
}

impl Footer {
    pub fn is_ready_offline(&self) -> bool {
        matches!(self.offline, Some((Readiness::Ready, _)))
    }

    /// A guest leaves this to its host, whose storage it is.
    pub fn seek_protection(&mut self, cx: &mut Context) {
        let totals = cx.progress().totals();
        let is_worth_it = totals.tried() >= WORTH_KEEPING || totals.submits.right > 0;
        let is_ours = cx.environment.role == Role::Page && cx.environment.framing == Framing::Top;
        if is_ours && is_worth_it && !self.has_sought_protection {
            self.has_sought_protection = true;
            cx.effects.push(Effect::Protect(Prompt::Avoided));
        }
    }

    pub fn take_protection(&mut self, protection: Protection, cx: &mut Context) {
        self.protection = Some(protection);
        if protection != Protection::Granted && !cx.progress().has(Flag::ToldOfStorage) {
            self.is_advising = true;
            cx.store.edit().raise(Flag::ToldOfStorage, cx.now);
        }
    }

    /// How to keep progress safe, unless the browser has promised to.
    pub fn advice(&self, ui: &Ui) -> Markup {
        html! {
            @if self.protection != Some(Protection::Granted) {
                p.note {
                    "Safari clears a site's storage after a week without a visit, and other browsers may. "
                    "To be safe, Export under Progress. Or add this page to your Home Screen, and import "
                    "there, as it starts with storage of its own."
                }
                @if self.protection == Some(Protection::WouldPrompt) {
                    div { (ui.button("Ask the browser to keep it", Control::Protect)) }
                }
            }
        }
    }

    pub fn update_offer(&self, ui: &Ui) -> Markup {
        html! {
            @if let Some((_, Release::Outdated)) = self.offline {
                div.notice {
                    p { "A new version of Fair Tally is ready. Your progress stays." }
                    (ui.button("Reload", Control::Reload).primary())
                }
            }
        }
    }

    pub fn view(&self, ui: &Ui) -> Markup {
        let environment = &ui.cx.environment;
        let kept = match environment.framing {
            Framing::CrossSite => {
                "In a frame from another site, progress may not last. Export keeps a copy"
            }
            Framing::Top | Framing::SameSite => "Tracked in this browser only",
        };
        let offline = match self.offline {
            None => "",
            Some((Readiness::Saving, _)) => "Saving for offline use…",
            Some((Readiness::Ready, _)) if self.python_copy == PythonCopy::Kept => {
                "Ready offline, Python too."
            }
            Some((Readiness::Ready, _)) => "Ready offline, except Python.",
            Some((Readiness::Unavailable, _)) => {
                "Not available offline: that needs HTTPS, storage and one whole download."
            }
        };
        html! {
            div.foot #foot {
                @if self.is_advising { div.advice { (self.advice(ui)) } }
                p.note {
                    (kept)
                    @if environment.role == Role::Page && environment.python_bytes.is_some() {
                        " · " a href="licences.txt" { "Licences" }
                    }
                }
                p.note aria-live="polite" { (offline) }
            }
        }
    }
}
