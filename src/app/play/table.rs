//! One game on the table. Every move is saved at once.

use crate::app::context::Context;
use crate::app::control::Pick;
use crate::app::parts::picker::Cursor;
use crate::practice::game::{Blunder, Difficulty, Game, Placed, best_moves, taught_move};
use crate::progress::{LogicalTime, Progress, SavedGame};
use crate::reading::link::View;
use crate::solver::position::Move;
use crate::solver::rng::Rng;

/// How often the computer tries for another opening. In some games only one opening wins.
const OPENING_TRIES: usize = 5;

pub struct Table {
    pub game: Game,
    /// Where it is saved.
    pub slot: String,
    /// If it was dealt.
    pub level: Option<Difficulty>,
    pub cursor: Cursor,
    pub hint: Option<Move>,
    /// How often a hint has been asked for since the last move.
    pub hints_asked: usize,
    /// Once the game is over.
    pub throw: Option<Blunder>,
    /// Of the saved game that this one is, if it has been saved.
    version: Option<LogicalTime>,
}

impl Table {
    /// The game that is saved in `slot`, or else `fresh`.
    ///
    /// Looking at a game saves nothing. So that a reload still finds the computer's opening move,
    /// that is rolled from the slot's name.
    pub fn load(fresh: Game, slot: String, progress: &Progress) -> Table {
        let saved = progress.saved_game(&slot);
        // A slot is named by a hash, which two tallies may share.
        let is_same = |game: &Game| game.start() == fresh.start() && game.seat() == fresh.seat();
        let mut game = saved.and_then(SavedGame::game).filter(is_same).unwrap_or(fresh);
        game.reply(&mut Rng::from_text(&slot));
        let mut table = Table {
            game,
            level: saved.and_then(|saved| saved.level),
            cursor: Cursor::default(),
            hint: None,
            hints_asked: 0,
            throw: None,
            version: progress.game_version(&slot),
            slot,
        };
        table.look_afresh();
        table
    }

    /// False once another tab, an import or a reset has changed the saved game.
    pub fn is_current(&self, progress: &Progress) -> bool {
        self.version == progress.game_version(&self.slot)
    }

    pub fn take_as_current(&mut self, progress: &Progress) {
        self.version = progress.game_version(&self.slot);
    }

    /// Starts again. If the computer opens, it does so differently.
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

    /// `game` has the same tally and seat.
    pub fn replace(&mut self, game: Game, cx: &mut Context) {
        (self.game, self.cursor) = (game, Cursor::default());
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

    /// Goes back until so many moves stand.
    pub fn go_to(&mut self, played: Option<usize>, cx: &mut Context) {
        if let Some(played) = played {
            self.game.go_to(played);
            self.save(cx);
        }
    }

    /// Prefers the move that the lesson teaches, and chooses a mark for it.
    pub fn give_hint(&mut self) {
        let (position, clerk) = (self.game.position(), self.game.to_move());
        let moves = best_moves(position, clerk);
        let Some(&any) = moves.first() else { return };
        let taught = taught_move(position, clerk);
        let play = if moves.contains(&taught) { taught } else { any };
        let is_in_its_half = |index| self.game.half_of(index) == play.half;
        let chosen = self.cursor.mark(&self.game).filter(|&index| is_in_its_half(index));
        if let Some(index) = chosen.or_else(|| self.game.open_marks(play.half).next()) {
            self.cursor.pick(Pick::Mark(index), &self.game);
        }
        self.hint = Some(play);
        self.hints_asked += 1;
    }

    /// Renews all that depends on how the game stands.
    fn look_afresh(&mut self) {
        (self.hint, self.hints_asked) = (None, 0);
        self.throw = self.game.winner().and_then(|_| self.game.throw());
        self.cursor.follow(&self.game);
    }

    fn save(&mut self, cx: &mut Context) {
        self.look_afresh();
        cx.store.edit().save_game(&self.slot, &self.game, self.level, cx.now);
        self.take_as_current(cx.progress());
    }

    fn finish_move(&mut self, cx: &mut Context) {
        self.save(cx);
        let Some(winner) = self.game.winner() else { return };
        cx.store.edit().end_game(&self.slot, &self.game, cx.now);
        // Between two people, somebody always succeeds.
        let success = self.game.seat().learner().is_none_or(|learner| learner == winner);
        cx.announce(View::Play, success, Some(self.game.start().as_str()));
    }
}
