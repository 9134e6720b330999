//! [`App`] owns the four views (Solve, Play, Drill and Code), and passes each action to the view
//! that handles it.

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
use fair_tally_judge::Python;
use fair_tally_practice::rng::Rng;
use fair_tally_progress::{Day, Progress, Store, Stored, Time};
use fair_tally_reading::link::{Key, Options, View};

use super::action::{Action, Field, PythonCopy, Readiness, Release, Writer};
use super::code::Code;
use super::context::Context;
use super::control::{BoardPage, CodeControl, Control, PlayControl, RouteControl};
use super::drill::Drill;
use super::effect::Effect;
use super::environment::Environment;
use super::gesture::DoublePresses;
use super::lesson::Lesson;
use super::offline::{AtStake, Offline};
use super::panels::Panels;
use super::play::Play;
use super::solve::Solve;
use super::tally_box::TallyBox;

pub struct App {
    cx: Context,
    /// The `localStorage` key that `cx.store` was read from. When the `storage-key` option changes,
    /// this field keeps the old key until the progress under the new key has been read.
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
    /// Creates the app, and returns it with the effects to run at startup. `stored` is the value in
    /// `localStorage` under [`Options::storage_key`].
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
            protection: None,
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

    /// Returns the learner's local date at the time of the last action.
    pub fn today(&self) -> Day {
        self.cx.today()
    }

    pub fn storage_key(&self) -> &str {
        &self.storage_key
    }

    /// Returns the value that each `<textarea>` should have. These values are kept out of the
    /// markup, because a tally of a million characters would make every render slow.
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

    /// Whether the browser should ask the learner before they leave the page. In someone else's
    /// page, only unsaved code is worth that interruption.
    pub fn should_confirm_leaving(&self) -> bool {
        if self.cx.environment.is_own_tab() {
            self.has_unsaved_work()
        } else {
            self.code.is_unsaved(&self.cx)
        }
    }

    fn has_unsaved_work(&self) -> bool {
        self.cx.store.is_unsaved() || self.code.is_unsaved(&self.cx)
    }

    fn at_stake_in_a_reload(&self) -> Option<AtStake> {
        let is_downloading = matches!(self.code.python, Python::Loading { .. })
            || matches!(self.offline.python_copy, PythonCopy::Coming { .. });
        if self.has_unsaved_work() {
            Some(AtStake::UnsavedWork)
        } else if self.panels.share.has_a_typed_list() {
            Some(AtStake::ClassList)
        } else if self.code.is_running() {
            Some(AtStake::Run)
        } else {
            is_downloading.then_some(AtStake::Download)
        }
    }

    /// If another tab has just replaced this tab's build, this tab reloads too. But if a reload
    /// would cost the learner something, it waits for them to press Reload.
    fn note_offline(&mut self, readiness: Readiness, release: Release) {
        let before = self.offline.state.replace((readiness, release));
        let is_news = before.is_none_or(|(_, before)| before != release);
        if release == Release::Replaced && is_news && self.at_stake_in_a_reload().is_none() {
            self.cx.effects.push(Effect::Reload);
        }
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
            // Ignore input from the explanation's slider just after a click. Clicking "Why?" puts
            // that slider where the button was, so the second click of a double click would move
            // the slider.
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
            Action::ShownOrHidden => self.synchronise(),
            // There is nothing to do here. `update` has already stored the new time, and
            // `finish_action` moves the drill on to the new day.
            Action::NewDay => {}
            Action::Tick => {
                self.solve.tick(cx);
                self.play.route.tick(cx);
            }
            Action::Copied(copied) => cx.copied = cx.copied.map(|(what, _)| (what, Some(copied))),
            Action::Python(python) => self.code.python = python,
            Action::Judged(outcome) => {
                self.code.receive_outcome(outcome, cx);
                if self.view == View::Code {
                    cx.effects.push(Effect::Reveal(self.code.answer_id()));
                }
            }
            Action::Offline(readiness, release) => self.note_offline(readiness, release),
            Action::PythonCopy(copy) => self.offline.python_copy = copy,
            Action::Protection(answer) => cx.protection = Some(answer),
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

    /// Saves what a reload should bring back, and catches up with other tabs and with the date.
    fn synchronise(&mut self) {
        let cx = &mut self.cx;
        if cx.tally_box.is_being_typed() && cx.tally_box.reading().is_ok() {
            cx.finish_typing();
        }
        if self.view == View::Code {
            self.code.keep_language(cx);
        }
        self.drill.set_day(cx.today());
        // A save begins by reading storage, and writes only if something is unsaved. So this
        // retries a save that failed, and also brings in any saves that this tab wasn't told about,
        // as happens to a page that Back has restored.
        cx.effects.push(Effect::Save);
    }

    fn take_stored(&mut self, key: String, stored: Stored, writer: Writer) {
        let cx = &mut self.cx;
        if key == self.storage_key {
            cx.store.refresh(stored, cx.now);
            if writer == Writer::Neighbour {
                self.play.keep_own_game(cx.progress());
            }
        } else if key == cx.options.storage_key() {
            // The `storage-key` option has changed, and `stored` is the progress that is saved
            // under the new key.
            cx.store = Store::open(stored, cx.rng.wide_seed(), cx.now);
            self.storage_key = key;
            self.forget_the_record();
            self.play = Play::default();
            // Reopen the Play view with the newly loaded progress. We do so by applying the `as`
            // option (which clerk the learner plays) again, although its value hasn't changed.
            self.change_option(Key::As, self.cx.options.clone());
        }
    }

    /// Call this after the saved progress has been erased or replaced. It clears the state that the
    /// Code and Drill views still hold from the old progress.
    fn forget_the_record(&mut self) {
        self.code.start_afresh(&mut self.cx);
        self.drill.start_afresh();
    }

    /// Runs after every action. It updates the views to match the new state, and returns the
    /// effects.
    fn finish_action(&mut self) -> Vec<Effect> {
        let cx = &mut self.cx;
        self.solve.close_stale_walkthrough(self.view, cx);
        self.play.load_game(cx);
        self.code.note_use(self.view == View::Code, cx);
        if self.view != View::Drill || !self.drill.shows_a_question(cx) {
            self.drill.set_day(cx.today());
        }
        // Saving comes before every other effect, in case running the learner's code crashes the
        // tab.
        if cx.store.take_save_request() {
            cx.effects.insert(0, Effect::Save);
        }
        // Ask for persistent storage only just after a result, such as a finished game or an
        // answered question, and never during the guided games or the proof. At other times, the
        // request could distract the learner.
        let has_result = cx.effects.iter().any(|effect| matches!(effect, Effect::Announce { .. }));
        if has_result && !(self.view == View::Play && self.play.part().is_some()) {
            self.panels.progress.seek_protection(cx);
        }
        std::mem::take(&mut cx.effects)
    }
}
