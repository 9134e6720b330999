//! Works out which view, tally and activity to show, from a link's parameters or the element's
//! attributes.

use fair_tally_practice::drill::Source;
use fair_tally_practice::game::Seat;
use fair_tally_practice::route::Part;
use fair_tally_reading::link::{Key, Options, View};

use crate::play::PlayRequest;
use crate::spoilers::Spoilers;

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
            // Only a link to the Drill view switches to the daily drill. A link to any other view
            // must not close a set of questions that the learner has open in Drill.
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

    /// Returns what to show after the option `key` has changed. The other options are not applied
    /// again, so that a change of `theme`, for example, doesn't restart a game.
    pub fn after_change(key: Key, options: &Options, current_view: View) -> Destination {
        let Destination { view, tally, play, seat, .. } = Destination::from_options(options);
        let mut changed = Destination { view, tally: None, drill: None, play: None, seat: None };
        // If this change switches to the Play view, apply the `proof`, `path` and `tally` options
        // even if they haven't changed, because they say what that view should open.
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

/// Returns what the options ask the Play view to show: the proof, the guided path to the rule, or a
/// game on a given tally. Returns `None` if they ask for none of these.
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
