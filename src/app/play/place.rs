//! Which game is on the table.

use crate::app::context::Context;
use crate::practice::game::{Game, Seat};
use crate::practice::path::{GAMES, PathGame};
use crate::practice::route::{Part, Stage, Step};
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
    Route(Part),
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
        if cx.options.is_on(Key::Proof) && !cx.options.is_on(Key::HideSolutions) {
            return Some(Place::Route(Part::Proof));
        }
        if cx.options.is_on(Key::Path) {
            return Some(Place::Route(Part::Path));
        }
        let names_a_tally =
            cx.options.view() == View::Play && cx.options.filled(Key::Tally).is_some();
        let tally = cx.tally_box.playable().cloned();
        names_a_tally.then(|| tally.map_or(Place::Unplayable, |tally| Place::game(tally, seat)))
    }

    fn last_played(cx: &Context) -> Option<Place> {
        let (slot, saved) = cx.progress().saved_games().next()?;
        if is_on_the_path(slot) {
            return Some(Place::Route(Part::Path));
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
            Place::Route(part) => progress.stage(*part) != Stage::Finished,
            Place::Unplayable => false,
        }
    }

    /// Where its game is saved, if it has one.
    pub fn slot(&self, progress: &Progress) -> Option<String> {
        match self {
            Place::Game { slot, .. } => Some(slot.clone()),
            _ => self.path_game(progress).map(|game| path_slot(game.step)),
        }
    }

    /// Its game before any move.
    pub fn fresh_game(&self, progress: &Progress) -> Option<Game> {
        match self {
            Place::Game { tally, seat, .. } => Some(Game::new(tally.clone(), *seat)),
            _ => self.path_game(progress).map(PathGame::game),
        }
    }

    /// The step that is on screen, on the path or in the proof.
    pub fn step(&self, progress: &Progress) -> Option<Step> {
        let Place::Route(part) = self else { return None };
        if let Stage::At(step) = progress.stage(*part) { Some(step) } else { None }
    }

    fn path_game(&self, progress: &Progress) -> Option<&'static PathGame> {
        PathGame::of(self.step(progress)?)
    }
}

pub fn is_on_the_path(slot: &str) -> bool {
    GAMES.iter().any(|game| path_slot(game.step) == slot)
}
