//! From attributes and links to what is on screen, and back to a link.

use super::play::{Play, Wish};
use super::{App, Effect, Role};
use crate::practice::drill::Source;
use crate::practice::game::Seat;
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
        match view {
            View::Play => {
                let is_hidden = self.solve.is_hidden(&self.tally_box, self.store.progress());
                self.open_play(if is_hidden { Wish::CarryOn } else { Wish::CarryOnOrTyped });
            }
            View::Solve | View::Drill | View::Code => self.view = view,
        }
    }

    pub(super) fn open_play(&mut self, wish: Wish) {
        self.view = View::Play;
        let asked = self.options.get(Key::As).and_then(Seat::named);
        let play = self.play.get_or_insert_with(|| Play::new(asked));
        play.enter(wish, &mut self.tally_box, &mut self.store, &mut self.dice, self.now);
    }

    /// Acts on the `changed` ones among new options, from attributes or a link.
    pub(super) fn take_options(
        &mut self,
        options: Options,
        changed: &[Key],
        effects: &mut Vec<Effect>,
    ) {
        let has_changed = |key| changed.contains(&key);
        let given = |key| options.get(key).filter(|_| has_changed(key));
        let stays = !has_changed(Key::View) && options.offers(self.view);
        let view = if stays { self.view } else { options.view() };
        let is_new_record = options.storage_key() != self.storage_key;
        self.options = options.clone();

        if let Some(text) = given(Key::Tally) {
            self.tally_box.put(text);
            // A host's attribute isn't the learner's doing, so it leaves no trace in their storage.
            if self.setting.role == Role::Page && !is_new_record {
                self.tally_box.settle(&mut self.store, self.now);
            }
        }
        let filled = |key| options.get(key).unwrap_or_default();
        let source = Source::given(filled(Key::Tallies), filled(Key::Seed));
        // A link to another view says nothing of the set, and so leaves it open.
        let is_link_elsewhere = changed.len() > 1 && source.is_none() && view != View::Drill;
        if (has_changed(Key::Seed) || has_changed(Key::Tallies)) && !is_link_elsewhere {
            self.drill.open(source);
        }
        if is_new_record {
            // The view opens when the other record has been read.
            self.view = view;
            effects.extend([Effect::Save, Effect::Read { key: options.storage_key() }]);
            return;
        }

        let seat = given(Key::As).and_then(Seat::named);
        let is_entering = self.view != View::Play || self.play.is_none();
        match view {
            View::Play if options.is_on(Key::Path) && (is_entering || has_changed(Key::Path)) => {
                self.open_play(Wish::Path);
            }
            View::Play if given(Key::Tally).is_some_and(|text| !text.trim().is_empty()) => {
                self.open_play(Wish::Linked(seat));
            }
            View::Play if is_entering && options.filled(Key::Tally).is_some() => {
                self.open_play(Wish::Linked(seat));
            }
            View::Play if seat.is_some() => self.open_play(Wish::Seated(seat)),
            View::Play if is_entering => self.open(view),
            View::Play => {}
            View::Solve | View::Drill | View::Code => {
                self.view = view;
                // Play starts afresh in the new seat. Its game is saved.
                self.play.take_if(|_| seat.is_some());
            }
        }
    }

    /// The options that reopen what is on screen.
    pub(super) fn on_screen(&self) -> Options {
        let mut options = self.options.clone();
        for key in [Key::Tally, Key::As, Key::Path, Key::Seed, Key::Tallies] {
            options.set(key, None);
        }
        options.set(Key::View, Some(self.view.name()));
        match self.view {
            View::Solve => options.set(Key::Tally, self.tally_box.plain()),
            View::Play => self.play.iter().for_each(|play| play.describe(&mut options)),
            View::Drill => self.drill.describe(&mut options),
            View::Code => {}
        }
        options
    }

    pub fn address(&self) -> Address {
        let mut options = self.on_screen();
        let tally = options.get(Key::Tally).map(str::to_owned);
        options.set(Key::Tally, tally.as_deref().filter(|t| t.len() <= ADDRESS_TALLY_LENGTH));
        let shown = options.to_link();
        let shows_the_box = match self.view {
            View::Solve | View::Code => true,
            View::Play => self.play.as_ref().is_some_and(Play::lacks_a_game),
            View::Drill => false,
        };
        options.set(Key::Tally, if shows_the_box { Some(self.typed()) } else { tally.as_deref() });
        // Whichever view is open, a reload should find Drill on its set.
        self.drill.describe(&mut options);
        Address { shown, whole: options.to_link() }
    }
}
