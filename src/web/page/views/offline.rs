//! What the page says about offline use. The facts come from `www/page/offline.ts`.

use maud::{Markup, html};

use crate::web::page::action::{Action, OfflineAction};
use crate::web::page::glue;
use crate::web::page::shared::Shared;
use crate::web::page::ui::{Ui, alert};
use crate::words::megabytes;

#[derive(Default)]
pub struct Offline {
    /// `saving`, `ready` or `unavailable`; empty where there is no service worker to ask.
    state: String,
    outdated: bool,
    python_kept: bool,
    python_bytes: Option<u32>,
    python_failure: String,
}

impl Offline {
    pub fn update(&mut self, shared: &mut Shared, action: OfflineAction) {
        let Some(page) = &shared.page else { return };
        match action {
            OfflineAction::State(state, outdated) => {
                (self.state, self.outdated) = (state, outdated)
            }
            OfflineAction::Python(kept, bytes, failure) => {
                (self.python_kept, self.python_bytes, self.python_failure) = (kept, bytes, failure);
                shared.fallback_focus = Some("offline".to_owned());
            }
            OfflineAction::KeepPython => page.keep_python(),
            OfflineAction::Reload => page.reload(),
        }
    }

    pub fn update_offer(&self, ui: &Ui) -> Markup {
        html! {
            @if self.outdated {
                div.notice {
                    p { "A new version of Fair Tally is ready. Your progress stays." }
                    (ui.button("Reload", Action::Offline(OfflineAction::Reload)).primary())
                }
            }
        }
    }

    pub fn view(&self, ui: &Ui) -> Markup {
        let size = megabytes(glue::python_size());
        html! {
            div.row #offline tabindex="-1" {
                p.note aria-live="polite" {
                    (match self.state.as_str() {
                        "saving" => "Saving for offline use…",
                        "ready" if self.python_kept => "Ready offline, Python too.",
                        "ready" => "Ready offline, except Python.",
                        "unavailable" => "Not available offline: that needs HTTPS, storage and one whole download.",
                        _ => "",
                    })
                }
                @if let Some(bytes) = self.python_bytes {
                    progress max=(glue::python_size()) value=(bytes) aria-label="Keeping Python" {}
                } @else if self.state == "ready" && !self.python_kept {
                    (ui.button(&format!("Keep Python for offline use ({size})"), Action::Offline(OfflineAction::KeepPython)))
                    @if !self.python_failure.is_empty() { (alert(&self.python_failure)) }
                }
            }
        }
    }
}
