//! The Share dialog. It gives a link or HTML that opens either what is on screen, or a set of
//! questions that a teacher makes in the dialog.

use fair_tally_practice::drill::{Set, Source};
use fair_tally_practice::game::Seat;
use fair_tally_reading::MAX_LIST;
use fair_tally_reading::link::{Key, Options, View};
use fair_tally_reading::share::{Location, Share};
use fair_tally_reading::words::{capitalised, counted, shortened};
use maud::{Markup, html};

use crate::action::Field;
use crate::context::Context;
use crate::control::{Control, Copyable, ShareTab};
use crate::effect::Effect;
use crate::environment::Environment;
use crate::parts::ui::{Ui, alert};

/// The text area for a teacher's list of tallies refuses text with more lines than this, because a
/// browser takes seconds to lay out so many. No valid list needs so many lines.
const MAX_LINES: usize = 1_000;

/// A link, an HTML snippet or a list of tallies is shortened to this many characters on screen. The
/// Copy buttons still copy the full text.
const SHOWN_LENGTH: usize = 600;

#[derive(Default)]
pub struct SharePanel {
    tab: ShareTab,
    /// The checkboxes that the user has clicked, and whether each is now ticked. Each checkbox sets
    /// one option of the shared link, such as `compact`. Until its checkbox is clicked, an option
    /// takes its value from the current screen, or from the defaults for a set of questions.
    pressed_checkboxes: Vec<(Key, bool)>,
    /// The teacher's list of tallies, exactly as typed.
    list: String,
    /// The error message, if the latest paste or dropped file was refused and so didn't change
    /// `list`.
    list_refusal: Option<String>,
    /// The RNG seed for the questions, if the teacher pressed "Make a set of ten questions". Typing
    /// a list of tallies clears the seed.
    seed: Option<String>,
    /// Whether to share the teacher's set of questions, if they have made one, instead of what is
    /// on screen. This applies to all the dialog's tabs, and is true once the "Set for a class" tab
    /// has been shown since the dialog opened.
    prefers_class_set: bool,
    /// The open set that `list` or `seed` was last filled from.
    filled_from: Option<Source>,
    /// Whether the teacher has changed `list` since it was filled.
    is_list_typed: bool,
}

impl SharePanel {
    pub fn open(&mut self) {
        self.prefers_class_set = self.tab == ShareTab::Set;
    }

    /// If a set of questions is on screen, the form starts from that set, so that a teacher can
    /// correct it. Reopening the dialog over the same set keeps the corrections.
    pub fn start_from_open_set(&mut self, on_screen: &Options) {
        let Some(source) = set_in(on_screen) else { return };
        if self.filled_from.as_ref() != Some(&source) {
            (self.list, self.seed) = match &source {
                Source::Tallies(list) => (list.replace(',', ", "), None),
                Source::Seed(seed) => (String::new(), Some(seed.clone())),
            };
            self.list_refusal = None;
            self.is_list_typed = false;
            self.filled_from = Some(source);
        }
    }

    pub fn has_a_typed_list(&self) -> bool {
        self.is_list_typed && !self.list.trim().is_empty()
    }

    pub fn show_tab(&mut self, tab: ShareTab) {
        self.tab = tab;
        self.prefers_class_set |= tab == ShareTab::Set;
    }

    pub fn set_checkbox(&mut self, key: Key, is_ticked: bool) {
        self.pressed_checkboxes.retain(|&(other, _)| other != key);
        self.pressed_checkboxes.push((key, is_ticked));
    }

    pub fn list(&self) -> &str {
        &self.list
    }

    pub fn type_list(&mut self, text: String) {
        if text.matches(['\n', '\r']).count() > MAX_LINES {
            self.refuse(format!(
                "That text has too many lines. A set can have {MAX_LIST} tallies."
            ));
        } else {
            self.list = text;
            self.is_list_typed = true;
            self.list_refusal = None;
            self.seed = None;
        }
    }

    pub fn refuse(&mut self, message: String) {
        self.list_refusal = Some(message);
    }

    pub fn make_set_of_ten(&mut self, cx: &mut Context) {
        self.seed = Some(Source::random_seed(&mut cx.rng));
        self.list_refusal = None;
        cx.effects.push(Effect::Focus("copy-link"));
    }

    /// Returns the set of questions that the teacher has made, or the reason why their list of
    /// tallies can't be used. Returns `None` if the dialog is sharing what is on screen.
    fn class_set(&self) -> Option<Result<Set, String>> {
        if !self.prefers_class_set {
            return None;
        }
        if let Some(refusal) = &self.list_refusal {
            return Some(Err(refusal.clone()));
        }
        Source::given(&self.list, self.seed.as_deref().unwrap_or_default()).map(Set::of)
    }

    /// Returns the options to put in the shared link. `on_screen` holds the options that describe
    /// the current screen. The teacher's set of questions and the checkboxes override those.
    fn options_to_share(&self, on_screen: Options) -> Options {
        let mut options = on_screen;
        if let Some(Ok(set)) = self.class_set() {
            for key in [Key::Tally, Key::As, Key::Path, Key::Proof, Key::Seed, Key::Tallies] {
                options.set(key, None);
            }
            let (key, value) = set.source.option();
            options.set(key, Some(value));
            options.set(Key::View, Some(View::Drill.into_str()));
        }
        let only_this_view = options.view().into_str();
        let mut checkboxes = self.pressed_checkboxes.clone();
        // For a link to a set of questions, tick "Only this view" unless the teacher has clicked
        // that checkbox. Otherwise pupils could look up the answers in the Solve view.
        if set_in(&options).is_some() && checkboxes.iter().all(|&(key, _)| key != Key::Views) {
            checkboxes.push((Key::Views, true));
        }
        for (key, is_on) in checkboxes {
            if is_on {
                options.set(key, Some(if key == Key::Views { only_this_view } else { "" }));
            } else if is_ticked(&options, key) {
                options.set(key, None);
            }
        }
        options
    }

    pub fn of(&self, on_screen: Options, environment: &Environment) -> Share {
        share(&self.options_to_share(on_screen), environment)
    }

    pub fn view(&self, ui: &Ui, on_screen: Options) -> Markup {
        let mut tabs = vec![(ShareTab::Link, "Link"), (ShareTab::Embed, "Embed")];
        if ui.options.offers(View::Drill) {
            tabs.push((ShareTab::Set, "Set for a class"));
        }
        let options = self.options_to_share(on_screen);
        html! {
            div.views role="group" aria-label="What to share" {
                @for (tab, label) in tabs {
                    button type="button" aria-current=[(tab == self.tab).then_some("true")] data-press=(ui.key_of(Control::ShareTab(tab))) { (label) }
                }
            }
            @if self.tab == ShareTab::Set { (self.set_form(ui)) }
            @match (self.tab, self.class_set()) {
                (ShareTab::Set, None) => {},
                (ShareTab::Set, Some(Err(message))) => (alert(&message)),
                (_, Some(Err(message))) => (alert(&format!("Correct your list under “Set for a class”, or empty it. {message}"))),
                (ShareTab::Link | ShareTab::Set, _) => (link(ui, &options)),
                (ShareTab::Embed, _) => (embed(ui, &options)),
            }
        }
    }

    fn set_form(&self, ui: &Ui) -> Markup {
        html! {
            label for=(Field::List.id()) {
                "Type up to " (MAX_LIST) " tallies, separated by commas, spaces or new lines. Your class is asked who wins each one."
            }
            textarea.plain id=(Field::List.id()) data-keep rows="3" spellcheck="false" placeholder="31??, 900??0, 47?3?8" {}
            @if self.list.trim().is_empty() {
                div.row.tight #ready-made {
                    span { "Or let Fair Tally choose the questions:" }
                    (ui.button("Make a set of ten questions", Control::MakeSetToShare))
                }
            }
        }
    }
}

fn share(options: &Options, environment: &Environment) -> Share {
    Share::of(options, environment.site.as_deref().unwrap_or_default())
}

fn link(ui: &Ui, options: &Options) -> Markup {
    let link = share(options, &ui.cx.environment).link;
    let copy = ui.button("Copy link", Control::Copy(Copyable::Link)).id("copy-link").primary();
    html! {
        p #shared { "This link opens " (description(options)) "." }
        div.snippet { code { (shortened(&link, SHOWN_LENGTH)) } (ui.with_copy_note(copy, Copyable::Link)) }
        (checkboxes(ui, options))
        @if options.view() == View::Drill && options.offers(View::Solve) {
            p.note { "People can look up the answers in Solve, unless you tick “Only this view”." }
        }
        (note_if_private(ui))
    }
}

fn embed(ui: &Ui, options: &Options) -> Markup {
    let Share { element, iframe, .. } = share(options, &ui.cx.environment);
    // The HTML on screen is normally the `<iframe>` snippet. After "Copy the element" is pressed,
    // it is the `<fair-tally>` snippet, so that the user can copy that by hand if the browser
    // blocks the clipboard.
    let wants_element = matches!(ui.cx.copied, Some((Copyable::Element, _)));
    let copy = |label, what| ui.button(label, Control::Copy(what));
    html! {
        p #shared { "Paste this HTML into your page to show " (description(options)) "." }
        div.snippet { code { (shortened(if wants_element { &element } else { &iframe }, SHOWN_LENGTH)) } }
        (checkboxes(ui, options))
        div.row {
            (ui.with_copy_note(copy("Copy the iframe", Copyable::Iframe).primary(), Copyable::Iframe))
            (ui.with_copy_note(copy("Copy the element", Copyable::Element).quiet(), Copyable::Element))
        }
        p.note {
            "Unlike the iframe, the " code { "<fair-tally>" } " element takes your page's font and sets its own height. "
            "To use it, copy Fair Tally's files to your site, and put their address in the script tag."
        }
        (note_if_private(ui))
    }
}

/// Warns if other people can't open the address that the dialog shows.
fn note_if_private(ui: &Ui) -> Markup {
    let cause = match Location::of(ui.cx.environment.site.as_deref().unwrap_or_default()) {
        Location::Web => return html! {},
        Location::Loopback => "This address works only on this computer.",
        Location::Disk => {
            "You opened Fair Tally from a file, so other people can't reach this address."
        }
    };
    html! { p.note #private { (cause) " To share with other people, put Fair Tally on a web server, and share from there." } }
}

/// Returns the fixed set of drill questions that the `tallies` or `seed` option describes, if any.
fn set_in(options: &Options) -> Option<Source> {
    let tallies = options.get(Key::Tallies).unwrap_or_default();
    Source::given(tallies, options.get(Key::Seed).unwrap_or_default())
}

/// Says what these options open, such as `Play with 900??0, as the second clerk`.
fn description(options: &Options) -> Markup {
    html! {
        (capitalised(options.view().into_str()))
        @if let Some(tally) = options.filled(Key::Tally) { " with " strong.shared-tally { (shortened(tally, 24)) } }
        @match set_in(options) {
            // List the tallies, so that the teacher notices if they pasted the wrong thing. A
            // column of pupils' scores, for example, can parse without an error, because any number
            // with an even count of digits is a valid tally.
            Some(Source::Tallies(list)) => {
                " with " (counted(list.split(',').count() as u64, "question")) ": "
                @for (index, tally) in shortened(&list, SHOWN_LENGTH).split(',').enumerate() {
                    @if index > 0 { ", " }
                    strong.shared-tally { (tally) }
                }
            },
            Some(seeded) => { " with " (seeded.title()) ", which has the same ten questions for everyone" },
            None => {},
        }
        @if options.is_on(Key::Path) { " at “Find the rule”" }
        @if options.is_on(Key::Proof) { " at “Prove it”" }
        @if let Some(clerk) = options.get(Key::As).and_then(Seat::named).and_then(Seat::learner) { ", as the " (clerk.name()) " clerk" }
    }
}

fn checkboxes(ui: &Ui, options: &Options) -> Markup {
    let checkboxes = [
        (Key::Views, "Only this view"),
        (Key::Compact, "Compact"),
        (Key::HideSolutions, "Hide the solutions"),
    ];
    html! {
        div.row.spaced {
            @for (key, label) in checkboxes {
                @let is_on = is_ticked(options, key);
                (ui.checkbox(label, Control::ShareWith(key, !is_on), is_on))
            }
        }
    }
}

/// Whether the checkbox for the option `key` is ticked. "Only this view" counts as ticked only if
/// the `views` option names exactly one view. `options_to_share` removes only options that count as
/// ticked, so it never removes a `views` that names several.
fn is_ticked(options: &Options, key: Key) -> bool {
    match key {
        Key::Views => options.filled(key).is_some() && options.views().len() == 1,
        _ => options.is_on(key),
    }
}
