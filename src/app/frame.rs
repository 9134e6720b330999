//! Draws the whole element: the header, any panel, the open view, the next step and the footer.

use maud::{Markup, html};

use super::action::Control;
use super::panels::{Panel, progress};
use super::parts::ui::{Screen, Ui};
use super::{App, Role};
use crate::practice::explain::Rule;
use crate::practice::path::{self, Stage};
use crate::progress::NextStep;
use crate::reading::link::{Key, View};
use crate::words::{capitalised, counted};

impl App {
    pub fn screen(&self) -> Screen {
        let ui = Ui::new(self);
        let is_full = !ui.is_compact();
        let markup = html! {
            div.app.compact[!is_full] lang="en" data-theme=[self.options.theme()] data-storage=(self.storage_key) {
                div.column {
                    (self.header(&ui))
                    @if is_full { (self.panel(&ui)) }
                    div #trouble aria-live="polite" {
                        @if is_full || self.store.holds_changes() { (progress::trouble(&ui, self.store.trouble())) }
                        (self.footer.update_offer(&ui))
                    }
                    div.view id={ (self.view.name()) "-view" } tabindex="-1" { (self.open_view(&ui)) }
                    @if is_full { (self.footer.view(&ui)) }
                }
            }
        };
        let editor = (self.view == View::Code).then(|| self.code.editor(self.progress()));
        ui.into_screen(markup, editor)
    }

    /// While solutions are hidden, the rule stays secret even from someone who has it.
    pub(super) fn rule(&self) -> Rule {
        if self.options.is_on(Key::HideSolutions) { Rule::Secret } else { self.progress().rule() }
    }

    fn open_view(&self, ui: &Ui) -> Markup {
        let next = self.next_step(ui);
        match (self.view, &self.play) {
            (View::Solve, _) => self.solve.view(ui, &self.tally_box, &self.lesson, next),
            (View::Play, Some(play)) => play.view(ui, &self.tally_box, next),
            (View::Play, None) => html! {},
            (View::Drill, _) => self.drill.view(ui, next),
            (View::Code, _) => {
                self.code.view(ui, &self.tally_box, &self.lesson, &self.footer, next)
            }
        }
    }

    fn header(&self, ui: &Ui) -> Markup {
        let (views, is_page) = (self.options.views(), self.setting.role == Role::Page);
        let tabs = html! {
            @if views.len() > 1 {
                div.views #views role=(if is_page { "navigation" } else { "group" }) aria-label="Views" {
                    @for view in views {
                        button id={ "open-" (view.name()) } type="button" aria-current=[(view == self.view).then_some("true")]
                            data-press=(ui.key_of(Control::Open(view))) { (capitalised(view.name())) }
                    }
                }
            }
        };
        let toggle = |panel, id, label| {
            let is_open = self.panels.open == Some(panel);
            ui.button(label, Control::Panel(panel)).id(id).quiet().expanded(is_open)
        };
        html! {
            @if ui.is_compact() { (tabs) } @else {
                div.head #head {
                    @if is_page { h1.brand { "Fair Tally" } } @else { p.brand { "Fair Tally" } }
                    (tabs)
                    div.tools {
                        @if !self.setting.site.is_empty() { (toggle(Panel::Share, "share", "Share")) }
                        (toggle(Panel::Progress, "progress", "Progress"))
                    }
                }
            }
        }
    }

    fn panel(&self, ui: &Ui) -> Markup {
        html! {
            div #panel {
                @match self.panels.open {
                    Some(Panel::Progress) => section.card.panel #progress-panel {
                        (self.panels.progress.view(ui, self.store.trouble(), self.footer.advice(ui)))
                    },
                    Some(Panel::Share) => section.card.panel #share-panel {
                        (self.panels.share.view(ui, self.on_screen()))
                    },
                    None => {},
                }
            }
        }
    }

    /// Whether the learner is doing this step now, so that the line should offer the one after.
    fn is_on(&self, step: NextStep) -> bool {
        match step {
            NextStep::Drill { .. } => self.view == View::Drill && self.drill.is_daily(),
            NextStep::WriteCode => self.view == View::Code,
            NextStep::FindRule | NextStep::Rewrite(_) => false,
        }
    }

    /// The one line that always says what to do next.
    fn next_step(&self, ui: &Ui) -> Markup {
        if ui.is_compact() {
            return html! {};
        }
        let (progress, now) = (self.progress(), self.now);
        let mut steps = progress.next_steps(now).filter(|step| self.options.offers(step.view()));
        let mut is_busy = false;
        let step = steps.find(|&step| {
            is_busy |= self.is_on(step);
            !self.is_on(step)
        });
        let words = step.map(|step| match step {
            NextStep::FindRule if progress.path_stage() == Stage::Game(0) => {
                ("New here? ", "Find the rule", format!(" in {} games", path::GAMES))
            }
            NextStep::FindRule => ("", "Find the rule", ": go on where you left off".to_owned()),
            NextStep::Drill { skills } => {
                ("Next: ", "Drill", format!(" the {} due today", counted(skills as u64, "skill")))
            }
            NextStep::WriteCode => ("Next: ", "Write the code", ", and have it judged".to_owned()),
            NextStep::Rewrite(language) => {
                ("A week on: ", "Write it again", format!(" in {}, from memory", language.title()))
            }
        });
        let drill = self.options.offers(View::Drill).then(|| progress.next_drill(now));
        let rewrite = progress.next_rewrite(now).filter(|_| self.options.offers(View::Code));
        let days = drill.into_iter().chain(rewrite.map(|(_, day)| day));
        let return_day = days.filter(|&day| day > now.today()).min();
        html! {
            @if let Some((step, (before, bold, after))) = step.zip(words) {
                button.next-step #next-step type="button" data-press=(ui.key_of(Control::Next(step))) {
                    span { (before) strong { (bold) } (after) } span aria-hidden="true" { "→" }
                }
            } @else if let Some(day) = return_day {
                p.next-step #next-step {
                    (if is_busy { "After this, come back " } else { "All done for today. Come back " })
                    (day.seen_from(now.today())) "."
                }
            } @else if is_busy {
                p.next-step #next-step { "This is the last step for today." }
            }
        }
    }
}
