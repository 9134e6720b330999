//! The Share panel: a link and two snippets for what is on screen, and a way to make a set.

use maud::{Markup, html};

use crate::app::action::Field;
use crate::app::control::{Control, Copyable, Fold};
use crate::app::environment::Environment;
use crate::app::parts::ui::{Ui, alert};
use crate::practice::drill::{Set, Source};
use crate::reading::MAX_LIST;
use crate::reading::link::{Key, Options, View};
use crate::reading::share::Share;
use crate::words::{counted, shortened};

/// A browser takes seconds to lay out a text area of very many lines, and no set needs this many.
const MAX_LINES: usize = 1_000;

#[derive(Default)]
pub struct SharePanel {
    /// The boxes that have been pressed. The others show what the screen has.
    choices: Vec<(Key, bool)>,
    /// A teacher's tallies, as typed.
    list: String,
    /// Why a paste or a file didn't get into the list.
    refusal: Option<String>,
}

impl SharePanel {
    pub fn choose(&mut self, key: Key, is_on: bool) {
        self.choices.retain(|&(other, _)| other != key);
        self.choices.push((key, is_on));
    }

    pub fn list(&self) -> &str {
        &self.list
    }

    pub fn type_list(&mut self, text: String) {
        if text.matches(['\n', '\r']).count() > MAX_LINES {
            return self
                .refuse(format!("That has too many lines: a set takes up to {MAX_LIST} tallies."));
        }
        (self.list, self.refusal) = (text, None);
    }

    pub fn refuse(&mut self, message: String) {
        self.refusal = Some(message);
    }

    fn chosen(&self, mut options: Options) -> Options {
        for &(key, is_on) in &self.choices {
            let value = if key == Key::Views { options.view().name() } else { "" };
            // Unticked, a list of several views stays as it is.
            if is_on || is_ticked(&options, key) {
                options.set(key, is_on.then_some(value));
            }
        }
        options
    }

    pub fn of(&self, on_screen: Options, environment: &Environment) -> Share {
        Share::of(&self.chosen(on_screen), environment.site.as_deref().unwrap_or_default())
    }

    pub fn view(&self, ui: &Ui, on_screen: Options) -> Markup {
        let options = self.chosen(on_screen.clone());
        let Share { link, element, iframe } = self.of(on_screen, &ui.cx.environment);
        let boxes = [
            (Key::Views, "Only this view"),
            (Key::Compact, "Compact"),
            (Key::HideSolutions, "Hide the solutions"),
        ];
        let parts = [
            ("Copy link", Copyable::Link, link),
            ("Copy the element", Copyable::Element, element),
            ("Copy the iframe", Copyable::Iframe, iframe),
        ];
        // A link beside a list that isn't yet a set would be taken for that set's.
        let is_making_a_set = ui.is_open(Fold::OwnSet) && !self.list.trim().is_empty();
        let can_look_up = options.view() == View::Drill && options.offers(View::Solve);
        html! {
            h2 { "Share what is on screen" }
            @if ui.options.offers(View::Drill) {
                (ui.fold(Fold::OwnSet, "Make a set of your own tallies", &|| self.own_set(ui)))
            }
            @if !is_making_a_set {
                div.row.spaced {
                    @for (key, label) in boxes {
                        @let is_on = is_ticked(&options, key);
                        (ui.checkbox(label, Control::ShareWith(key, !is_on), is_on))
                    }
                }
                @if can_look_up { p.note { "With the other views there, answers can be looked up in Solve." } }
                @for (label, what, text) in parts {
                    div.snippet { code { (shortened(&text, 600)) } (ui.copy_button(label, what)) }
                }
                p.note {
                    @if ui.cx.environment.site.as_ref().is_some_and(|site| site.starts_with("http")) {
                        "For the element, copy this site's folder to your own site, and point the script there."
                    } @else {
                        "This page is open from disk. For a link that others can follow, put its folder on a web server and share from there."
                    }
                }
            }
        }
    }

    fn own_set(&self, ui: &Ui) -> Markup {
        let set =
            self.refusal.clone().map(Err).or_else(|| Source::given(&self.list, "").map(Set::of));
        html! {
            label for=(Field::List.id()) { "Tallies, up to " (MAX_LIST) ", with commas, spaces or lines between. Drill asks who wins each." }
            textarea.plain id=(Field::List.id()) data-keep rows="3" spellcheck="false" placeholder="31??, 900??0, 47?3?8" {}
            @match set {
                Some(Ok(Set { source, questions })) => div.row {
                    (ui.button("Make this set", Control::OpenSet(source)).id("make-set").primary())
                    span.note { (counted(questions.len() as u64, "question"))  }
                },
                Some(Err(message)) => (alert(&message)),
                None => {},
            }
        }
    }
}

fn is_ticked(options: &Options, key: Key) -> bool {
    match key {
        Key::Views => options.filled(key).is_some() && options.views().len() == 1,
        _ => options.is_on(key),
    }
}
