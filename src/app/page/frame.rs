//! Draws the whole element: the header, the side column, the open view and any dialog.

use fair_tally_practice::route::Part;
use fair_tally_reading::link::View;
use fair_tally_reading::words::capitalised;
use maud::{Markup, html};

use super::App;
use crate::control::{Control, Panel};
use crate::environment::{Framing, Role};
use crate::panels::progress;
use crate::parts::ui::{Screen, Ui};

impl App {
    pub fn screen(&self) -> Screen {
        let (ui, store) = (Ui::new(&self.cx), &self.cx.store);
        let is_full = !ui.is_compact();
        let markup = html! {
            div.app.compact[!is_full].guest[self.cx.environment.role == Role::Guest] lang="en" data-theme=[ui.options.theme()] data-storage=(self.storage_key) {
                div.column {
                    div #top { (self.header(&ui)) }
                    div #trouble aria-live="polite" {
                        @if is_full { (progress::trouble(&ui, store.trouble())) }
                        (self.offline.update_offer(&ui, self.at_stake_in_a_reload()))
                    }
                    div.frame #frame data-view=(self.view.into_str()) {
                        @if is_full { div.lead #lead { (self.lead()) } }
                        div.view id={ (self.view.into_str()) "-view" } tabindex="-1" { (self.open_view(&ui)) }
                        @if is_full {
                            div.side #side {
                                (self.route(&ui))
                                @if self.view == View::Code { (self.lesson.statement(&ui)) }
                            }
                            div.below #below {
                                @if self.view == View::Solve { (self.solve.below(&ui, &self.lesson)) }
                                div.foot #foot { (self.offline.status(&ui)) (where_progress_is(&ui)) }
                            }
                        }
                    }
                    @if is_full {
                        (self.panels.view(&ui, &|| self.on_screen()))
                    } @else {
                        div #unsaved aria-live="polite" { @if store.is_unsaved() { (progress::trouble_in_one_line(&ui, store.trouble())) } }
                    }
                }
            }
        };
        let editor = if self.view == View::Code { self.code.editor(&self.cx) } else { None };
        ui.into_screen(markup, editor)
    }

    fn open_view(&self, ui: &Ui) -> Markup {
        match self.view {
            View::Solve => self.solve.view(ui, &self.lesson),
            View::Play => self.play.view(ui),
            View::Drill => self.drill.view(ui),
            View::Code => self.code.view(ui, &self.lesson, &self.offline),
        }
    }

    /// Draws the side column's heading, and a sentence that says what the view is for.
    fn lead(&self) -> Markup {
        let game = html! {
            "Two clerks (players) take turns to replace a " span.a-mark { "?" } " mark with a digit. If the halves end with equal sums, the second clerk is the winner."
        };
        let (heading, words) = match (self.view, self.play.part()) {
            (View::Solve, _) => ("Who wins the Sum Game?", game),
            (View::Play, None) => ("Play a game", game),
            (View::Play, Some(Part::Path)) => ("Is there a rule?", game),
            (View::Play, Some(Part::Proof)) if self.cx.progress().what_if().is_some() => (
                "What if the rules change?",
                html! { "An interviewer may change one rule. Use the reasons in your proof to work out who wins." },
            ),
            (View::Play, Some(Part::Proof)) => (
                "Why is the rule true?",
                html! { "Each clerk needs a plan that works against any move." },
            ),
            (View::Drill, _) => (
                "Practise until you know it",
                html! { "You see each kind of question less often as you get better at it." },
            ),
            (View::Code, _) => (
                "Write the code",
                html! { "Your function gets a string of digits and ? marks. It returns true if the first clerk wins, and false if the second clerk wins." },
            ),
        };
        html! { h2 { (heading) } @if self.view == View::Solve { " " p.note.source { "LeetCode 1927" } } p.intro { (words) } }
    }

    /// On our own page a tab is a link, so that it can be opened in a new browser tab. An embedded
    /// element has no address of its own, so there a tab is a button.
    fn tab(&self, ui: &Ui, view: View) -> Markup {
        let (id, label) = (format!("open-{}", view.into_str()), capitalised(view.into_str()));
        let (key, current) =
            (ui.key_of(Control::Open(view)), (view == self.view).then_some("true"));
        html! {
            @if self.cx.environment.role == Role::Page {
                a id=(id) href=(self.link_to(view)) aria-current=[current] data-press=(key) { (label) }
            } @else {
                button id=(id) type="button" aria-current=[current] data-press=(key) { (label) }
            }
        }
    }

    fn header(&self, ui: &Ui) -> Markup {
        let (views, is_page) = (ui.options.views(), self.cx.environment.role == Role::Page);
        let tabs = html! {
            @if views.len() > 1 {
                div.views #views role=(if is_page { "navigation" } else { "group" }) aria-label="Views" {
                    @for view in views { (self.tab(ui, view)) }
                }
            }
        };
        let opener =
            |panel: Panel| ui.button(panel.title(), Control::Panel(panel)).id(panel.id()).quiet();
        let brand = html! {
            svg viewBox="0 0 24 24" aria-hidden="true" {
                rect width="24" height="24" rx="6" {}
                path d="M6.5 9h11M6.5 15h5m4.5 0h1.5" {}
            }
            "Fair Tally"
        };
        html! {
            @if ui.is_compact() { (tabs) } @else {
                div.head #head {
                    @if is_page { h1.brand { (brand) } } @else { p.brand { (brand) } }
                    (tabs)
                    div.tools {
                        @if self.cx.environment.site.is_some() { (opener(Panel::Share)) }
                        (opener(Panel::Progress))
                    }
                }
            }
        }
    }
}

fn where_progress_is(ui: &Ui) -> Markup {
    let environment = &ui.cx.environment;
    html! {
        p.note {
            (match environment.framing {
                Framing::CrossSite => "This page is embedded in another site, so your browser may delete your progress. To keep a copy, choose Export in Progress",
                Framing::Top | Framing::SameSite => "Your progress is saved in this browser only",
            })
            // Link to `licences.txt`, except in the single-file HTML build, which has the licences
            // inside its HTML. We recognise that build by its having no Python.
            @if environment.role == Role::Page && environment.python_bytes.is_some() { " · " a href="licences.txt" { "Licences" } }
        }
    }
}
