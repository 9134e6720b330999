//! The Progress dialog, from which the learner can export, import or reset their saved progress.

use fair_tally_progress::{Imported, LoadError, Trouble};
use maud::{Markup, html};

use super::{import_report, overview};
use crate::action::Protection;
use crate::context::Context;
use crate::control::{Control, ProgressControl};
use crate::effect::{Effect, Prompt};
use crate::environment::Role;
use crate::parts::ui::{Button, Ui, alert};

/// After this many guesses, games, answers and Submits in all, the page asks for persistent
/// storage.
const RESULTS_WORTH_PROTECTING: u64 = 5;

#[derive(Default)]
pub struct ProgressPanel {
    pub(super) state: ProgressPanelState,
    has_sought_protection: bool,
}

/// Whether the dialog is asking for confirmation, or reporting how an import or a reset went.
#[derive(Default)]
pub(super) enum ProgressPanelState {
    #[default]
    Idle,
    ConfirmingReset,
    ConfirmingImport {
        name: String,
        text: String,
    },
    Imported(Imported),
    /// Holds a sentence that tells the learner why the import failed.
    ImportFailed(String),
    WasReset,
}

fn button<'a>(ui: &Ui, label: &'a str, control: ProgressControl) -> Button<'a> {
    ui.button(label, Control::Progress(control))
}

impl ProgressPanel {
    pub fn press(&mut self, control: ProgressControl, cx: &mut Context) {
        let download = |name: &str, text| Effect::Download { name: name.to_owned(), text };
        let effect = match (control, std::mem::take(&mut self.state)) {
            (ProgressControl::Export, _) => {
                download("fair-tally-progress.json", cx.progress().to_json())
            }
            (ProgressControl::DownloadUnreadable, _) => {
                let Some(Trouble::Unreadable { text, .. }) = cx.store.trouble() else { return };
                download("fair-tally-unreadable.json", text.clone())
            }
            (ProgressControl::AskReset, _) => {
                self.state = ProgressPanelState::ConfirmingReset;
                Effect::Focus("cancel")
            }
            (ProgressControl::Reset, _) => {
                cx.store.reset(cx.now);
                self.state = ProgressPanelState::WasReset;
                Effect::Focus("reset")
            }
            (ProgressControl::Import, ProgressPanelState::ConfirmingImport { text, .. }) => {
                self.import(Ok(text), cx);
                Effect::Focus("import")
            }
            (ProgressControl::Import | ProgressControl::Cancel, _) => Effect::Focus("reset"),
        };
        cx.effects.push(effect);
    }

    pub fn offer_import(&mut self, name: String, text: String, cx: &mut Context) {
        self.state = ProgressPanelState::ConfirmingImport { name, text };
        cx.effects.push(Effect::Focus("cancel"));
    }

    /// Imports a progress file. `file` holds the file's text, or a sentence that says why the file
    /// couldn't be read.
    pub fn import(&mut self, file: Result<String, &str>, cx: &mut Context) {
        self.state = match file {
            Ok(text) => match cx.store.import(&text, cx.now) {
                Ok(imported) => ProgressPanelState::Imported(imported),
                Err(error) => ProgressPanelState::ImportFailed(error.to_string()),
            },
            Err(cause) => ProgressPanelState::ImportFailed(cause.to_owned()),
        };
        cx.effects.push(Effect::Reveal("news"));
    }

    /// Asks the browser for persistent storage, once there is progress worth keeping. We never ask
    /// from an embedded element or an iframe, because that decision belongs to the embedding site.
    pub fn seek_protection(&mut self, cx: &mut Context) {
        let totals = cx.progress().totals();
        let is_worth_it =
            totals.tried() >= RESULTS_WORTH_PROTECTING || totals.submits.succeeded > 0;
        if cx.environment.is_own_tab() && is_worth_it && !self.has_sought_protection {
            self.has_sought_protection = true;
            cx.effects.push(Effect::Protect(Prompt::Avoided));
        }
    }

    pub fn view(&self, ui: &Ui) -> Markup {
        let trouble = ui.cx.store.trouble();
        if let Some(confirmation) = self.confirmation(ui, trouble) {
            return confirmation;
        }
        html! {
            (overview::view(ui))
            div.row #files {
                (button(ui, "Export", ProgressControl::Export))
                label.file { "Import" input #import type="file" accept=".json,application/json"; }
                (button(ui, "Reset…", ProgressControl::AskReset).id("reset").quiet())
            }
            div #news aria-live="polite" { (self.news(trouble)) }
            @if ui.cx.protection != Some(Protection::Granted) {
                p.note #kept { "Safari deletes your progress if you don't open this page for 7 days, and other browsers may delete it too. Export saves a copy as a file." }
            }
            @if ui.cx.protection == Some(Protection::WouldPrompt) {
                div { (ui.button("Ask the browser to keep my progress", Control::Protect)) }
            }
        }
    }

    /// Reports how the latest import or reset went.
    fn news(&self, trouble: Option<&Trouble>) -> Markup {
        html! {
            @match &self.state {
                ProgressPanelState::Imported(imported) => {
                    (import_report::view(imported))
                    @if trouble.is_some() {
                        (alert("The imported progress can't be saved, so it will be gone when you close this page."))
                    }
                },
                ProgressPanelState::ImportFailed(cause) => {
                    (alert(&format!("Can't import that file. {cause} Nothing has changed.")))
                },
                ProgressPanelState::WasReset if trouble.is_some() => {
                    (alert("The browser refused to erase your saved progress."))
                },
                ProgressPanelState::WasReset => p { "Your progress has been erased." },
                _ => {},
            }
        }
    }

    /// Draws the "are you sure?" question that replaces the dialog's content before an import or a
    /// reset. Returns `None` if nothing is waiting to be confirmed.
    fn confirmation(&self, ui: &Ui, trouble: Option<&Trouble>) -> Option<Markup> {
        let (question, yes) = match &self.state {
            ProgressPanelState::ConfirmingImport { name, .. } => (
                format!("“{name}” is a progress file. Add it to your progress in this browser?"),
                button(ui, "Yes, import", ProgressControl::Import).primary(),
            ),
            ProgressPanelState::ConfirmingReset => (
                reset_question(trouble),
                button(ui, "Yes, reset", ProgressControl::Reset).class("danger"),
            ),
            _ => return None,
        };
        let cancel = Control::Progress(ProgressControl::Cancel);
        Some(html! {
            div.folded #confirm role="alertdialog" aria-labelledby="confirm-text" data-escape=(ui.key_of(cancel)) {
                p #confirm-text { (question) }
                div.row { (yes) (button(ui, "Cancel", ProgressControl::Cancel).id("cancel")) }
            }
        })
    }
}

fn reset_question(trouble: Option<&Trouble>) -> String {
    let warning = match trouble {
        Some(Trouble::Unreadable { error: LoadError::Newer { .. }, .. }) => {
            "A newer version of Fair Tally saved your progress, and a reset erases that too. \
             To keep it, cancel and reload this page."
        }
        Some(Trouble::Unreadable { .. }) => "A reset also erases the data that can't be read.",
        _ => "You can get them back only if you have exported them.",
    };
    format!("Erase all your progress and code in this browser? {warning}")
}

/// Draws the short form of [`trouble`], which a compact element shows below its task.
pub fn trouble_in_one_line(ui: &Ui, trouble: Option<&Trouble>) -> Markup {
    let words = match trouble {
        None => return html! {},
        Some(Trouble::Unreadable { error: LoadError::Newer { .. }, .. }) => {
            "Reload this page to save progress."
        }
        Some(_) => "Your progress isn't being saved.",
    };
    html! {
        div.row.centred.tight {
            p.note { (words) }
            (button(ui, "Download", ProgressControl::Export).name("Download my progress").quiet())
        }
    }
}

/// Draws the notice that appears at the top of the page while progress can't be saved.
pub fn trouble(ui: &Ui, trouble: Option<&Trouble>) -> Markup {
    html! {
        @match trouble {
            None => {},
            Some(Trouble::Refused) => div.notice {
                p { "Your progress isn't being saved, because this browser's storage is blocked or full. Everything else works." }
                (button(ui, "Download my progress", ProgressControl::Export))
            },
            Some(Trouble::Unreadable { error: LoadError::Newer { .. }, .. }) => div.notice {
                p {
                    "Reload this page. A newer version of Fair Tally saved your progress, probably in another tab. "
                    "That progress is safe, but this older version can't read it or save anything new."
                }
                // An embedded element never reloads the page that embeds it.
                @if ui.cx.environment.role == Role::Page { (ui.button("Reload", Control::Reload).primary()) }
                @if ui.cx.store.is_unsaved() { (button(ui, "Download my unsaved progress", ProgressControl::Export)) }
                @else { (button(ui, "Download the saved data", ProgressControl::DownloadUnreadable)) }
            },
            Some(Trouble::Unreadable { error, .. }) => div.notice {
                p {
                    "Your saved progress can't be read. " (error.to_string()) " This page won't overwrite that data, "
                    "so new progress isn't being saved. To start again from nothing, open Progress and press Reset."
                }
                (button(ui, "Download the saved data", ProgressControl::DownloadUnreadable))
            },
        }
    }
}
