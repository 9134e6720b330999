//! The Share panel: a link and two snippets for what is on screen.

use maud::{Markup, html};

use crate::reading::link::{Key, Options};
use crate::reading::share::Share;
use crate::web::page::action::{Action, ShareAction};
use crate::web::page::ui::Ui;
use crate::words::shortened;

#[derive(Default)]
pub struct SharePanel {
    one_view: bool,
    hide_solutions: bool,
}

impl SharePanel {
    pub fn update(&mut self, action: ShareAction) {
        match action {
            ShareAction::OneView => self.one_view ^= true,
            ShareAction::HideSolutions => self.hide_solutions ^= true,
        }
    }

    pub fn view(&self, ui: &Ui, mut options: Options) -> Markup {
        if self.one_view {
            options.set(Key::Views, Some(options.view().name()));
        }
        if self.hide_solutions {
            options.set(Key::HideSolutions, Some(""));
        }
        let Share { link, element, iframe } = Share::of(&options, &ui.shared.site);
        let parts = [
            ("Link", "share-link", "Copy the link", link),
            ("Element", "share-element", "Copy the element", element),
            ("Iframe", "share-iframe", "Copy the iframe", iframe),
        ];
        html! {
            h2 { "Share what is on screen" }
            div.row.spaced {
                (ui.checkbox("one-view", "Only this view", self.one_view, Action::Share(ShareAction::OneView)))
                (ui.checkbox("hide-solutions", "Hide the solutions", self.hide_solutions, Action::Share(ShareAction::HideSolutions)))
            }
            @for (title, id, label, text) in parts {
                div.snippet {
                    h3.label { (title) }
                    code { (shortened(&text, 600)) }
                    (ui.copy_button(id, label, Action::Copy(id, text)))
                }
            }
            p.note { "For the element, copy this site's folder to your own site, and point the script there." }
        }
    }
}
