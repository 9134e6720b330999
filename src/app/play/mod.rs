//! Play: a game against the computer or a second person, the guided path, or the proof.

mod activity;
mod board;
mod game;
mod review;
mod route;
mod table;

use maud::Markup;

use super::context::Context;
use super::control::{Fold, Pick, PlayControl};
use super::parts::ui::Ui;
use crate::practice::game::{Difficulty, Game, Seat};
use crate::practice::route::{Part, Step};
use crate::progress::{Progress, Work, game_slot};
use crate::reading::link::{Key, Options};
use crate::solver::position::Clerk;
use crate::solver::tally::Tally;
use activity::Activity;
pub use activity::PlayRequest;
use route::Route;
use table::Table;

pub struct Play {
    /// None until Play is opened, as that may deal a game.
    activity: Option<Activity>,
    /// The seat for the next game.
    pub seat: Seat,
    /// The activity's game, as the record has it. It is kept because replaying a long one is slow.
    table: Option<Table>,
    pub route: Route,
}

impl Default for Play {
    fn default() -> Play {
        Play { activity: None, seat: Seat::As(Clerk::First), table: None, route: Route::default() }
    }
}

impl Play {
    pub fn has_opened(&self) -> bool {
        self.activity.is_some()
    }

    pub fn lacks_a_game(&self) -> bool {
        self.activity == Some(Activity::Unplayable)
    }

    /// The part of the route that is open, if one is.
    pub fn part(&self) -> Option<Part> {
        if let Some(Activity::Route(part)) = self.activity { Some(part) } else { None }
    }

    /// Sets the options that reopen this.
    pub fn describe(&self, options: &mut Options) {
        match &self.activity {
            Some(Activity::Game { tally, seat, .. }) => {
                options.set(Key::Tally, Some(tally.as_str()));
                options.set(Key::As, Some(seat.name()));
            }
            Some(Activity::Route(Part::Path)) => options.set(Key::Path, Some("")),
            Some(Activity::Route(Part::Proof)) => options.set(Key::Proof, Some("")),
            Some(Activity::Unplayable) | None => {}
        }
    }

    pub fn view(&self, ui: &Ui) -> Markup {
        match (&self.activity, &self.table) {
            (Some(Activity::Route(part)), table) => self.route.view(ui, *part, table.as_ref()),
            (_, Some(table)) => game::view(ui, table),
            (_, None) => game::unplayable(ui),
        }
    }

    /// Forgets what Play was showing, so that the next `open` follows its `request`.
    pub fn close(&mut self) {
        self.activity = None;
    }

    pub fn open(&mut self, request: Option<PlayRequest>, typed: Option<Tally>, cx: &mut Context) {
        match Activity::on_opening(self.activity.as_ref(), request, typed, self.seat, cx) {
            Some(activity) => self.go_to(activity, cx),
            None => self.deal(Difficulty::Easy, cx),
        }
        if cx.tally_box.text().trim().is_empty() {
            self.fill_the_box(cx);
        }
    }

    /// Opens `game`, unless one on the same tally and seat is under way.
    pub fn start(&mut self, game: Game, cx: &mut Context) {
        cx.close_fold(Fold::More);
        self.go_to(Activity::game(game.start().clone(), game.seat()), cx);
        let Some(table) = self.table.as_mut().filter(|table| !table.game.is_under_way()) else {
            return;
        };
        if table.game.winner().is_some() || !game.moves().is_empty() {
            table.replace(game, cx);
        }
    }

    fn go_to(&mut self, activity: Activity, cx: &mut Context) {
        if let Activity::Game { seat, .. } = activity {
            self.seat = seat;
        }
        self.activity = Some(activity);
        self.load_table(cx);
    }

    /// Makes the table hold the activity's game as the record now has it.
    pub fn load_table(&mut self, cx: &mut Context) {
        let progress = cx.progress();
        let Some((activity, slot)) =
            self.activity.as_ref().and_then(|activity| Some((activity, activity.slot(progress)?)))
        else {
            return self.table = None;
        };
        if self.table.as_ref().is_some_and(|table| table.slot == slot && table.is_current(progress))
        {
            return;
        }
        let is_new = progress.saved_game(&slot).is_none();
        self.table = activity.fresh_game(progress).map(|fresh| Table::load(fresh, slot, progress));
        // On the path the computer opens at random, so that a win takes the idea and not a digit
        // that a friend has passed on.
        if let Some(table) = &mut self.table
            && *activity == Activity::Route(Part::Path)
            && is_new
            && !table.game.moves().is_empty()
        {
            table.restart(cx);
        }
    }

    /// Two elements of one page may show the same tally, and each plays its own game on it.
    pub fn keep_own_game(&mut self, progress: &Progress) {
        if let (Some(Activity::Game { .. }), Some(table)) = (&self.activity, &mut self.table) {
            table.take_as_current(progress);
        }
    }

    fn deal(&mut self, level: Difficulty, cx: &mut Context) {
        let winner = self.seat.learner().unwrap_or_else(|| cx.rng.pick(&Clerk::BOTH));
        let tally = loop {
            let tally = level.deal(winner, &mut cx.rng);
            // Dealing a tally that has been played would replace that game.
            if cx.progress().saved_game(&game_slot(&tally, self.seat)).is_none() {
                break tally;
            }
        };
        self.go_to(Activity::game(tally, self.seat), cx);
        if let Some(table) = &mut self.table {
            table.level = Some(level);
            table.restart(cx);
        }
    }

    /// Plays the same kind of game from another seat.
    pub fn sit(&mut self, seat: Seat, cx: &mut Context) {
        self.seat = seat;
        match (&self.activity, self.table.as_ref().and_then(|table| table.level)) {
            (Some(Activity::Game { seat: before, .. }), _) if *before == seat => {}
            // A dealt tally can be won from one side only.
            (Some(Activity::Game { .. }), Some(level)) => self.deal(level, cx),
            (Some(Activity::Game { tally, .. }), None) => {
                self.go_to(Activity::game(tally.clone(), seat), cx)
            }
            _ => {}
        }
    }

    /// Puts the game's tally in the box, where the other views will find it.
    fn fill_the_box(&self, cx: &mut Context) {
        if let Some(Activity::Game { tally, .. }) = &self.activity {
            cx.tally_box.put(tally.as_str());
        }
    }

    fn step(&self, cx: &Context) -> Option<Step> {
        self.activity.as_ref()?.step(cx.progress())
    }

    pub fn fill_blank(&mut self, blank: usize, value: &str, cx: &mut Context) {
        if let Some(step) = self.step(cx) {
            self.route.fill_blank(step, blank, value, cx);
        }
    }

    /// After a move along the route. Whatever an earlier walk left at the new step is cleared.
    fn begin_step(&mut self, part: Part, cx: &mut Context) {
        self.route = Route::default();
        self.go_to(Activity::Route(part), cx);
        self.table.iter_mut().for_each(|table| table.restart(cx));
        if let Some(step) =
            self.step(cx).filter(|&step| cx.progress().work(step) != Work::default())
        {
            cx.store.edit().save_work(step, Work::default(), cx.now);
        }
    }

    pub fn press(&mut self, control: PlayControl, cx: &mut Context) {
        match (control, &mut self.table) {
            // These leave the focus where it is.
            (PlayControl::Pick(Pick::Digit(placed)), Some(table)) => {
                return table.place(placed, cx);
            }
            (PlayControl::Pick(pick), Some(table)) => return table.cursor.pick(pick, &table.game),
            (PlayControl::Undo, Some(table)) => return table.go_to(table.game.undo_point(), cx),
            (PlayControl::Route(control), _) => {
                let Some(step) = self.step(cx) else { return };
                return self.route.press(step, control, cx);
            }
            (PlayControl::Sit(seat), _) => {
                self.sit(seat, cx);
                return self.fill_the_box(cx);
            }

            (PlayControl::TryAgain, Some(table)) => {
                table.go_to(table.throw.map(|throw| throw.number), cx)
            }
            (PlayControl::Hint, Some(table)) => table.give_hint(),
            (PlayControl::Restart, Some(table)) => table.restart(cx),
            (PlayControl::PlayOut, Some(table)) => table.play_out(cx),
            (PlayControl::Typed, _) => {
                let Some(tally) = cx.tally_box.playable() else { return };
                self.go_to(Activity::game(tally.clone(), self.seat), cx);
            }
            (PlayControl::Deal(level), _) => {
                cx.close_fold(Fold::More);
                self.deal(level, cx);
                self.fill_the_box(cx);
            }
            (PlayControl::Resume(slot), _) => {
                let Some(game) = cx.progress().saved_game(&slot).and_then(|saved| saved.game())
                else {
                    return;
                };
                self.start(game, cx);
                self.fill_the_box(cx);
            }
            (PlayControl::Open(part), _) => {
                cx.close_fold(Fold::More);
                self.go_to(Activity::Route(part), cx);
                if part == Part::Proof {
                    cx.ask_for_the_rule();
                }
            }
            (PlayControl::Pass(passed), _) => {
                let Some(step) = self.step(cx) else { return };
                cx.store.edit().pass(step, passed, cx.now);
                if step >= Step::Worth {
                    cx.ask_for_the_rule();
                }
                self.begin_step(step.part(), cx);
            }
            (PlayControl::BackTo(step), _) => {
                cx.close_fold(Fold::More);
                cx.store.edit().go_back_to(step, cx.now);
                self.begin_step(step.part(), cx);
            }
            (_, None) => return,
        }
        cx.show_task("table");
    }
}
