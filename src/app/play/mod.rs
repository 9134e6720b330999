//! The Play view. It shows one of three activities: a game against the computer or a second person,
//! the guided path (a series of games that lead to the rule for who wins), or the interactive proof
//! of that rule.

mod active_game;
mod activity;
mod board;
mod game;
mod review;
mod route;

use fair_tally::{Clerk, Tally};
use fair_tally_practice::game::{Difficulty, Game, Seat};
use fair_tally_practice::route::{Part, Step};
use fair_tally_progress::{Passed, Progress, StepInput, game_slot};
use fair_tally_reading::link::{Key, Options};
use maud::Markup;

use super::context::Context;
use super::control::{Fold, Pick, PlayControl};
use super::parts::ui::Ui;
use active_game::ActiveGame;
use activity::Activity;
pub use activity::PlayRequest;
use route::{RouteView, what_if};

pub struct Play {
    /// What the view shows. This is `None` until the view is first opened, because choosing an
    /// activity may generate a game.
    activity: Option<Activity>,
    /// Which clerk the learner will play in the next game, or both clerks in a two-player game.
    pub seat: Seat,
    /// The game on screen, cached here. The saved progress holds only the tally and the moves, and
    /// replaying a long game on every render would be slow.
    active: Option<ActiveGame>,
    pub route: RouteView,
}

impl Default for Play {
    fn default() -> Play {
        Play {
            activity: None,
            seat: Seat::As(Clerk::First),
            active: None,
            route: RouteView::default(),
        }
    }
}

impl Play {
    pub fn has_opened(&self) -> bool {
        self.activity.is_some()
    }

    pub fn lacks_a_game(&self) -> bool {
        self.activity == Some(Activity::Unplayable)
    }

    /// Says which of the guided path and the proof is open. Returns `None` if neither is.
    pub fn part(&self) -> Option<Part> {
        if let Some(Activity::Route(part)) = self.activity { Some(part) } else { None }
    }

    /// Writes into `options` the values that make a link reopen the current activity.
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
        match (&self.activity, &self.active) {
            (Some(Activity::Route(part)), active) => self.route.view(ui, *part, active.as_ref()),
            (_, Some(active)) => game::view(ui, active),
            (_, None) => game::unplayable(ui),
        }
    }

    /// Forgets the game, guided path or proof that the view is showing. Call this before
    /// `Play::open` to make its `request` argument take effect, because `open` otherwise prefers
    /// what is already showing.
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

    /// Opens `game`. If the learner has an unfinished game on the same tally, as the same clerk,
    /// that game is resumed instead.
    pub fn start(&mut self, game: Game, cx: &mut Context) {
        cx.close_fold(Fold::More);
        self.go_to(Activity::game(game.start().clone(), game.seat()), cx);
        let Some(active) = self.active.as_mut().filter(|active| !active.game.is_under_way()) else {
            return;
        };
        if active.game.winner().is_some() || !game.moves().is_empty() {
            active.replace(game, cx);
        }
    }

    pub fn open_what_if(&mut self, cx: &mut Context) {
        cx.ask_for_the_rule();
        what_if::start(cx);
        self.go_to(Activity::Route(Part::Proof), cx);
        cx.show_task("table");
    }

    fn go_to(&mut self, activity: Activity, cx: &mut Context) {
        if let Activity::Game { seat, .. } = activity {
            self.seat = seat;
        }
        self.activity = Some(activity);
        self.load_game(cx);
    }

    /// Reloads the cached game, `active`, from the saved progress, if the view should now show a
    /// different game or the saved copy has changed.
    pub fn load_game(&mut self, cx: &mut Context) {
        let progress = cx.progress();
        let Some((activity, slot)) =
            self.activity.as_ref().and_then(|activity| Some((activity, activity.slot(progress)?)))
        else {
            self.active = None;
            return;
        };
        if self
            .active
            .as_ref()
            .is_some_and(|active| active.slot == slot && active.is_current(progress))
        {
            return;
        }
        let is_new = progress.saved_game(&slot).is_none();
        self.active =
            activity.fresh_game(progress).map(|fresh| ActiveGame::load(fresh, slot, progress));
        // If the computer begins a new guided game, restart the game to make that first move
        // random. `ActiveGame::load` gives every learner the same first move, so a learner could
        // otherwise win by copying someone else's reply.
        if let Some(active) = &mut self.active
            && *activity == Activity::Route(Part::Path)
            && is_new
            && !active.game.moves().is_empty()
        {
            active.restart(cx);
        }
    }

    /// Keeps the game on screen as it is, even if its saved copy has changed. Call this when
    /// another `<fair-tally>` element on the same page has saved. If both elements are playing the
    /// same tally, the other element's moves would otherwise appear in this one.
    pub fn keep_own_game(&mut self, progress: &Progress) {
        if let (Some(Activity::Game { .. }), Some(active)) = (&self.activity, &mut self.active) {
            active.take_as_current(progress);
        }
    }

    fn deal(&mut self, difficulty: Difficulty, cx: &mut Context) {
        let winner = self.seat.learner().unwrap_or_else(|| cx.rng.pick(&Clerk::BOTH));
        let tally = loop {
            let tally = difficulty.deal(winner, &mut cx.rng);
            // Try again if there is already a saved game on this tally for this clerk, because the
            // new game would overwrite that saved game.
            if cx.progress().saved_game(&game_slot(&tally, self.seat)).is_none() {
                break tally;
            }
        };
        self.go_to(Activity::game(tally, self.seat), cx);
        if let Some(active) = &mut self.active {
            active.difficulty = Some(difficulty);
            active.restart(cx);
        }
    }

    /// Changes which clerk the learner plays.
    pub fn sit(&mut self, seat: Seat, cx: &mut Context) {
        self.seat = seat;
        match (&self.activity, self.active.as_ref().and_then(|active| active.difficulty)) {
            (Some(Activity::Game { seat: before, .. }), _) if *before == seat => {}
            // The tally was generated so that the learner's clerk can win. After a change of clerk,
            // the learner needs a new tally that their new clerk can win.
            (Some(Activity::Game { .. }), Some(difficulty)) => self.deal(difficulty, cx),
            (Some(Activity::Game { tally, .. }), None) => {
                self.go_to(Activity::game(tally.clone(), seat), cx)
            }
            _ => {}
        }
    }

    /// Copies the game's tally into the tally box, so that the Solve and Code views can use it.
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

    /// Opens the learner's current step in the guided path or the proof. Any moves or answers from
    /// an earlier visit to that step are cleared.
    fn begin_step(&mut self, part: Part, cx: &mut Context) {
        self.route = RouteView::default();
        self.go_to(Activity::Route(part), cx);
        if let Some(active) = &mut self.active {
            active.restart(cx);
        }
        if let Some(step) =
            self.step(cx).filter(|&step| cx.progress().step_input(step) != StepInput::default())
        {
            cx.store.edit().save_step_input(step, StepInput::default(), cx.now);
        }
    }

    pub fn press(&mut self, control: PlayControl, cx: &mut Context) {
        // Most controls bring up a new game or question, and the focus then moves to that game or
        // question. The controls listed here leave the focus alone, or move it themselves.
        let keeps_focus = matches!(
            control,
            PlayControl::Pick(_)
                | PlayControl::Undo
                | PlayControl::Route(_)
                | PlayControl::WhatIf(_)
                | PlayControl::ShowAnswer
                | PlayControl::Sit(_)
        );
        match (control, &mut self.active) {
            (PlayControl::Pick(Pick::Digit(placed)), Some(active)) => active.place(placed, cx),
            (PlayControl::Pick(pick), Some(active)) => active.cursor.pick(pick, &active.game),
            (PlayControl::Undo, Some(active)) => active.go_to(active.game.undo_point(), cx),
            (PlayControl::WhatIf(control), _) => what_if::press(control, cx),
            (PlayControl::ShowAnswer, _) => self.route.show_answer(cx),
            (PlayControl::Route(control), _) => {
                let Some(step) = self.step(cx) else { return };
                self.route.press(step, control, cx);
            }
            (PlayControl::Sit(seat), _) => {
                self.sit(seat, cx);
                self.fill_the_box(cx);
            }
            (PlayControl::TryAgain, Some(active)) => {
                active.go_to(active.blunder.map(|blunder| blunder.number), cx)
            }
            (PlayControl::Hint, Some(active)) => active.give_hint(),
            (PlayControl::Restart, Some(active)) => active.restart(cx),
            (PlayControl::PlayOut, Some(active)) => active.play_out(cx),
            (PlayControl::Typed, _) => {
                let Some(tally) = cx.tally_box.playable() else { return };
                self.go_to(Activity::game(tally.clone(), self.seat), cx);
            }
            (PlayControl::Deal(difficulty), _) => {
                cx.close_fold(Fold::More);
                self.deal(difficulty, cx);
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
                    what_if::close(cx);
                }
            }
            (PlayControl::Pass(passed), _) => {
                let Some(step) = self.step(cx) else { return };
                cx.store.edit().pass(step, passed, cx.now);
                if step >= Step::Worth {
                    cx.ask_for_the_rule();
                }
                self.begin_step(step.part(), cx);
                if (step, passed) == (Step::Worth, Passed::Skipped) {
                    // The learner gave up on finding what a mark counts as, and pressed "Tell me".
                    // The next step's hint states the rule, so we show that hint at once.
                    self.route.show_next_hint();
                }
            }
            (PlayControl::BackTo(step), _) => {
                cx.close_fold(Fold::More);
                cx.store.edit().go_back_to(step, cx.now);
                self.begin_step(step.part(), cx);
            }
            (PlayControl::BackToSkipped(part), _) => {
                cx.store.edit().go_back_to_skipped(part, cx.now);
                self.begin_step(part, cx);
            }
            (_, None) => return,
        }
        if !keeps_focus {
            cx.show_task("table");
        }
    }
}
