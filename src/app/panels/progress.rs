//! The Progress panel: what has been done, and export, import and reset.

use maud::{Markup, html};

use crate::app::context::Context;
use crate::app::control::{Control, Fold, ProgressControl};
use crate::app::effect::Effect;
use crate::app::parts::ui::{Button, Ui, alert};
use crate::judge::Language;
use crate::practice::drill::{Skill, TOP_LEVEL};
use crate::progress::{Imported, Score, Trouble};
use crate::reading::link::View;
use crate::words::{capitalised, counted, grouped, listed};

#[derive(Default)]
pub enum ProgressPanel {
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
        let effect = match (control, std::mem::take(self)) {
            (ProgressControl::Export, _) => {
                download("fair-tally-progress.json", cx.progress().to_json())
            }
            (ProgressControl::DownloadUnreadable, _) => {
                let Some(Trouble::Unreadable { text, .. }) = cx.store.trouble() else { return };
                download("fair-tally-unreadable.json", text.clone())
            }
            (ProgressControl::AskReset, _) => {
                *self = ProgressPanel::AskingReset;
                Effect::Focus("cancel")
            }
            (ProgressControl::Reset, _) => {
                cx.store.reset();
                *self = ProgressPanel::WasReset;
                Effect::Focus("reset")
            }
            (ProgressControl::Import, ProgressPanel::AskingImport { text, .. }) => {
                self.import(Ok(text), cx);
                Effect::Focus("progress")
            }
            (ProgressControl::Import | ProgressControl::Cancel, _) => Effect::Focus("reset"),
        };
        cx.effects.push(effect);
    }

    pub fn offer_import(&mut self, name: String, text: String, cx: &mut Context) {
        *self = ProgressPanel::AskingImport { name, text };
        cx.effects.push(Effect::Focus("cancel"));
    }

    /// `text` is a file's, or why it couldn't be read.
    pub fn import(&mut self, text: Result<String, &str>, cx: &mut Context) {
        *self = match text.map(|text| cx.store.import(&text, cx.now)) {
            Ok(Ok(imported)) => ProgressPanel::Imported(imported),
            Ok(Err(error)) => ProgressPanel::NotImported(error.to_string()),
            Err(why) => ProgressPanel::NotImported(why.to_owned()),
        };
    }

    /// `advice` says how to keep progress safe.
    pub fn view(&self, ui: &Ui, trouble: Option<&Trouble>, advice: Markup) -> Markup {
        let progress = ui.progress;
        let totals = progress.totals();
        let score = |score: Score| format!("{} of {}", grouped(score.right), grouped(score.tried));
        let solved =
            Language::ALL.into_iter().filter(|&language| progress.solved_on(language).is_some());
        let solved: Vec<String> = solved.map(|language| language.title().to_owned()).collect();
        let figures = [
            ("Days in a row", grouped(progress.days_in_a_row(ui.today))),
            ("Games won", score(totals.games)),
            ("Drills right", score(totals.drills)),
            ("Guesses right", score(totals.guesses)),
            ("Best run of guesses", grouped(progress.best_run_of_guesses())),
            ("Submits accepted", score(totals.submits)),
        ];
        html! {
            h2 { "Your progress" }
            dl.figures { @for (name, value) in figures { div { dt { (name) } dd { (value) } } } }
            @if !solved.is_empty() { p { "Your code has been accepted in " (listed(&solved, "and")) "." } }
            @if ui.options.offers(View::Drill) {
                (skills(ui))
                @if !progress.saved_sets().is_empty() { (ui.fold(Fold::Sets, "Your sets", &|| sets(ui))) }
            }
            div.row #files {
                (button(ui, "Export", ProgressControl::Export))
                label.file { "Import" input #import type="file" accept=".json,application/json"; }
                (button(ui, "Reset…", ProgressControl::AskReset).id("reset"))
            }
            div aria-live="polite" { (self.news(trouble)) }
            (self.question(ui, trouble))
            (advice)
        }
    }

    fn news(&self, trouble: Option<&Trouble>) -> Markup {
        html! {
            @match (self, trouble) {
                (ProgressPanel::Imported(_), Some(_)) => (alert("Imported for this visit only: it can't be saved.")),
                (ProgressPanel::Imported(imported), None) => p {
                    "Imported, and merged with what was here."
                    @if imported.drafts_differed { " Where code differed, both are kept: see Earlier drafts in Code." }
                },
                (ProgressPanel::NotImported(why), _) => (alert(&format!("Can't import that file: {why}. Nothing has changed."))),
                (ProgressPanel::WasReset, Some(_)) => (alert("The browser refused to erase what is saved.")),
                (ProgressPanel::WasReset, None) => p { "Progress is reset." },
                (ProgressPanel::Quiet | ProgressPanel::AskingReset | ProgressPanel::AskingImport { .. }, _) => {},
            }
        }
    }

    fn question(&self, ui: &Ui, trouble: Option<&Trouble>) -> Markup {
        let (words, yes) = match self {
            ProgressPanel::AskingImport { name, .. } => (
                format!("“{name}” is saved progress. Merge it with what is here?"),
                button(ui, "Yes, import", ProgressControl::Import).primary(),
            ),
            ProgressPanel::AskingReset => {
                let is_unreadable = matches!(trouble, Some(Trouble::Unreadable { .. }));
                let also =
                    if is_unreadable { ", including the data that can't be read" } else { "" };
                let words = format!(
                    "Erase all progress and code drafts in this browser{also}? Only an exported file can bring it back."
                );
                (words, button(ui, "Yes, reset", ProgressControl::Reset).class("danger"))
            }
            _ => return html! {},
        };
        let cancel = Control::Progress(ProgressControl::Cancel);
        html! {
            div.notice #confirm role="alertdialog" aria-labelledby="confirm-text" data-escape=(ui.key_of(cancel)) {
                p #confirm-text { (words) }
                div.row { (yes) (button(ui, "Cancel", ProgressControl::Cancel).id("cancel")) }
            }
        }
    }
}

fn skills(ui: &Ui) -> Markup {
    let standing = |skill| ui.progress.standing(skill, ui.today);
    // What is still due when a day's drill has ended waits for the next.
    let next_drill = ui.progress.next_drill(ui.today);
    let known = Skill::ALL.into_iter().filter(|&skill| standing(skill).is_known()).count();
    html! {
        table #skills {
            caption.note {
                (known) " of " (counted(Skill::ALL.len() as u64, "skill")) " known. A right answer lifts a skill "
                "when it is due, and from level 3 it is known. Higher levels ask harder questions."
            }
            thead { tr { th { "Skill" } th { "Level" } th { "Due" } } }
            tbody {
                @for skill in Skill::ALL {
                    @let standing = standing(skill);
                    tr {
                        td { (skill.title()) }
                        td { (grouped(standing.level)) " of " (grouped(TOP_LEVEL)) }
                        td { @if standing.is_new { "new" } @else { (standing.due.max(next_drill).seen_from(ui.today)) } }
                    }
                }
            }
        }
    }
}

fn sets(ui: &Ui) -> Markup {
    html! {
        @for (source, saved) in ui.progress.saved_sets() {
            div.row.tight {
                (ui.button(&capitalised(&source.title()), Control::OpenSet(source.clone())).quiet())
                span.note {
                    @let scores: Vec<_> = saved.attempts().map(|(_, attempt)| format!("{} of {}", attempt.score, saved.size)).collect();
                    @if !scores.is_empty() { (scores.join(", then ")) " right. " }
                    @if !saved.is_finished() { (saved.answers().len()) " of " (saved.size) " answered." }
                }
            }
        }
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
