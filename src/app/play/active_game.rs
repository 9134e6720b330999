//! The game that the Play view is showing, with its selected mark and its hint. Every move is saved
//! immediately.

use fair_tally::Move;
use fair_tally_practice::game::{Blunder, Difficulty, Game, Placed, best_moves, taught_move};
use fair_tally_practice::rng::Rng;
use fair_tally_progress::{LogicalTime, Progress, SavedGame};
use fair_tally_reading::link::View;

use crate::context::Context;
use crate::control::Pick;
use crate::parts::picker::Cursor;

/// On a restart, the computer tries this many times to find a different first move. The limit is
/// needed because some games have only one winning first move.
const OPENING_TRIES: usize = 5;

pub struct ActiveGame {
    pub game: Game,
    /// The key under which this game is saved.
    pub slot: String,
    /// The difficulty of a generated game. A tally that a person chose has no difficulty.
    pub difficulty: Option<Difficulty>,
    pub cursor: Cursor,
    pub hint: Option<Move>,
    /// How often a hint has been asked for since the last move.
    pub hints_asked: usize,
    /// The move that decided the game. This is set only when the game is over.
    pub blunder: Option<Blunder>,
    /// The logical timestamp of this game's last save. If the game in the saved progress has a
    /// different timestamp, something else has changed it, such as another tab.
    version: Option<LogicalTime>,
}

impl ActiveGame {
    /// Loads the game that is saved under the key `slot`. If there is none, starts the game
    /// `fresh`.
    ///
    /// Nothing is saved until the learner moves. If the computer moves first, its RNG is seeded
    /// with `slot`, so that a reload shows the same first move.
    pub fn load(fresh: Game, slot: String, progress: &Progress) -> ActiveGame {
        let saved = progress.saved_game(&slot);
        // Check that the saved game really is on this tally. Its storage key, `slot`, contains only
        // a hash of the tally, and hashes can collide.
        let is_same = |game: &Game| game.start() == fresh.start() && game.seat() == fresh.seat();
        let mut game = saved.and_then(SavedGame::game).filter(is_same).unwrap_or(fresh);
        game.reply(&mut Rng::from_text(&slot));
        let mut active = ActiveGame {
            game,
            difficulty: saved.and_then(|saved| saved.difficulty),
            cursor: Cursor::default(),
            hint: None,
            hints_asked: 0,
            blunder: None,
            version: progress.game_version(&slot),
            slot,
        };
        active.refresh();
        active
    }

    /// Returns false if another tab, an import or a reset has changed the saved game.
    pub fn is_current(&self, progress: &Progress) -> bool {
        self.version == progress.game_version(&self.slot)
    }

    pub fn take_as_current(&mut self, progress: &Progress) {
        self.version = progress.game_version(&self.slot);
    }

    /// Restarts the game. If the computer moves first, it tries to open with a different digit from
    /// last time.
    pub fn restart(&mut self, cx: &mut Context) {
        let opening = |game: &Game| game.moves().first().map(|placed| placed.digit);
        let mut game = Game::new(self.game.start().clone(), self.game.seat());
        for _ in 0..OPENING_TRIES {
            game.go_to(0);
            game.reply(&mut cx.rng);
            if opening(&game) != opening(&self.game) {
                break;
            }
        }
        self.replace(game, cx);
    }

    /// Replaces the current game with `game`, in which the tally and the learner's clerk must be
    /// the same.
    pub fn replace(&mut self, game: Game, cx: &mut Context) {
        self.game = game;
        self.cursor = Cursor::default();
        self.game.reply(&mut cx.rng);
        self.save(cx);
    }

    pub fn place(&mut self, placed: Placed, cx: &mut Context) {
        if self.game.play(placed) {
            self.game.reply(&mut cx.rng);
            self.finish_move(cx);
        }
    }

    pub fn play_out(&mut self, cx: &mut Context) {
        if self.game.winner().is_none() {
            self.game.play_out();
            self.finish_move(cx);
        }
    }

    /// Undoes moves until `played` are left. Does nothing if `played` is `None`.
    pub fn go_to(&mut self, played: Option<usize>, cx: &mut Context) {
        if let Some(played) = played {
            self.game.go_to(played);
            self.save(cx);
        }
    }

    /// Chooses a best move for the hint, and selects an unfilled mark in that move's half. If
    /// several moves are best, the hint prefers the move from the strategy that we teach
    /// (`taught_move`).
    pub fn give_hint(&mut self) {
        let (position, clerk) = (self.game.position(), self.game.to_move());
        let moves = best_moves(self.game.rules(), position, clerk);
        let Some(&any) = moves.first() else { return };
        let taught = taught_move(self.game.rules(), position, clerk);
        let play = if moves.contains(&taught) { taught } else { any };
        let is_in_its_half = |index| self.game.half_of(index) == play.half;
        let chosen = self.cursor.mark(&self.game).filter(|&index| is_in_its_half(index));
        if let Some(index) = chosen.or_else(|| self.game.open_marks(play.half).next()) {
            self.cursor.pick(Pick::Mark(index), &self.game);
        }
        self.hint = Some(play);
        self.hints_asked += 1;
    }

    /// Updates the hint, the blunder and the cursor after the position has changed.
    fn refresh(&mut self) {
        self.hint = None;
        self.hints_asked = 0;
        self.blunder = self.game.winner().and_then(|_| self.game.blunder());
        self.cursor.follow(&self.game);
        if let Some(blunder) = self.blunder {
            // A long tally is shown one page of cells at a time, so turn to the page with the
            // blunder.
            self.cursor.pick(Pick::Mark(blunder.placed.index), &self.game);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        self.refresh();
        cx.store.edit().save_game(&self.slot, &self.game, self.difficulty, cx.now);
        self.take_as_current(cx.progress());
    }

    fn finish_move(&mut self, cx: &mut Context) {
        self.save(cx);
        let Some(winner) = self.game.winner() else { return };
        cx.store.edit().end_game(&self.slot, &self.game, cx.now);
        // A game between two people is always reported as a success, because one of them has won.
        let success = self.game.seat().learner().is_none_or(|learner| learner == winner);
        cx.announce(View::Play, success, Some(self.game.start().as_str()));
    }
}
