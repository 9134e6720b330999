//! Parses the options of a link or an element into the place in the app that they ask for.

use crate::app::play::PlayRequest;
use crate::app::spoilers::Spoilers;
use crate::practice::drill::Source;
use crate::practice::game::Seat;
use crate::practice::route::Part;
use crate::reading::link::{Key, Options, View};

/// What to show. A field that is `None` leaves that part of the app as it is.
pub struct Destination {
    pub view: View,
    /// The text for the tally box.
    pub tally: Option<String>,
    pub drill: Option<DrillRequest>,
    pub play: Option<PlayRequest>,
    pub seat: Option<Seat>,
}

pub enum DrillRequest {
    Daily,
    Set(Source),
}

impl Destination {
    /// The destination of a link, or of an element that has just been added to a page.
    pub fn from_options(options: &Options) -> Destination {
        let view = options.view();
        let drill = match drill_request(options) {
            // A link to another view leaves an open set open.
            DrillRequest::Daily if view != View::Drill => None,
            request => Some(request),
        };
        Destination {
            view,
            tally: options.get(Key::Tally).map(str::to_owned),
            drill,
            play: play_request(options),
            seat: options.get(Key::As).and_then(Seat::named),
        }
    }

    /// The destination after one option has changed. It leaves out what the other options ask for,
    /// so that a change of `theme`, for example, doesn't restart a game.
    pub fn after_change(key: Key, options: &Options, current_view: View) -> Destination {
        let Destination { view, tally, play, seat, .. } = Destination::from_options(options);
        let mut changed = Destination { view, tally: None, drill: None, play: None, seat: None };
        // An attribute that switches the view to Play opens what the other options ask for.
        if view == View::Play && current_view != View::Play {
            changed.play = play;
        }
        match key {
            Key::Tally => {
                changed.tally = tally;
                changed.play = play.filter(|&request| request == PlayRequest::Tally);
            }
            Key::Path | Key::Proof if options.is_on(key) => changed.play = play,
            Key::Seed | Key::Tallies => changed.drill = Some(drill_request(options)),
            Key::As => changed.seat = seat,
            _ => {}
        }
        changed
    }
}

fn drill_request(options: &Options) -> DrillRequest {
    let text_of = |key| options.get(key).unwrap_or_default();
    Source::given(text_of(Key::Tallies), text_of(Key::Seed))
        .map_or(DrillRequest::Daily, DrillRequest::Set)
}

/// What the options ask Play to open on, if they ask for anything.
pub fn play_request(options: &Options) -> Option<PlayRequest> {
    if options.is_on(Key::Proof) && Spoilers::from_options(options).allows_the_proof() {
        Some(PlayRequest::Route(Part::Proof))
    } else if options.is_on(Key::Path) {
        Some(PlayRequest::Route(Part::Path))
    } else if options.view() == View::Play && options.filled(Key::Tally).is_some() {
        Some(PlayRequest::Tally)
    } else {
        None
    }
}
