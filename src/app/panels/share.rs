//! The Share panel: a link and two snippets for what is on screen, and a way to make a set.

use maud::{Markup, html};

use crate::app::action::{self, Copyable, Field, Fold};
use crate::app::parts::ui::{Tick, Ui, alert};
use crate::practice::drill::{Set, Source};
use crate::reading::MAX_LIST;
use crate::reading::link::{Key, Options, View};
use crate::reading::share::Share;
use crate::words::{counted, shortened};

/// Ticks or unticks the box for an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Control(Key, Tick);

#[derive(Default)]
pub struct SharePanel {
    /// The boxes that have been pressed. The others show what the screen has.
    choices: Vec<Control>,
    /// A teacher's tallies, as typed.
    pub list: String,
}

impl SharePanel {
    pub fn press(&mut self, control: Control) {
        self.choices.retain(|choice| choice.0 != control.0);
        self.choices.push(control);
    }

    fn chosen(&self, mut options: Options) -> Options {
        for &Control(key, tick) in &self.choices {
            let value = if key == Key::Views { options.view().name() } else { "" };
            // Unticked, a list of several views stays as it is.
            if tick == Tick::On || is_ticked(&options, key) {
                options.set(key, (tick == Tick::On).then_some(value));
            }
        }
        options
    }

    pub fn of(&self, on_screen: Options, site: &str) -> Share {
        Share::of(&self.chosen(on_screen), site)
    }

    pub fn view(&self, ui: &Ui, on_screen: Options) -> Markup {
        let options = self.chosen(on_screen);
        let Share { link, element, iframe } = Share::of(&options, &ui.setting.site);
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
                        (ui.checkbox(label, action::Control::Share(Control(key, (!is_on).into())), is_on.into()))
                    }
                }
                @if can_look_up { p.note { "With the other views there, answers can be looked up in Solve." } }
                @for (label, what, text) in parts {
                    div.snippet { code { (shortened(&text, 600)) } (ui.copy_button(label, what)) }
                }
                p.note {
                    @if ui.setting.site.starts_with("http") {
                        "For the element, copy this site's folder to your own site, and point the script there."
                    } @else {
                        "This page is open from disk. For a link that others can follow, put its folder on a web server and share from there."
                    }
                }
            }
        }
    }

    fn own_set(&self, ui: &Ui) -> Markup {
        let set = Source::given(&self.list, "").map(Set::of);
        html! {
            label for=(Field::List.id()) { "Tallies, up to " (MAX_LIST) ", with commas, spaces or lines between. Drill asks who wins each." }
            // HTML drops a textarea's first line end, so it is given one of its own.
            textarea.plain id=(Field::List.id()) rows="3" spellcheck="false" placeholder="31??, 900??0, 47?3?8" { "\n" (self.list) }
            @match set {
                Some(Ok(Set { source, questions })) => div.row {
                    (ui.button("Make this set", action::Control::OpenSet(source)).id("make-set").primary())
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
