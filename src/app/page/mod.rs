//! Holds the views, and takes each action to the one that it belongs to.

mod destination;
mod files;
mod frame;
mod navigation;
mod pressing;
mod route;
mod stages;

pub use files::MAX_FILE_BYTES;
pub use navigation::Address;

use destination::Destination;

use super::action::{Action, Field, Writer};
use super::code::Code;
use super::context::Context;
use super::control::{BoardPage, CodeControl, Control, PlayControl, RouteControl};
use super::drill::Drill;
use super::effect::Effect;
use super::environment::Environment;
use super::gesture::DoublePresses;
use super::lesson::Lesson;
use super::offline::Offline;
use super::panels::Panels;
use super::play::Play;
use super::solve::Solve;
use super::tally_box::TallyBox;
use crate::progress::{Day, Progress, Store, Stored, Time};
use crate::reading::link::{Key, Options, View};
use crate::solver::rng::Rng;

pub struct App {
    cx: Context,
    /// The key that the context's store belongs to.
    storage_key: String,
    view: View,
    solve: Solve,
    play: Play,
    drill: Drill,
    code: Code,
    lesson: Lesson,
    panels: Panels,
    offline: Offline,
    double_presses: DoublePresses,
}

impl App {
    /// `stored` is what [`Options::storage_key`] holds. The effects are the first to carry out.
    pub fn start(
        environment: Environment,
        options: Options,
        stored: Stored,
        seed: u64,
        now: Time,
    ) -> (App, Vec<Effect>) {
        let mut rng = Rng::new(seed);
        let cx = Context {
            environment,
            options: options.clone(),
            store: Store::open(stored, rng.wide_seed(), now),
            rng,
            now,
            effects: Vec::new(),
            tally_box: TallyBox::default(),
            open_folds: Vec::new(),
            board_page: BoardPage::default(),
            copied: None,
        };
        let mut app = App {
            storage_key: options.storage_key(),
            view: options.view(),
            solve: Solve::default(),
            play: Play::default(),
            drill: Drill::new(now.today()),
            code: Code::new(&cx),
            lesson: Lesson::default(),
            panels: Panels::default(),
            offline: Offline::default(),
            double_presses: DoublePresses::default(),
            cx,
        };
        app.go_to(Destination::from_options(&options), options);
        let effects = app.finish_action();
        (app, effects)
    }

    pub fn update(&mut self, action: Action, now: Time) -> Vec<Effect> {
        self.cx.now = now;
        self.act(action);
        self.finish_action()
    }

    pub fn progress(&self) -> &Progress {
        self.cx.progress()
    }

    /// The learner's date at the last action.
    pub fn today(&self) -> Day {
        self.cx.today()
    }

    pub fn storage_key(&self) -> &str {
        &self.storage_key
    }

    /// What each text area should hold. Markup leaves it out, as it may be a million characters.
    pub fn texts(&self) -> [(Field, &str); 3] {
        [
            (Field::Tally, self.typed()),
            (Field::List, self.panels.share.list()),
            (Field::ResultLine, ""),
        ]
    }

    pub fn typed(&self) -> &str {
        self.cx.tally_box.text()
    }

    fn act(&mut self, action: Action) {
        let cx = &mut self.cx;
        match action {
            Action::Press(control, gesture) => {
                if !self.double_presses.is_second_half(&control, gesture, cx.now.ms) {
                    cx.copied = None;
                    self.press(control);
                }
            }
            Action::Tab => self.double_presses.interrupt(),
            // The slider appears where "Why?" was, under the second half of a double press.
            Action::Input(Field::Step, _) if self.double_presses.is_expected(cx.now.ms) => {}
            Action::Input(field, text) => self.input(field, text),
            Action::Paste(text) => {
                cx.tally_box.type_in(text);
                cx.finish_typing();
            }
            Action::TooLong => cx.tally_box.refuse_as_too_long(),
            Action::Enter(field) => self.enter(field),
            Action::Blur => cx.finish_typing(),
            Action::File(arrival, name, text) => self.take_file(arrival, &name, text),
            Action::Attribute(key, value) => {
                let mut options = cx.options.clone();
                options.set(key, value.as_deref());
                self.change_option(key, options);
            }
            Action::Follow(link) => self.follow(&link),
            Action::Stored(key, stored, writer) => self.take_stored(key, stored, writer),
            Action::Overwritten(text) => cx.store.rescue(&text, cx.now),
            Action::Saving(stored) => {
                cx.effects.extend(cx.store.text_to_save(stored, cx.now).map(Effect::Write));
            }
            Action::Saved(saved) => cx.store.saved(saved),
            Action::Leave => self.leave(),
            // The new date is all that it brings.
            Action::NewDay => {}
            Action::Tick => {
                self.solve.tick(cx);
                self.play.route.tick(cx);
            }
            Action::Copied(copied) => cx.copied = cx.copied.map(|(what, _)| (what, Some(copied))),
            Action::Python(python) => self.code.python = python,
            Action::Judged(outcome) => {
                self.code.take(outcome, cx);
                cx.effects.extend(
                    (self.view == View::Code).then(|| Effect::Reveal(self.code.answer_id())),
                );
            }
            Action::Offline(readiness, release) => self.offline.state = Some((readiness, release)),
            Action::PythonCopy(copy) => self.offline.python_copy = copy,
            Action::Protection(answer) => self.panels.progress.protection = Some(answer),
        }
    }

    fn input(&mut self, field: Field, text: String) {
        self.double_presses.interrupt();
        self.cx.copied = None;
        match field {
            Field::Tally => self.cx.tally_box.type_in(text),
            Field::Step => self.solve.go_to_step(&text),
            Field::Worth => self.play.route.type_worth(&text),
            Field::Blank(blank) => self.play.fill_blank(blank, &text, &mut self.cx),
            Field::Editor => self.code.edit(text, &mut self.cx),
            Field::ResultLine => self.code.check(text, &mut self.cx),
            Field::List => self.panels.share.type_list(text),
        }
    }

    fn enter(&mut self, field: Field) {
        match field {
            Field::Tally => {
                self.cx.finish_typing();
                match self.view {
                    View::Play => self.press(Control::Play(PlayControl::Typed)),
                    View::Code if self.cx.tally_box.tally().is_some() => {
                        self.press(Control::Code(CodeControl::Run))
                    }
                    _ => {}
                }
            }
            Field::Worth => self.press(Control::Play(PlayControl::Route(RouteControl::TryWorth))),
            Field::Editor => self.press(Control::Code(CodeControl::Run)),
            Field::Step | Field::Blank(_) | Field::ResultLine | Field::List => {}
        }
    }

    fn leave(&mut self) {
        let cx = &mut self.cx;
        if cx.tally_box.is_being_typed() && cx.tally_box.reading().is_ok() {
            cx.finish_typing();
        }
        if self.view == View::Code {
            self.code.keep_language(cx);
        }
        self.drill.turn_to(cx.today());
        // Storage that has refused may have room by now.
        cx.effects.extend(cx.store.is_unsaved().then_some(Effect::Save));
    }

    fn take_stored(&mut self, key: String, stored: Stored, writer: Writer) {
        let cx = &mut self.cx;
        if key == self.storage_key {
            cx.store.refresh(stored, cx.now);
            if writer == Writer::Neighbour {
                self.play.keep_own_game(cx.progress());
            }
        } else if key == cx.options.storage_key() {
            (cx.store, self.storage_key) = (Store::open(stored, cx.rng.wide_seed(), cx.now), key);
            self.forget_the_record();
            self.play = Play::default();
            self.change_option(Key::As, self.cx.options.clone());
        }
    }

    /// For when the record has been erased, or is another one: none of the old may stay on screen.
    fn forget_the_record(&mut self) {
        self.code.start_afresh(&mut self.cx);
        self.drill.start_afresh();
    }

    /// Brings the views into line with whatever has changed, and gives the action's effects.
    fn finish_action(&mut self) -> Vec<Effect> {
        let cx = &mut self.cx;
        self.solve.close_stale_steps(self.view, cx);
        self.play.load_game(cx);
        if self.view != View::Drill || !self.drill.shows_a_question(cx.progress()) {
            self.drill.turn_to(cx.today());
        }
        // Before all else, in case a run of the learner's code takes the tab down with it.
        if cx.store.take_news() {
            cx.effects.insert(0, Effect::Save);
        }
        // After something that the learner did, never out of the blue or in the middle of the path.
        let has_result = cx.effects.iter().any(|effect| matches!(effect, Effect::Announce { .. }));
        if has_result && !(self.view == View::Play && self.play.part().is_some()) {
            self.panels.progress.seek_protection(cx);
        }
        std::mem::take(&mut cx.effects)
    }
}
