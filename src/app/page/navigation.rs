//! Updates the app when the URL or one of the element's attributes changes. Also builds the URL
//! that would reopen what is on screen.

use fair_tally::Tally;
use fair_tally_practice::game::Seat;
use fair_tally_practice::route::Part;
use fair_tally_reading::link::{Key, Options, View};

use super::App;
use super::destination::{Destination, DrillRequest, play_request};
use crate::effect::Effect;
use crate::environment::Role;
use crate::play::PlayRequest;

/// A longer tally than this is left out of the address bar.
const ADDRESS_TALLY_LENGTH: usize = 2_000;

/// What the browser's address bar, history and title should say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// The link for the address bar.
    pub shown: String,
    /// The link that restores the screen after a reload or Back. This link is stored in the browser
    /// history entry. Unlike the address bar's link (`shown`), it includes the tally box's text
    /// exactly as typed, even if that text is long or invalid.
    pub whole: String,
    pub title: &'static str,
    /// Whether a dialog is open. If so, the browser's Back button should close the dialog.
    pub has_dialog: bool,
}

impl App {
    pub(super) fn open(&mut self, view: View) {
        self.view = view;
        if view == View::Play {
            let typed = self.tally_to_play().cloned();
            self.play.open(play_request(&self.cx.options), typed, &mut self.cx);
        }
    }

    /// Returns the tally that Play takes from the tally box. There is none while Solve is waiting
    /// for the learner to guess who wins that tally, because a game would give away the winner.
    fn tally_to_play(&self) -> Option<&Tally> {
        self.cx.tally_box.playable().filter(|_| !self.solve.awaits_a_guess(&self.cx))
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
        // The learner may have switched views since the `view` attribute was set. A change to some
        // other attribute should leave them in their current view.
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
            // Add the tally to the learner's recent tallies, by calling `finish_typing`. An
            // embedded element skips this, because its tally was chosen by the embedding page, not
            // by the learner.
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
            // The `storage-key` option has changed, so save the progress under the old key, and
            // then read the new key. The Play view needs the games that are saved under the new
            // key, so `take_stored` updates that view once they have been read.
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
            // `Play::sit`, below, may replace the current game with a newly generated one, which
            // should happen only while the Play view is on screen. In any other view, close the
            // current game first, so that `sit` has no game to replace.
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
        self.options_for(self.view)
    }

    /// Returns the options that would show `view` as its tab does.
    fn options_for(&self, view: View) -> Options {
        let mut options = self.cx.options.clone();
        for key in [Key::Tally, Key::As, Key::Path, Key::Proof, Key::Seed, Key::Tallies] {
            options.set(key, None);
        }
        options.set(Key::View, Some(view.into_str()));
        match view {
            View::Solve => options.set(Key::Tally, self.cx.tally_box.plain()),
            View::Play if self.play.has_opened() || view == self.view => {
                self.play.describe(&mut options)
            }
            View::Play => options.set(Key::Tally, self.tally_to_play().map(Tally::as_str)),
            View::Drill => self.drill.describe(&mut options),
            View::Code => {}
        }
        options
    }

    /// Returns the link to `view` that the address bar would show.
    pub(super) fn link_to(&self, view: View) -> String {
        let mut options = self.options_for(view);
        if options.get(Key::Tally).is_some_and(|tally| tally.len() > ADDRESS_TALLY_LENGTH) {
            options.set(Key::Tally, None);
        }
        options.to_link()
    }

    pub fn address(&self) -> Address {
        let mut whole = self.on_screen();
        let shows_the_box = match self.view {
            View::Solve | View::Code => true,
            View::Play => self.play.lacks_a_game(),
            View::Drill => false,
        };
        if shows_the_box {
            whole.set(Key::Tally, Some(self.typed()));
        }
        // If a set of questions is open in the Drill view, it should survive a reload, even while
        // another view is on screen.
        self.drill.describe(&mut whole);
        let title = match self.view {
            View::Solve => "Solve the Sum Game · Fair Tally",
            View::Play => "Play the Sum Game · Fair Tally",
            View::Drill => "Drill the Sum Game · Fair Tally",
            View::Code => "Code the Sum Game · Fair Tally",
        };
        Address {
            shown: self.link_to(self.view),
            whole: whole.to_link(),
            title,
            has_dialog: self.panels.open.is_some(),
        }
    }
}
