//! The Progress dialog, and what can be done with the record: export, import and reset.

use maud::{Markup, html};

use super::overview;
use crate::app::action::Protection;
use crate::app::context::Context;
use crate::app::control::{Control, ProgressControl};
use crate::app::effect::{Effect, Prompt};
use crate::app::environment::{Framing, Role};
use crate::app::offline::Offline;
use crate::app::parts::ui::{Button, Ui, alert};
use crate::progress::{Imported, Trouble};

/// So many guesses, games, answers and Submits are progress worth protecting.
const WORTH_KEEPING: u64 = 5;

#[derive(Default)]
pub struct ProgressPanel {
    pub(super) state: State,
    has_sought_protection: bool,
    pub protection: Option<Protection>,
}

#[derive(Default)]
pub(super) enum State {
    #[default]
    Quiet,
    AskingReset,
    AskingImport {
        name: String,
        text: String,
    },
    Imported(Imported),
    NotImported(String),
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
                self.state = State::AskingReset;
                Effect::Focus("cancel")
            }
            (ProgressControl::Reset, _) => {
                cx.store.reset();
                self.state = State::WasReset;
                Effect::Focus("reset")
            }
            (ProgressControl::Import, State::AskingImport { text, .. }) => {
                self.import(Ok(text), cx);
                Effect::Focus("import")
            }
            (ProgressControl::Import | ProgressControl::Cancel, _) => Effect::Focus("reset"),
        };
        cx.effects.push(effect);
    }

    pub fn offer_import(&mut self, name: String, text: String, cx: &mut Context) {
        self.state = State::AskingImport { name, text };
        cx.effects.push(Effect::Focus("cancel"));
    }

    /// `text` is a file's, or why it couldn't be read.
    pub fn import(&mut self, text: Result<String, &str>, cx: &mut Context) {
        self.state = match text.map(|text| cx.store.import(&text, cx.now)) {
            Ok(Ok(imported)) => State::Imported(imported),
            Ok(Err(error)) => State::NotImported(error.to_string()),
            Err(why) => State::NotImported(why.to_owned()),
        };
        cx.effects.push(Effect::Reveal("news"));
    }

    /// Asks the browser not to clear our storage, once there is progress worth keeping. A guest
    /// leaves this to its host, whose storage it is.
    pub fn seek_protection(&mut self, cx: &mut Context) {
        let totals = cx.progress().totals();
        let is_worth_it = totals.tried() >= WORTH_KEEPING || totals.submits.right > 0;
        let is_ours = cx.environment.role == Role::Page && cx.environment.framing == Framing::Top;
        if is_ours && is_worth_it && !self.has_sought_protection {
            self.has_sought_protection = true;
            cx.effects.push(Effect::Protect(Prompt::Avoided));
        }
    }

    pub fn view(&self, ui: &Ui, offline: &Offline) -> Markup {
        let trouble = ui.cx.store.trouble();
        self.question(ui, trouble).unwrap_or_else(|| html! {
            (overview::view(ui))
            div.row #files {
                (button(ui, "Export", ProgressControl::Export))
                label.file { "Import" input #import type="file" accept=".json,application/json"; }
                (button(ui, "Reset…", ProgressControl::AskReset).id("reset").quiet())
            }
            div #news aria-live="polite" { (self.news(trouble)) }
            p.note #kept {
                @if self.protection != Some(Protection::Granted) {
                    "Safari clears a site's storage after a week away, and other browsers may. An export is safe from that. "
                }
                (offline.words())
            }
            @if self.protection == Some(Protection::WouldPrompt) {
                div { (ui.button("Ask the browser to keep it", Control::Protect)) }
            }
        })
    }

    fn news(&self, trouble: Option<&Trouble>) -> Markup {
        html! {
            @match (&self.state, trouble) {
                (State::Imported(_), Some(_)) => (alert("Imported for this visit only: it can't be saved.")),
                (State::Imported(imported), None) => p {
                    "Imported, and merged with what was here."
                    @if imported.drafts_differed { " Where code differed, both are kept: see Earlier drafts in Code." }
                },
                (State::NotImported(why), _) => (alert(&format!("Can't import that file: {why}. Nothing has changed."))),
                (State::WasReset, Some(_)) => (alert("The browser refused to erase what is saved.")),
                (State::WasReset, None) => p { "Progress is reset." },
                (State::Quiet | State::AskingReset | State::AskingImport { .. }, _) => {},
            }
        }
    }

    fn question(&self, ui: &Ui, trouble: Option<&Trouble>) -> Option<Markup> {
        let (words, yes) = match &self.state {
            State::AskingImport { name, .. } => (
                format!("“{name}” is saved progress. Merge it with what is here?"),
                button(ui, "Yes, import", ProgressControl::Import).primary(),
            ),
            State::AskingReset => {
                let is_unreadable = matches!(trouble, Some(Trouble::Unreadable { .. }));
                let also =
                    if is_unreadable { ", including the data that can't be read" } else { "" };
                let words = format!(
                    "Erase all progress and code drafts in this browser{also}? Only an exported file can bring it back."
                );
                (words, button(ui, "Yes, reset", ProgressControl::Reset).class("danger"))
            }
            _ => return None,
        };
        let cancel = Control::Progress(ProgressControl::Cancel);
        Some(html! {
            div.folded #confirm role="alertdialog" aria-labelledby="confirm-text" data-escape=(ui.key_of(cancel)) {
                p #confirm-text { (words) }
                div.row { (yes) (button(ui, "Cancel", ProgressControl::Cancel).id("cancel")) }
            }
        })
    }
}

/// Says so when progress isn't being saved.
pub fn trouble(ui: &Ui, trouble: Option<&Trouble>) -> Markup {
    html! {
        @match trouble {
            None => {},
            Some(Trouble::Refused) => div.notice {
                p { "Progress isn't being saved: this browser's storage is blocked or full. Everything else works." }
                (button(ui, "Download my progress", ProgressControl::Export))
            },
            Some(Trouble::Unreadable { error, .. }) => div.notice {
                p {
                    "Your saved progress can't be read: " (error.to_string()) ". It is kept as it is, "
                    "so new progress isn't being saved. To start afresh, reset it under Progress."
                }
                (button(ui, "Download the saved data", ProgressControl::DownloadUnreadable))
            },
        }
    }
}
