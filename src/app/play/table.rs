//! One game on the table: its moves, and keeping it the same as the saved one.

use crate::app::Effect;
use crate::app::action::Aim;
use crate::app::parts::picker::{Cursor, Pick};
use crate::practice::game::{Game, Level, Placed, Throw, best_moves, taught_move};
use crate::progress::{Progress, SavedGame, Stamp, Store, Time};
use crate::reading::link::View;
use crate::solver::dice::Dice;
use crate::solver::position::Move;

pub struct Table {
    pub game: Game,
    /// Where it is saved.
    pub slot: String,
    /// If it was dealt.
    pub level: Option<Level>,
    pub cursor: Cursor,
    pub hint: Option<Move>,
    /// How often a hint has been asked for since the last move.
    pub hints_asked: usize,
    /// Once the game is over.
    pub throw: Option<Throw>,
    /// The version of the saved game that this one has seen, if there is one.
    seen: Option<Stamp>,
}

impl Table {
    /// A game that is on screen, but not yet saved. The computer moves, if it is its turn.
    pub fn lay(mut game: Game, slot: String, level: Option<Level>, dice: &mut Dice) -> Table {
        game.reply(dice);
        let (cursor, hint, hints_asked, throw, seen) = Default::default();
        let mut table = Table { game, slot, level, cursor, hint, hints_asked, throw, seen };
        table.moved();
        table
    }

    /// The game that is saved in `slot`, if that began as `fresh` does; or else `fresh`.
    ///
    /// Looking at a game saves nothing. So that a reload still finds the computer's opening move,
    /// that is rolled from the tally.
    pub fn resume(fresh: Game, slot: String, progress: &Progress) -> Table {
        let saved = progress.saved_game(&slot);
        let is_same = |game: &Game| game.start() == fresh.start() && game.seat() == fresh.seat();
        let mut dice = Dice::named(&slot);
        let game = saved.and_then(SavedGame::game).filter(is_same).unwrap_or(fresh);
        let seen = progress.game_version(&slot);
        let table = Table::lay(game, slot, saved.and_then(|saved| saved.level), &mut dice);
        Table { seen, ..table }
    }

    /// The game before any move.
    pub fn fresh(&self) -> Game {
        Game::new(self.game.start().clone(), self.game.seat())
    }

    pub fn aim(&self) -> Aim {
        Aim::of(&(&self.slot, self.game.moves().len(), self.game.moves().last()))
    }

    /// Whether someone else has saved this game, or erased it, since it was last looked at.
    pub fn is_behind(&mut self, progress: &Progress) -> bool {
        let version = progress.game_version(&self.slot);
        std::mem::replace(&mut self.seen, version) != version
    }

    pub fn save(&mut self, store: &mut Store, now: Time) {
        store.edit().save_game(&self.slot, &self.game, self.level, now);
        self.is_behind(store.progress());
    }

    /// Starts again. If the computer opens, it does so differently.
    pub fn restart(&mut self, store: &mut Store, dice: &mut Dice, now: Time) {
        let opening = |game: &Game| game.moves().first().map(|placed| placed.digit);
        let before = opening(&self.game);
        // Where only one opening wins, it comes again after these tries.
        for _ in 0..5 {
            *self = Table::lay(self.fresh(), std::mem::take(&mut self.slot), self.level, dice);
            if opening(&self.game).is_none_or(|digit| Some(digit) != before) {
                break;
            }
        }
        self.save(store, now);
    }

    pub fn place(
        &mut self,
        placed: Placed,
        store: &mut Store,
        dice: &mut Dice,
        now: Time,
        effects: &mut Vec<Effect>,
    ) {
        if self.game.play(placed) {
            self.game.reply(dice);
            self.finish_move(store, now, effects);
        }
    }

    pub fn play_out(&mut self, store: &mut Store, now: Time, effects: &mut Vec<Effect>) {
        if self.game.winner().is_none() {
            self.game.play_out();
            self.finish_move(store, now, effects);
        }
    }

    /// Undo and redo.
    pub fn go_to(&mut self, played: usize, store: &mut Store, now: Time) {
        self.game.go_to(played);
        self.moved();
        self.save(store, now);
    }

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

    fn moved(&mut self) {
        (self.hint, self.hints_asked) = (None, 0);
        self.throw = self.game.winner().and_then(|_| self.game.throw());
        self.cursor.show_marks(&self.game);
    }

    fn finish_move(&mut self, store: &mut Store, now: Time, effects: &mut Vec<Effect>) {
        self.moved();
        self.save(store, now);
        let Some(winner) = self.game.winner() else { return };
        store.edit().end_game(&self.slot, &self.game, now);
        // Between two people, somebody always succeeds.
        let success = self.game.seat().learner().is_none_or(|learner| learner == winner);
        let tally = Some(self.game.start().as_str().to_owned());
        effects.push(Effect::Announce { view: View::Play, success, tally });
    }
}
