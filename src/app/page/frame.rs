//! Draws the whole element: the header, any panel, the open view, the next step and the footer.

use maud::{Markup, html};

use super::App;
use crate::app::control::{Control, Panel};
use crate::app::environment::Role;
use crate::app::panels::progress;
use crate::app::parts::ui::{Screen, Ui};
use crate::reading::link::View;
use crate::words::capitalised;

impl App {
    pub fn screen(&self) -> Screen {
        let ui = Ui::new(&self.cx);
        let is_full = !ui.is_compact();
        let markup = html! {
                   div.app.compact[!is_full] lang="en" data-theme=[ui.options.theme()] data-storage=(self.storage_key) {
                       div.column {
        div #top {}
                           (self.header(&ui))
                           @if is_full { (self.panel(&ui)) }
                           div #trouble aria-live="polite" {
                               @if is_full || self.cx.store.is_unsaved() { (progress::trouble(&ui, self.cx.store.trouble())) }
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

    fn open_view(&self, ui: &Ui) -> Markup {
        let next = self.next_step(ui);
        match self.view {
            View::Solve => self.solve.view(ui, &self.lesson, next),
            View::Play => self.play.view(ui, next),
            View::Drill => self.drill.view(ui, next),
            View::Code => self.code.view(ui, &self.lesson, &self.footer, next),
        }
    }

    fn header(&self, ui: &Ui) -> Markup {
        let (views, is_page) = (ui.options.views(), self.cx.environment.role == Role::Page);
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
                        @if self.cx.environment.site.is_some() { (toggle(Panel::Share, "share", "Share")) }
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
                        (self.panels.progress.view(ui, self.cx.store.trouble(), self.footer.advice(ui)))
                    },
                    Some(Panel::Share) => section.card.panel #share-panel {
                        (self.panels.share.view(ui, self.on_screen()))
                    },
                    None => {},
                }
            }
        }
    }
}
