//! The progress panel: what has been done, and export, import and reset.

use maud::{Markup, html};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::judge::Language;
use crate::practice::drill::Skill;
use crate::progress::{DAY, MAX_BYTES, Progress, TOP_LEVEL, Trouble};
use crate::reading::link::View;
use crate::web::page::action::{Action, ProgressAction};
use crate::web::page::glue;
use crate::web::page::shared::Shared;
use crate::web::page::ui::{Ui, alert, take_file};
use crate::words::{counted, grouped, listed};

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
        let solved = Language::ALL.into_iter().filter(|&language| progress.is_solved(language));
        let solved: Vec<String> = solved.map(|language| language.title().to_owned()).collect();
        let (view, step) = progress.next_step(&ui.shared.options.views(), glue::now());
        html! {
            h2 { "Your progress" }
            dl.figures {
                div { dt { "Guesses right" } dd { (score(View::Solve)) } }
                div { dt { "Streak" } dd { (progress.streak()) " (best " (progress.best_streak()) ")" } }
                div { dt { "Games won" } dd { (score(View::Play)) } }
                div { dt { "Drills right" } dd { (score(View::Drill)) } }
                div { dt { "Submits accepted" } dd { (score(View::Code)) } }
                div { dt { "Solved in" } dd { @if solved.is_empty() { "none yet" } @else { (listed(&solved, "and")) } } }
            }
            @if ui.shared.offers(View::Drill) { (skills(progress)) }
            div.row #next-step {
                span.label { "Next step" }
                (ui.button(step, Action::Open(view)).primary())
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
                div.notice #confirm role="alertdialog" aria-labelledby="confirm-text" data-keydown=(ui.handle(cancel_on_escape)) {
                    p #confirm-text {
                        "Erase all progress and code drafts in this browser"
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

fn cancel_on_escape(event: &Event, _: &Element) -> Option<Action> {
    let escaped = event.dyn_ref::<KeyboardEvent>()?.key() == "Escape";
    escaped.then_some(Action::Progress(ProgressAction::AskReset(false)))
}

fn skills(progress: &Progress) -> Markup {
    let now = glue::now();
    html! {
        table #skills {
            caption.note {
                (progress.known_skills()) " of " (Skill::ALL.len()) " skills known. Three right answers "
                "in a row make a skill known; then it comes back after a day or more."
            }
            thead { tr { th { "Skill" } th { "Level" } th { "Due" } } }
            tbody {
                @for skill in Skill::ALL {
                    @let standing = progress.standing(skill);
                    tr {
                        td { (skill.title()) }
                        td {
                            span.pips aria-hidden="true" {
                                @for level in 0..TOP_LEVEL { span.on[level < standing.level] {} }
                            }
                            (standing.level) " of " (TOP_LEVEL)
                        }
                        td {
                            @match standing.due {
                                None => "new",
                                Some(_) if standing.is_due(now) => strong { "now" },
                                Some(due) => { "in " (counted(((due - now).saturating_add(DAY / 2) / DAY).max(1), "day")) },
                            }
                        }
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
