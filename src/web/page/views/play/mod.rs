//! Play: a game against the computer or a second person. This file holds what moves do.

mod review;
mod table;

use crate::practice::game::{Game, Level, Placed, Review, Seat, best_moves, taught_move};
use crate::progress::game_slot;
use crate::reading::link::View;
use crate::web::page::action::PlayAction;
use crate::web::page::board::WINDOW;
use crate::web::page::shared::{Outcome, Shared};
use crate::web::page::{glue, picker};
use crate::{ByHalf, Clerk, Half, Move, Position, Tally};

pub struct Play {
    game: Game,
    /// Once the game is over.
    review: Option<Review>,
    /// If the game was dealt.
    level: Option<Level>,
    selected: Option<usize>,
    hint: Option<Move>,
    /// What was last done, other than a move, to be announced.
    did: &'static str,
    /// The result already counted. Finishing again counts only if it turns a loss into a win.
    counted: Option<bool>,
}

fn is_playable(tally: &&Tally) -> bool {
    Position::of(tally).marks_left() > 0
}

fn saved(shared: &Shared, slot: Option<&str>) -> Option<Game> {
    Game::from_saved(shared.progress().saved_game(slot)?)
}

impl Play {
    /// Opens `game`, unless it is fresh and the same game was left unfinished.
    pub fn open(shared: &mut Shared, mut game: Game) -> Play {
        let left = saved(shared, Some(&game_slot(game.start(), game.seat())));
        let resumes = |left: &Game| left.start() == game.start() && left.seat() == game.seat();
        if let Some(left) = left.filter(resumes).filter(|left| left.winner().is_none())
            && game.moves().is_empty()
        {
            game = left;
        }
        Play::of(shared, game)
    }

    fn of(shared: &mut Shared, mut game: Game) -> Play {
        game.reply(&mut shared.dice);
        let mut play = Play {
            game,
            review: None,
            level: None,
            selected: None,
            hint: None,
            did: "",
            counted: None,
        };
        shared.window = ByHalf::default();
        play.moved(shared);
        play
    }

    /// The game that the view should show when it is opened, given the one that it had.
    /// The tally box is carried in, but only `insist` lets it displace a game in progress.
    pub fn enter(had: Option<Play>, shared: &mut Shared, seat: Option<Seat>, insist: bool) -> Play {
        let typed = shared.tally().filter(is_playable).cloned();
        let had = had.or_else(|| {
            let left = saved(shared, None).filter(|left| left.winner().is_none() && !insist)?;
            Some(Play::of(shared, left))
        });
        let keeps = |had: &Play| {
            let game = &had.game;
            let same = typed.as_ref().is_none_or(|typed| typed == game.start());
            let under_way = game.winner().is_none() && game.undo_point().is_some();
            // Going back names the seat, and should find the game's review; "Play it" doesn't.
            let resumes = game.winner().is_none() || seat.is_some();
            seat.is_none_or(|seat| seat == game.seat())
                && if insist { same && resumes } else { same || under_way }
        };
        let seat =
            seat.or(had.as_ref().map(|had| had.game.seat())).unwrap_or(Seat::As(Clerk::First));
        let play = match (had.filter(keeps), typed.clone()) {
            (Some(mut had), _) => {
                had.show_marks(shared);
                had
            }
            (None, Some(typed)) => Play::open(shared, Game::new(typed, seat)),
            (None, None) => Play::dealt(shared, Level::Easy, seat),
        };
        if shared.typed.text.trim().is_empty() {
            shared.put_text(play.game.start().as_str());
        }
        shared.fallback_focus = play.selected(shared).map(picker::mark_id);
        play
    }

    fn dealt(shared: &mut Shared, level: Level, seat: Seat) -> Play {
        let winner = seat.learner().unwrap_or_else(|| shared.dice.pick(&Clerk::BOTH));
        let tally = level.deal(winner, &mut shared.dice);
        Play { level: Some(level), ..Play::of(shared, Game::new(tally, seat)) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Takes up what another tab has played in this same game.
    pub fn catch_up(&mut self, shared: &mut Shared) {
        let slot = game_slot(self.game.start(), self.game.seat());
        if shared
            .progress()
            .saved_game(Some(&slot))
            .is_some_and(|text| text != self.game.to_saved())
            && let Some(theirs) = saved(shared, Some(&slot))
            && theirs.start() == self.game.start()
        {
            self.game = theirs;
            self.moved(shared);
        }
    }

    pub fn update(&mut self, shared: &mut Shared, action: PlayAction) {
        let seat = self.game.seat();
        let stays_put = matches!(action, PlayAction::Place(_) | PlayAction::GoTo(_));
        match action {
            PlayAction::Select(index) => return self.select(shared, index),
            PlayAction::Hint => return self.hint(shared),
            PlayAction::Place(placed) => {
                if !self.game.play(placed) {
                    return;
                }
                self.game.reply(&mut shared.dice);
                self.moved(shared);
                self.finish(shared, true);
            }
            PlayAction::PlayOut => {
                let took_part = self.game.undo_point().is_some();
                self.game.play_out();
                self.moved(shared);
                self.finish(shared, took_part);
            }
            PlayAction::GoTo(played) => {
                let back = played < self.game.moves().len();
                self.game.go_to(played);
                self.moved(shared);
                self.did = if back { "Taken back. " } else { "Played again. " };
            }
            PlayAction::Sit(new_seat) if new_seat == seat => return,
            PlayAction::Restart(new_seat) | PlayAction::Sit(new_seat) => {
                // A dealt tally is winnable from one side only.
                if let Some(level) = self.level.filter(|_| new_seat != seat) {
                    self.deal(shared, level, new_seat);
                } else {
                    let game = Game::new(self.game.start().clone(), new_seat);
                    *self = Play { level: self.level, ..Play::of(shared, game) };
                }
                self.did = "New game. ";
            }
            PlayAction::Deal(level) => {
                self.deal(shared, level, seat);
                self.did = "New game. ";
            }
            PlayAction::Typed => {
                let Some(tally) = shared.tally().filter(is_playable).cloned() else { return };
                *self = Play::of(shared, Game::new(tally, seat));
                self.did = "New game. ";
            }
        }
        let next = self.selected(shared).map_or_else(|| "play-status".to_owned(), picker::mark_id);
        if stays_put {
            shared.fallback_focus = Some(next)
        } else {
            shared.focus(&next)
        }
        self.save(shared);
    }

    fn deal(&mut self, shared: &mut Shared, level: Level, seat: Seat) {
        *self = Play::dealt(shared, level, seat);
        shared.put_text(self.game.start().as_str());
    }

    fn save(&self, shared: &mut Shared) {
        let slot = game_slot(self.game.start(), self.game.seat());
        let (name, text, now) = (slot.clone(), self.game.to_saved(), glue::now());
        shared.store.replace(&name, move |progress| progress.save_game(&slot, &text, now));
    }

    fn selected(&self, shared: &Shared) -> Option<usize> {
        picker::selection(&self.game, shared.window, self.selected)
    }

    fn select(&mut self, shared: &mut Shared, index: usize) {
        self.selected = Some(index);
        shared.focus(&picker::mark_id(index));
    }

    fn hint(&mut self, shared: &mut Shared) {
        let (position, clerk) = (self.game.position(), self.game.to_move());
        let moves = best_moves(position, clerk);
        let Some(&any) = moves.first() else { return };
        let play =
            Some(taught_move(position, clerk)).filter(|play| moves.contains(play)).unwrap_or(any);
        let first = self.game.open_marks(play.half).next();
        if let Some(index) = first {
            shared.window[play.half] = index - play.half.range(self.game.cells().len()).start;
            self.select(shared, index);
        }
        self.hint = Some(play);
    }

    fn moved(&mut self, shared: &mut Shared) {
        (self.hint, self.did) = (None, "");
        self.review = self.game.winner().map(|_| Review::of(&self.game));
        self.show_marks(shared);
    }

    /// Moves each window that has no open mark to one that has.
    fn show_marks(&mut self, shared: &mut Shared) {
        for half in Half::BOTH {
            let range = half.range(self.game.cells().len());
            let start = shared.window[half] / WINDOW * WINDOW;
            let open = |at: &usize| self.game.is_open(range.start + at);
            let found = (start..range.len()).chain(0..start.min(range.len())).find(open);
            shared.window[half] = found.unwrap_or(start);
        }
    }

    fn finish(&mut self, shared: &mut Shared, took_part: bool) {
        let Some(winner) = self.game.winner() else { return };
        // Between two people, somebody always succeeds; but it isn't the learner's record.
        let success = self.game.seat().learner().is_none_or(|learner| learner == winner);
        let tally = Some(self.game.start().to_string());
        shared.outcomes.push(Outcome { view: View::Play, success, tally });
        if took_part
            && self.game.seat() != Seat::Both
            && self.counted != Some(true)
            && (success || self.counted.is_none())
        {
            self.counted = Some(success);
            shared.store.change(move |progress| progress.count(View::Play, success));
        }
    }
}

/// The last moves, from a person's own on, that the status should announce.
fn latest(game: &Game) -> &[Placed] {
    let moves = game.moves();
    &moves[game.undo_point().unwrap_or(0).max(moves.len().saturating_sub(2))..]
}
