//! The Share dialog: a link or a snippet for what is on screen, or a way to make a set.

use maud::{Markup, html};

use crate::app::action::Field;
use crate::app::control::{Control, Copyable, ShareTab};
use crate::app::environment::Environment;
use crate::app::parts::ui::{Ui, alert};
use crate::practice::drill::{Set, Source};
use crate::practice::game::Seat;
use crate::reading::MAX_LIST;
use crate::reading::link::{Key, Options, View};
use crate::reading::share::Share;
use crate::words::{capitalised, counted, shortened};

/// A browser takes seconds to lay out a text area of very many lines, and no set needs this many.
const MAX_LINES: usize = 1_000;

const SHOWN_LENGTH: usize = 600;

#[derive(Default)]
pub struct SharePanel {
    pub tab: ShareTab,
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
            let value = if key == Key::Views { options.view().into_str() } else { "" };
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
        let tabs = [
            (ShareTab::Link, "Link"),
            (ShareTab::Embed, "Embed"),
            (ShareTab::Set, "Set for a class"),
        ];
        html! {
            div.views role="group" aria-label="What to share" {
                @for (tab, label) in tabs.into_iter().filter(|&(tab, _)| tab != ShareTab::Set || ui.options.offers(View::Drill)) {
                    button type="button" aria-current=[(tab == self.tab).then_some("true")] data-press=(ui.key_of(Control::ShareTab(tab))) { (label) }
                }
            }
            @match self.tab {
                ShareTab::Link => (self.link(ui, on_screen)),
                ShareTab::Embed => (self.embed(ui, on_screen)),
                ShareTab::Set => (self.own_set(ui)),
            }
        }
    }

    fn link(&self, ui: &Ui, on_screen: Options) -> Markup {
        let (options, environment) = (self.chosen(on_screen.clone()), &ui.cx.environment);
        let copy = ui.button("Copy link", Control::Copy(Copyable::Link)).id("copy-link").primary();
        html! {
            p { (opens(&options)) }
            div.snippet { code { (shortened(&self.of(on_screen, environment).link, SHOWN_LENGTH)) } (ui.with_copy_note(copy, Copyable::Link)) }
            (boxes(ui, &options))
            @if !environment.site.as_ref().is_some_and(|site| site.starts_with("http")) {
                p.note { "This page is open from disk. For a link that others can follow, put its folder on a web server and share from there." }
            } @else if options.view() == View::Drill && options.offers(View::Solve) {
                p.note { "With the other views there, answers can be looked up in Solve." }
            }
        }
    }

    fn embed(&self, ui: &Ui, on_screen: Options) -> Markup {
        let Share { element, iframe, .. } = self.of(on_screen.clone(), &ui.cx.environment);
        // If the browser refuses to copy, the text that was wanted is there to be selected.
        let shown =
            if matches!(ui.cx.copied, Some((Copyable::Iframe, _))) { iframe } else { element };
        let copy = |label, what| ui.button(label, Control::Copy(what));
        html! {
            p { "Copy this site's folder to your own site, and point the script there. An iframe needs no copy." }
            div.snippet { code { (shortened(&shown, SHOWN_LENGTH)) } }
            (boxes(ui, &self.chosen(on_screen)))
            div.row {
                (ui.with_copy_note(copy("Copy the element", Copyable::Element).primary(), Copyable::Element))
                (ui.with_copy_note(copy("Copy the iframe", Copyable::Iframe).quiet(), Copyable::Iframe))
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
                    @let read = source.option().1.replace(',', ", ");
                    (ui.button("Make this set", Control::OpenSet(source)).id("make-set").primary())
                    // A stray column of numbers reads as tallies, which only the list would show.
                    span.note { (counted(questions.len() as u64, "question")) ": " (shortened(&read, SHOWN_LENGTH)) }
                },
                Some(Err(message)) => (alert(&message)),
                None => {},
            }
        }
    }
}

/// `Opens Play on 900??0, as second clerk.`
fn opens(options: &Options) -> Markup {
    let set = Source::given(
        options.get(Key::Tallies).unwrap_or_default(),
        options.get(Key::Seed).unwrap_or_default(),
    );
    html! {
        "Opens " (capitalised(options.view().into_str()))
        @if let Some(tally) = options.filled(Key::Tally) { " on " strong { (shortened(tally, 24)) } }
        @if let Some(set) = set { " on the " (set.title()) }
        @if options.is_on(Key::Path) { " on the path" }
        @if options.is_on(Key::Proof) { " on the proof" }
        @if let Some(clerk) = options.get(Key::As).and_then(Seat::named).and_then(Seat::learner) { ", as " (clerk.name()) " clerk" }
        "."
    }
}

fn boxes(ui: &Ui, options: &Options) -> Markup {
    let boxes = [
        (Key::Views, "Only this view"),
        (Key::Compact, "Compact"),
        (Key::HideSolutions, "Hide the solutions"),
    ];
    html! {
        div.row.spaced {
            @for (key, label) in boxes {
                @let is_on = is_ticked(options, key);
                (ui.checkbox(label, Control::ShareWith(key, !is_on), is_on))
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
