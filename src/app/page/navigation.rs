//! Makes the app follow a link or an attribute, and works out the link for what is on screen.

use super::App;
use super::destination::{Destination, DrillRequest, play_request};
use crate::app::effect::Effect;
use crate::app::environment::Role;
use crate::app::play::PlayRequest;
use crate::practice::game::Seat;
use crate::practice::route::Part;
use crate::reading::link::{Key, Options, View};

/// A longer tally than this is left out of the address bar.
const ADDRESS_TALLY_LENGTH: usize = 2_000;

/// What the browser's address bar, history and title should say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// The link for the address bar.
    pub shown: String,
    /// The link that a reload or Back follows. It is kept in the history entry, and includes the
    /// tally box's text exactly as it was typed, even if that text is long or invalid.
    pub whole: String,
    pub title: &'static str,
    /// While a dialog is open, Back closes it.
    pub has_dialog: bool,
}

impl App {
    pub(super) fn open(&mut self, view: View) {
        self.view = view;
        if view == View::Play {
            // Playing the typed tally would give away a winner that the learner has yet to guess.
            let is_unguessed = self.solve.awaits_a_guess(&self.cx);
            let typed = self.cx.tally_box.playable().filter(|_| !is_unguessed).cloned();
            self.play.open(play_request(&self.cx.options), typed, &mut self.cx);
        }
    }

    pub(super) fn follow(&mut self, link: &str) {
        // An open dialog would hide the view that the link leads to.
        self.panels.open = None;
        match Options::from_link(link) {
            Ok(options) => self.go_to(Destination::from_options(&options), options),
            Err(error) => {
                self.cx.tally_box.refuse(error.to_string());
                self.show_the_box();
            }
        }
    }

    /// Acts on a change to one attribute. `options` has the new value of `key`.
    pub(super) fn change_option(&mut self, key: Key, mut options: Options) {
        // The learner may have opened another view since the `view` attribute was set.
        if key != Key::View && options.offers(self.view) {
            options.set(Key::View, Some(self.view.into_str()));
        }
        self.go_to(Destination::after_change(key, &options, self.view), options);
    }

    /// Shows `destination`, and makes `options` the current options.
    pub(super) fn go_to(&mut self, destination: Destination, options: Options) {
        let previous_view = self.view;
        let storage_key = options.storage_key();
        self.view = destination.view;
        self.cx.options = options;
        self.cx.options.set(Key::View, Some(self.view.into_str()));

        if let Some(text) = &destination.tally {
            self.cx.tally_box.put(text);
            // The learner didn't choose a host's attribute, so it isn't saved as a recent tally.
            if self.cx.environment.role == Role::Page && storage_key == self.storage_key {
                self.cx.finish_typing();
            }
        }
        match destination.drill {
            Some(DrillRequest::Daily) => self.drill.open(None),
            Some(DrillRequest::Set(source)) => self.drill.open(Some(source)),
            None => {}
        }
        if storage_key == self.storage_key {
            self.update_play(destination.play, destination.seat, previous_view);
        } else {
            // Play depends on saved games, so `take_stored` updates it after the read.
            self.cx.effects.extend([Effect::Save, Effect::Read { key: storage_key }]);
        }
    }

    fn update_play(
        &mut self,
        request: Option<PlayRequest>,
        seat: Option<Seat>,
        previous_view: View,
    ) {
        let shows_a_spoiler =
            self.play.part() == Some(Part::Proof) && !self.cx.spoilers().allows_the_proof();
        if request.is_some() || shows_a_spoiler {
            self.play.close();
        }
        if let Some(seat) = seat {
            self.play.seat = seat;
            // Changing seats can deal a game, which must wait until Play is on screen.
            if self.view != View::Play {
                self.play.close();
            }
        }
        if self.view == View::Play && (previous_view != View::Play || !self.play.has_opened()) {
            self.open(View::Play);
        }
        if let Some(seat) = seat {
            self.play.sit(seat, &mut self.cx);
        }
    }

    /// Returns the options that would reopen what is on screen.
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
        // After a reload, Drill should still have its set, even if another view was open.
        self.drill.describe(&mut whole);
        let title = match self.view {
            View::Solve => "Solve the Sum Game · Fair Tally",
            View::Play => "Play the Sum Game · Fair Tally",
            View::Drill => "Drill the Sum Game · Fair Tally",
            View::Code => "Code the Sum Game · Fair Tally",
        };
        Address {
            shown: shown.to_link(),
            whole: whole.to_link(),
            title,
            has_dialog: self.panels.open.is_some(),
        }
    }
}
