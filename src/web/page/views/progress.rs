//! The progress panel: what has been done, and export, import and reset.

use maud::{Markup, html};

use crate::link::View;
use crate::progress::{MAX_BYTES, Trouble};
use crate::web::page::action::{Action, ProgressAction};
use crate::web::page::glue;
use crate::web::page::shared::Shared;
use crate::web::page::ui::{Ui, alert, take_file};
use crate::words::grouped;

#[derive(Default)]
pub struct ProgressPanel {
    asking_reset: bool,
    /// What came of the last import or reset.
    said: Option<Result<&'static str, String>>,
}

impl ProgressPanel {
    pub fn update(&mut self, shared: &mut Shared, action: ProgressAction) {
        self.said = None;
        match action {
            ProgressAction::Export => {
                glue::download("fair-tally-progress.json", &shared.progress().to_json());
            }
            ProgressAction::DownloadUnreadable => {
                if let Some(Trouble::Unreadable { text, .. }) = shared.store.trouble() {
                    glue::download("fair-tally-unreadable.json", text);
                }
            }
            ProgressAction::Chosen(file) => shared.later(async {
                Action::Progress(ProgressAction::Import(glue::read_file(file, MAX_BYTES).await))
            }),
            ProgressAction::Import(text) => {
                let text = text.map_err(str::to_owned);
                let done =
                    text.and_then(|text| shared.store.import(&text).map_err(|e| e.to_string()));
                self.said = Some(match done {
                    Ok(()) => Ok("Imported, and merged with what was here."),
                    Err(why) => Err(format!("Can't import that file: {why}. Nothing has changed.")),
                });
            }
            ProgressAction::AskReset(asking) => {
                self.asking_reset = asking;
                shared.focus(if asking { "keep" } else { "reset" });
            }
            ProgressAction::Reset => {
                shared.store.reset();
                shared.focus("reset");
                *self = ProgressPanel { asking_reset: false, said: Some(Ok("Progress is reset.")) };
            }
        }
    }

    pub fn view(&self, ui: &Ui) -> Markup {
        let progress = ui.shared.progress();
        let score = |view| {
            let score = progress.score(view);
            format!("{} of {}", grouped(score.right), grouped(score.tried))
        };
        html! {
            h2 { "Your progress" }
            dl.figures {
                div { dt { "Guesses right" } dd { (score(View::Solve)) } }
                div { dt { "Streak" } dd { (progress.streak()) " (best " (progress.best_streak()) ")" } }
            }
            (self.files(ui))
        }
    }

    fn files(&self, ui: &Ui) -> Markup {
        let button = |label, action| ui.button(label, Action::Progress(action));
        let chosen =
            ui.handle(|_, input| Some(Action::Progress(ProgressAction::Chosen(take_file(input)?))));
        let unreadable = matches!(ui.shared.store.trouble(), Some(Trouble::Unreadable { .. }));
        html! {
            div.row #files {
                (button("Export", ProgressAction::Export))
                label.file { "Import" input #import type="file" accept=".json,application/json" data-input=(chosen); }
                (button("Reset…", ProgressAction::AskReset(true)).id("reset"))
                span.note aria-live="polite" { @if let Some(Ok(said)) = self.said { (said) } }
            }
            @if let Some(Err(message)) = &self.said { (alert(message)) }
            @if self.asking_reset {
                div.notice #confirm role="alertdialog" aria-labelledby="confirm-text" {
                    p #confirm-text {
                        "Erase all progress in this browser"
                        @if unreadable { ", including the data that can't be read" }
                        "? Only an exported file can bring it back."
                    }
                    div.row {
                        (button("Yes, reset", ProgressAction::Reset).class("danger"))
                        (button("Cancel", ProgressAction::AskReset(false)).id("keep"))
                    }
                }
            }
        }
    }
}

/// Says so when progress isn't being saved.
pub fn trouble(ui: &Ui) -> Markup {
    let button = |label, action| ui.button(label, Action::Progress(action));
    html! {
        @match ui.shared.store.trouble() {
            None => {},
            Some(Trouble::Refused) => div.notice {
                p { "Progress isn't being saved: this browser's storage is blocked or full. "
                    "Everything else works." }
                (button("Download my progress", ProgressAction::Export))
            },
            Some(Trouble::Unreadable { error, .. }) => div.notice {
                p { "Your saved progress can't be read: " (error.to_string()) ". It is kept as it is, "
                    "so new progress isn't being saved. To start afresh, reset it under Progress." }
                (button("Download the saved data", ProgressAction::DownloadUnreadable))
            },
        }
    }
}
