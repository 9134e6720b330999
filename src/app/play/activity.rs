//! Decides what the Play view shows: a single game, the guided path (a series of games that lead to
//! the rule for who wins), or the proof of that rule.

use fair_tally::Tally;
use fair_tally_practice::game::{Game, Seat};
use fair_tally_practice::path::{GAMES, PathGame};
use fair_tally_practice::route::{Bookmark, Part, Step};
use fair_tally_progress::{Progress, WhatIf, game_slot, path_slot};

use crate::context::Context;

/// What a link or an attribute asks the Play view to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayRequest {
    Route(Part),
    /// A game on the tally that is in the tally box.
    Tally,
}

/// What the Play view shows. This doesn't include a game's moves, or how far the learner has got in
/// the guided games or the proof. Those are in the saved progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    Game {
        tally: Tally,
        seat: Seat,
        /// The key under which this game is saved.
        slot: String,
    },
    Route(Part),
    /// A link named a tally that can't be played. The tally box explains why.
    Unplayable,
}

impl Activity {
    pub fn game(tally: Tally, seat: Seat) -> Activity {
        Activity::Game { slot: game_slot(&tally, seat), tally, seat }
    }

    /// Chooses what to show when the Play view opens. `None` means that the caller must generate a
    /// new game.
    ///
    /// `previous` is what the view last showed in this tab. `request` is what a link or an
    /// attribute asks for, and is used only if `previous` is `None` or `Unplayable`. Without a
    /// usable request, the learner's last activity continues if it is unfinished. Otherwise a game
    /// starts on `typed`, the tally in the tally box, if there is one.
    pub fn on_opening(
        previous: Option<&Activity>,
        request: Option<PlayRequest>,
        typed: Option<Tally>,
        seat: Seat,
        cx: &Context,
    ) -> Option<Activity> {
        let previous = previous.filter(|&activity| *activity != Activity::Unplayable).cloned();
        if let (None, Some(request)) = (&previous, request) {
            return Some(match (request, cx.tally_box.playable()) {
                (PlayRequest::Route(part), _) => Activity::Route(part),
                (PlayRequest::Tally, Some(tally)) => Activity::game(tally.clone(), seat),
                (PlayRequest::Tally, None) => Activity::Unplayable,
            });
        }
        match (previous.or_else(|| Activity::last_played(cx)), typed) {
            (Some(activity), _) if activity.is_under_way(cx.progress()) => Some(activity),
            (_, Some(tally)) => Some(Activity::game(tally, seat)),
            (Some(game @ Activity::Game { .. }), None) => Some(game),
            (_, None) => None,
        }
    }

    fn last_played(cx: &Context) -> Option<Activity> {
        let (slot, saved) = cx.progress().saved_games().next()?;
        if is_on_the_path(slot) {
            return Some(Activity::Route(Part::Path));
        }
        // A game that ended before today is not shown again.
        let game = saved.game().filter(|_| saved.is_under_way || saved.day == cx.today())?;
        Some(Activity::game(game.start().clone(), game.seat()))
    }

    fn is_under_way(&self, progress: &Progress) -> bool {
        match self {
            Activity::Game { slot, .. } => {
                progress.saved_game(slot).is_some_and(|saved| saved.is_under_way)
            }
            Activity::Route(Part::Proof)
                if progress.what_if().is_some_and(WhatIf::is_under_way) =>
            {
                true
            }
            Activity::Route(part) => progress.bookmark(*part) != Bookmark::Finished,
            Activity::Unplayable => false,
        }
    }

    /// The key under which the game on screen is saved, if there is a game.
    pub fn slot(&self, progress: &Progress) -> Option<String> {
        match self {
            Activity::Game { slot, .. } => Some(slot.clone()),
            _ => self.path_game(progress).map(|game| path_slot(game.step)),
        }
    }

    /// The game on screen as it was before any move, if there is a game.
    pub fn fresh_game(&self, progress: &Progress) -> Option<Game> {
        match self {
            Activity::Game { tally, seat, .. } => Some(Game::new(tally.clone(), *seat)),
            _ => self.path_game(progress).map(PathGame::game),
        }
    }

    /// Returns the current step of the guided path or the proof, if one of them is open and has a
    /// step left.
    pub fn step(&self, progress: &Progress) -> Option<Step> {
        let Activity::Route(part) = self else { return None };
        if let Bookmark::At(step) = progress.bookmark(*part) { Some(step) } else { None }
    }

    fn path_game(&self, progress: &Progress) -> Option<&'static PathGame> {
        PathGame::of(self.step(progress)?)
    }
}

pub fn is_on_the_path(slot: &str) -> bool {
    GAMES.iter().any(|game| path_slot(game.step) == slot)
}
