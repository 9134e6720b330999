//! From attributes and links to what is on screen, and back to a link.

use strum::VariantArray;

use super::App;
use crate::app::effect::Effect;
use crate::app::environment::Role;
use crate::practice::drill::Source;
use crate::practice::game::Seat;
use crate::practice::route::Part;
use crate::reading::link::{Key, Options, View};

/// The longest tally that goes in the address bar.
const ADDRESS_TALLY_LENGTH: usize = 2_000;

/// Where the page is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// For the address bar.
    pub shown: String,
    /// For the tab's history, which a reload and Back follow. It has the box's text as it was typed,
    /// however long or faulty.
    pub whole: String,
}

impl App {
    pub(super) fn open(&mut self, view: View) {
        self.view = view;
        if view == View::Play {
            // A game would give away the verdict that is waiting for a guess.
            let is_unguessed = self.solve.awaits_a_guess(&self.cx);
            let typed = self.cx.tally_box.playable().filter(|_| !is_unguessed).cloned();
            self.play.open(typed, &mut self.cx);
        }
    }

    pub(super) fn follow(&mut self, link: &str) {
        // Or Back would change the page behind a dialog, and seem to do nothing.
        self.panels.open = None;
        match Options::from_link(link) {
            Ok(options) => self.take_options(options, Key::VARIANTS),
            Err(error) => {
                self.cx.tally_box.refuse(error.to_string());
                self.show_the_box();
            }
        }
    }

    /// Acts on the `changed` ones among new options: one attribute, or all of a link.
    pub(super) fn take_options(&mut self, options: Options, changed: &[Key]) {
        let has_changed = |key| changed.contains(&key);
        let stays = !has_changed(Key::View) && options.offers(self.view);
        let view = if stays { self.view } else { options.view() };
        let is_entering = view != self.view || !self.play.has_opened();
        let is_another_record = options.storage_key() != self.storage_key;
        self.view = view;
        self.cx.options = options.clone();
        self.cx.options.set(Key::View, Some(view.into_str()));

        if let Some(text) = options.get(Key::Tally).filter(|_| has_changed(Key::Tally)) {
            self.cx.tally_box.put(text);
            // A host's attribute isn't the learner's doing, so it leaves no trace in their storage.
            if self.cx.environment.role == Role::Page && !is_another_record {
                self.cx.finish_typing();
            }
        }
        let text_of = |key| options.get(key).unwrap_or_default();
        let source = Source::given(text_of(Key::Tallies), text_of(Key::Seed));
        // A link to another view says nothing of the set, and so leaves it open.
        let keeps_the_set = has_changed(Key::View) && view != View::Drill && source.is_none();
        if (has_changed(Key::Seed) || has_changed(Key::Tallies)) && !keeps_the_set {
            self.drill.open(source);
        }
        if is_another_record {
            // Play opens when that record has been read.
            return self
                .cx
                .effects
                .extend([Effect::Save, Effect::Read { key: options.storage_key() }]);
        }

        let seat = options.get(Key::As).filter(|_| has_changed(Key::As)).and_then(Seat::named);
        let is_news = |key| has_changed(key) || (view == View::Play && is_entering);
        let names_a_game = [Key::Path, Key::Proof]
            .into_iter()
            .any(|key| options.is_on(key) && is_news(key))
            || (self.play.part() == Some(Part::Proof) && options.is_on(Key::HideSolutions))
            || (view == View::Play && options.filled(Key::Tally).is_some() && is_news(Key::Tally));
        self.play.seat = seat.unwrap_or(self.play.seat);
        if names_a_game || (seat.is_some() && view != View::Play) {
            self.play.leave_place();
        }
        if view == View::Play && (is_entering || names_a_game) {
            self.open(view);
        }
        if let Some(seat) = seat {
            self.play.sit(seat, &mut self.cx);
        }
    }

    /// The options that reopen what is on screen.
    pub(super) fn on_screen(&self) -> Options {
        let mut options = self.cx.options.clone();
        for key in [Key::Tally, Key::As, Key::Path, Key::Proof, Key::Seed, Key::Tallies] {
            options.set(key, None);
        }
        options.set(Key::View, Some(self.view.into_str()));
        match self.view {
            View::Solve => options.set(Key::Tally, self.cx.tally_box.plain()),
            View::Play => self.play.describe(&mut options),
            View::Drill => self.drill.describe(&mut options),
            View::Code => {}
        }
        options
    }

    pub fn address(&self) -> Address {
        let mut shown = self.on_screen();
        let mut whole = shown.clone();
        if shown.get(Key::Tally).is_some_and(|tally| tally.len() > ADDRESS_TALLY_LENGTH) {
            shown.set(Key::Tally, None);
        }
        let shows_the_box = match self.view {
            View::Solve | View::Code => true,
            View::Play => self.play.lacks_a_game(),
            View::Drill => false,
        };
        if shows_the_box {
            whole.set(Key::Tally, Some(self.typed()));
        }
        // Whichever view is open, a reload should find Drill on its set.
        self.drill.describe(&mut whole);
        Address { shown: shown.to_link(), whole: whole.to_link() }
    }
}
