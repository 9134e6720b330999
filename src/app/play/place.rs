//! Which game is on the table.

use crate::app::context::Context;
use crate::practice::game::{Game, Seat};
use crate::practice::path::{STEPS, Stage};
use crate::progress::{Progress, game_slot, path_slot};
use crate::reading::link::{Key, View};
use crate::solver::tally::Tally;

/// Where the learner is in Play. How the game there stands is in the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Game {
        tally: Tally,
        seat: Seat,
        slot: String,
    },
    Path,
    /// A link named a tally that can't be played. The box says why.
    Unplayable,
}

impl Place {
    pub fn game(tally: Tally, seat: Seat) -> Place {
        Place::Game { slot: game_slot(&tally, seat), tally, seat }
    }

    /// Where Play opens, or none if a game must be dealt.
    ///
    /// `was` is where the learner last was in Play, and `typed` a tally that they may want to play.
    pub fn on_opening(
        was: Option<&Place>,
        typed: Option<Tally>,
        seat: Seat,
        cx: &Context,
    ) -> Option<Place> {
        let was = was.filter(|&place| *place != Place::Unplayable).cloned();
        if was.is_none()
            && let Some(named) = Place::named(seat, cx)
        {
            return Some(named);
        }
        match (was.or_else(|| Place::last_played(cx)), typed) {
            (Some(place), _) if place.is_under_way(cx.progress()) => Some(place),
            (_, Some(tally)) => Some(Place::game(tally, seat)),
            (Some(game @ Place::Game { .. }), None) => Some(game),
            (_, None) => None,
        }
    }

    /// What the attributes or the link ask for.
    fn named(seat: Seat, cx: &Context) -> Option<Place> {
        if cx.options.is_on(Key::Path) {
            return Some(Place::Path);
        }
        let names_a_tally =
            cx.options.view() == View::Play && cx.options.filled(Key::Tally).is_some();
        let tally = cx.tally_box.playable().cloned();
        names_a_tally.then(|| tally.map_or(Place::Unplayable, |tally| Place::game(tally, seat)))
    }

    fn last_played(cx: &Context) -> Option<Place> {
        let (slot, saved) = cx.progress().saved_games().next()?;
        if is_on_the_path(slot) {
            return Some(Place::Path);
        }
        // A game that ended on another day is done with.
        let game = saved.game().filter(|_| saved.is_under_way || saved.day == cx.today())?;
        Some(Place::game(game.start().clone(), game.seat()))
    }

    fn is_under_way(&self, progress: &Progress) -> bool {
        match self {
            Place::Game { slot, .. } => {
                progress.saved_game(slot).is_some_and(|saved| saved.is_under_way)
            }
            Place::Path => progress.path_stage() != Stage::Found,
            Place::Unplayable => false,
        }
    }

    /// Where its game is saved, if it has one.
    pub fn slot(&self, progress: &Progress) -> Option<String> {
        match (self, progress.path_stage()) {
            (Place::Game { slot, .. }, _) => Some(slot.clone()),
            (Place::Path, Stage::At(step)) => step.game().map(|_| path_slot(step)),
            (Place::Path, Stage::Found) | (Place::Unplayable, _) => None,
        }
    }

    /// Its game before any move.
    pub fn fresh_game(&self, progress: &Progress) -> Option<Game> {
        match (self, progress.path_stage()) {
            (Place::Game { tally, seat, .. }, _) => Some(Game::new(tally.clone(), *seat)),
            (Place::Path, Stage::At(step)) => step.game(),
            (Place::Path, Stage::Found) | (Place::Unplayable, _) => None,
        }
    }
}

pub fn is_on_the_path(slot: &str) -> bool {
    STEPS.into_iter().any(|step| path_slot(step) == slot)
}
