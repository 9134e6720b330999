//! Play: a game against the computer or a second person, or the guided path.
//!
//! This file decides which game is on the table. `table.rs` plays it.

mod path;
mod review;
mod table;
mod view;

use super::action::Aim;
use super::parts::picker::Pick;
use super::tally_box::TallyBox;
use super::{Effect, Writer};
use crate::practice::game::{Game, Level, Seat};
use crate::practice::path::{STEPS, Stage};
use crate::progress::{Progress, Store, Time, game_slot, path_slot};
use crate::reading::link::{Key, Options};
use crate::solver::dice::Dice;
use crate::solver::position::Clerk;
use crate::solver::tally::Tally;
use path::Path;
use table::Table;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Pick(Pick),
    /// Undo, redo or "try again from here": how many moves should stand.
    GoTo(usize),
    Restart,
    Hint,
    PlayOut,
    Sit(Seat),
    Deal(Level),
    /// Starts on what is in the tally box.
    Typed,
    /// Reopens the unfinished game in this slot.
    Resume(String),
    /// Goes to this stage of the guided path.
    Walk(Stage),
    TryWorth,
}

impl Control {
    pub fn is_stepper(&self) -> bool {
        matches!(self, Control::GoTo(_) | Control::Pick(Pick::Page(..) | Pick::Mark(_)))
    }

    /// A key of the pad looks the same whichever mark it writes on, and so does Skip at each stage.
    pub fn is_like(&self, other: &Control) -> bool {
        match (self, other) {
            (Control::Pick(Pick::Digit(one)), Control::Pick(Pick::Digit(other))) => {
                one.digit == other.digit
            }
            (Control::Walk(_), Control::Walk(_)) => true,
            _ => self == other,
        }
    }

    pub fn leaves_the_game(&self) -> bool {
        matches!(self, Control::Deal(_) | Control::Resume(_) | Control::Walk(_))
    }
}

/// Why Play is being opened.
pub enum Wish {
    /// Whatever was being played.
    CarryOn,
    /// The same if that is under way, or else the tally in the box.
    CarryOnOrTyped,
    /// A link's tally, which is in the box, as it was left.
    Linked(Option<Seat>),
    /// Whatever was being played, from this seat.
    Seated(Option<Seat>),
    /// The tally in the box, from its start unless it is under way.
    Afresh(Option<Seat>),
    /// A drill question's game, which may have a move in it.
    Question(Box<Game>),
    Path,
}

enum Scene {
    /// Play has not been entered yet.
    Nothing,
    /// A link named a tally that can't be played. The box says why.
    NoGame,
    Game(Table),
    Path(Path),
}

pub struct Play {
    scene: Scene,
    /// The seat for the next game.
    seat: Seat,
}

impl Play {
    pub fn new(seat: Option<Seat>) -> Play {
        Play { scene: Scene::Nothing, seat: seat.unwrap_or(Seat::As(Clerk::First)) }
    }

    pub fn lacks_a_game(&self) -> bool {
        matches!(self.scene, Scene::NoGame)
    }

    pub fn is_on_the_path(&self) -> bool {
        matches!(self.scene, Scene::Path(_))
    }

    pub fn aim(&self) -> Aim {
        match &self.scene {
            Scene::Nothing | Scene::NoGame => Aim::default(),
            Scene::Game(table) => table.aim(),
            Scene::Path(path) => path.aim(),
        }
    }

    /// Sets the options that reopen this.
    pub fn describe(&self, options: &mut Options) {
        match &self.scene {
            Scene::Nothing | Scene::NoGame => {}
            Scene::Game(Table { game, .. }) => {
                options.set(Key::Tally, Some(game.start().as_str()));
                options.set(Key::As, Some(game.seat().name()));
            }
            Scene::Path(_) => options.set(Key::Path, Some("")),
        }
    }

    pub fn enter(
        &mut self,
        wish: Wish,
        tally_box: &mut TallyBox,
        store: &mut Store,
        dice: &mut Dice,
        now: Time,
    ) {
        let typed = tally_box.playable().cloned();
        match wish {
            Wish::Path => self.scene = Scene::Path(Path::open(store, dice, now)),
            Wish::Question(game) => {
                let slot = game_slot(game.start(), game.seat());
                let mut table = Table::resume((*game).clone(), slot.clone(), store.progress());
                if !table.game.is_under_way() {
                    table = Table::lay(*game, slot, None, dice);
                    table.save(store, now);
                }
                self.show(table);
                self.fill(tally_box);
            }
            Wish::Linked(seat) | Wish::Afresh(seat) => {
                self.seat = seat.unwrap_or(self.seat);
                let Some(tally) = typed else { return self.scene = Scene::NoGame };
                self.open(tally, store.progress());
                if let (Wish::Afresh(_), Scene::Game(table)) = (wish, &mut self.scene)
                    && table.game.winner().is_some()
                {
                    table.restart(store, dice, now);
                }
                return;
            }
            Wish::Seated(seat) => {
                let seat = seat.unwrap_or(self.seat);
                self.seat = seat;
                self.carry_on(typed, store, dice, now);
                self.sit(seat, store, dice, now);
            }
            Wish::CarryOn => self.carry_on(None, store, dice, now),
            Wish::CarryOnOrTyped => self.carry_on(typed, store, dice, now),
        }
        if tally_box.text().trim().is_empty() {
            self.fill(tally_box);
        }
    }

    fn carry_on(&mut self, typed: Option<Tally>, store: &mut Store, dice: &mut Dice, now: Time) {
        if let Scene::Nothing | Scene::NoGame = self.scene {
            let progress = store.progress();
            let latest = progress.saved_games().next();
            let is_on_the_path = |slot| STEPS.into_iter().any(|step| path_slot(step) == slot);
            match latest.filter(|(_, saved)| typed.is_none() || saved.is_under_way) {
                Some((slot, _))
                    if is_on_the_path(slot) && progress.path_stage() != Stage::Found =>
                {
                    self.scene = Scene::Path(Path::open(store, dice, now));
                }
                Some((slot, _)) if is_on_the_path(slot) => {}
                // A game that ended on another day is done with.
                Some((slot, saved)) if saved.is_under_way || saved.day == now.today() => {
                    self.reopen(slot, progress);
                }
                _ => {}
            }
        }
        match (&self.scene, typed) {
            (Scene::Path(path), _) if !path.is_done() => {}
            (Scene::Game(table), _) if table.game.is_under_way() => {}
            (_, Some(tally)) => self.open(tally, store.progress()),
            (Scene::Game(_), None) => {}
            (_, None) => self.deal(Level::Easy, store, dice, now),
        }
    }

    fn show(&mut self, table: Table) {
        self.seat = table.game.seat();
        self.scene = Scene::Game(table);
    }

    /// Opens this tally's game as it was left, unless it is on the table already.
    fn open(&mut self, tally: Tally, progress: &Progress) {
        let slot = game_slot(&tally, self.seat);
        if !matches!(&self.scene, Scene::Game(table) if table.slot == slot) {
            self.show(Table::resume(Game::new(tally, self.seat), slot, progress));
        }
    }

    fn reopen(&mut self, slot: &str, progress: &Progress) {
        if let Some(game) = progress.saved_game(slot).and_then(|saved| saved.game()) {
            self.show(Table::resume(game, slot.to_owned(), progress));
        }
    }

    fn deal(&mut self, level: Level, store: &mut Store, dice: &mut Dice, now: Time) {
        let winner = self.seat.learner().unwrap_or_else(|| dice.pick(&Clerk::BOTH));
        let (tally, slot) = loop {
            let tally = level.deal(winner, dice);
            let slot = game_slot(&tally, self.seat);
            // Dealing a tally that has been played would replace that game.
            if store.progress().saved_game(&slot).is_none() {
                break (tally, slot);
            }
        };
        let mut table = Table::lay(Game::new(tally, self.seat), slot, Some(level), dice);
        table.save(store, now);
        self.show(table);
    }

    fn sit(&mut self, seat: Seat, store: &mut Store, dice: &mut Dice, now: Time) {
        self.seat = seat;
        match &self.scene {
            Scene::Game(table) if table.game.seat() == seat => {}
            // A dealt tally can be won from one side only.
            Scene::Game(Table { level: Some(level), .. }) => self.deal(*level, store, dice, now),
            Scene::Game(table) => self.open(table.game.start().clone(), store.progress()),
            Scene::Nothing | Scene::NoGame | Scene::Path(_) => {}
        }
    }

    /// Puts the game's tally in the box, where the other views will find it.
    fn fill(&self, tally_box: &mut TallyBox) {
        if let Scene::Game(table) = &self.scene {
            tally_box.put(table.game.start().as_str());
        }
    }

    /// Takes up what another tab has played in this same game, or a reset has erased.
    pub fn catch_up(&mut self, writer: Writer, store: &mut Store, dice: &mut Dice, now: Time) {
        match &mut self.scene {
            Scene::Nothing | Scene::NoGame => {}
            Scene::Game(table) => {
                if table.is_behind(store.progress()) && writer == Writer::AnotherTab {
                    *table = Table::resume(table.fresh(), table.slot.clone(), store.progress());
                }
            }
            Scene::Path(path) => path.catch_up(store, dice, now),
        }
    }

    pub fn type_worth(&mut self, text: &str) {
        if let Scene::Path(path) = &mut self.scene {
            path.type_worth(text);
        }
    }

    pub fn press(
        &mut self,
        control: Control,
        tally_box: &mut TallyBox,
        store: &mut Store,
        dice: &mut Dice,
        now: Time,
        effects: &mut Vec<Effect>,
    ) {
        let table = match &mut self.scene {
            Scene::Game(table) => Some(table),
            Scene::Path(path) => path.table.as_mut(),
            Scene::Nothing | Scene::NoGame => None,
        };
        match (control, table) {
            // These leave the focus where it is, unless they take away what has it.
            (Control::Pick(Pick::Digit(placed)), Some(table)) => {
                return table.place(placed, store, dice, now, effects);
            }
            (Control::Pick(pick), Some(table)) => return table.cursor.pick(pick, &table.game),
            (Control::GoTo(played), Some(table)) => return table.go_to(played, store, now),
            (Control::Hint, Some(table)) => table.give_hint(),
            (Control::Restart, Some(table)) => table.restart(store, dice, now),
            (Control::PlayOut, Some(table)) => table.play_out(store, now, effects),
            (Control::Pick(_) | Control::GoTo(_) | Control::Hint, None) => return,
            (Control::Restart | Control::PlayOut, None) => return,
            (Control::Sit(seat), _) => {
                self.sit(seat, store, dice, now);
                return self.fill(tally_box);
            }
            (Control::Deal(level), _) => {
                self.deal(level, store, dice, now);
                self.fill(tally_box);
            }
            (Control::Typed, _) => match tally_box.playable() {
                Some(tally) => self.open(tally.clone(), store.progress()),
                None => return,
            },
            (Control::Resume(slot), _) => {
                self.reopen(&slot, store.progress());
                self.fill(tally_box);
            }
            (Control::Walk(stage), _) => {
                self.scene = Scene::Path(Path::walk(stage, store, dice, now))
            }
            (Control::TryWorth, _) => {
                let Scene::Path(path) = &mut self.scene else { return };
                return path.try_worth(store, dice, now);
            }
        }
        effects.extend([Effect::FocusHome, Effect::Reveal("table")]);
    }
}
