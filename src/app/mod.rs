//! The whole page as a value. It knows no browser.
//!
//! [`App::update`] takes an [`Action`] and the time, and returns [`Effect`]s for someone else to
//! carry out. [`App::screen`] gives the markup. Views never call each other: they meet here, and
//! each is handed only what it needs.

mod action;
mod code;
mod drill;
mod effect;
mod files;
mod footer;
mod frame;
mod gesture;
mod lesson;
mod navigation;
mod next_step;
mod panels;
mod parts;
mod play;
mod pressing;
mod solve;
mod tally_box;

pub use action::{
    Action, Arrival, Control, Copied, Field, FileError, Protection, PythonCopy, Readiness, Release,
    Writer,
};
pub use effect::{Asking, Effect};
pub use files::MAX_FILE_BYTES;
pub use gesture::Gesture;
pub use navigation::Address;
pub use parts::ui::Screen;

use crate::progress::{Day, Progress, Store, Stored, Time};
use crate::reading::link::{Key, Options, View};
use crate::solver::dice::Dice;
use action::{Copyable, Fold};
use code::Code;
use drill::Drill;
use footer::Footer;
use gesture::Presses;
use lesson::Lesson;
use panels::Panels;
use parts::board::Turn;
use play::Play;
use solve::Solve;
use tally_box::TallyBox;

/// Where the element finds itself. None of it changes.
#[derive(Clone, Debug)]
pub struct Setting {
    pub role: Role,
    pub framing: Framing,
    /// The address of the page that links lead to. Empty in a host's bundle, which has no page.
    pub site: String,
    /// In bytes; 0 if this build has no Python.
    pub python_size: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The element is the whole page, and follows links.
    Page,
    /// It is in someone else's page, and follows its attributes.
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Top,
    SameSite,
    /// Browsers keep such a frame's storage apart, and may clear it when they close.
    CrossSite,
}

pub struct App {
    setting: Setting,
    options: Options,
    now: Time,
    dice: Dice,
    store: Store,
    /// The key that `store` belongs to.
    storage_key: String,
    view: View,
    tally_box: TallyBox,
    solve: Solve,
    /// It starts when it is first opened, as that may deal a game.
    play: Option<Play>,
    drill: Drill,
    code: Code,
    lesson: Lesson,
    panels: Panels,
    footer: Footer,
    open_folds: Vec<Fold>,
    /// The last page turned on a board that is only looked at.
    turn: Turn,
    /// The last copy, and what came of it once that is known.
    copied: Option<(Copyable, Option<Copied>)>,
    presses: Presses,
}

impl App {
    /// `stored` is what [`Options::storage_key`] holds. The effects are the first to carry out.
    pub fn start(
        setting: Setting,
        options: Options,
        stored: Stored,
        seed: u64,
        now: Time,
    ) -> (App, Vec<Effect>) {
        let mut dice = Dice::new(seed);
        let store = Store::open(stored, dice.wide_seed(), now);
        let mut app = App {
            code: Code::new(store.progress(), &setting),
            storage_key: options.storage_key(),
            view: options.view(),
            options: options.clone(),
            setting,
            now,
            dice,
            store,
            tally_box: TallyBox::default(),
            solve: Solve::default(),
            play: None,
            drill: Drill::new(now.today()),
            lesson: Lesson::default(),
            panels: Panels::default(),
            footer: Footer::default(),
            open_folds: Vec::new(),
            turn: Turn::default(),
            copied: None,
            presses: Presses::default(),
        };
        let mut effects = Vec::new();
        app.take_options(options, &Key::ALL, &mut effects);
        app.follow_up(&mut effects);
        (app, effects)
    }

    pub fn update(&mut self, action: Action, now: Time) -> Vec<Effect> {
        self.now = now;
        let mut effects = Vec::new();
        self.route(action, &mut effects);
        self.follow_up(&mut effects);
        effects
    }

    pub fn progress(&self) -> &Progress {
        self.store.progress()
    }

    /// The learner's date at the last action.
    pub fn today(&self) -> Day {
        self.now.today()
    }

    pub fn storage_key(&self) -> &str {
        &self.storage_key
    }

    /// What the tally box holds. Markup leaves it out, as it may be a million characters.
    pub fn typed(&self) -> &str {
        self.tally_box.text()
    }

    fn route(&mut self, action: Action, effects: &mut Vec<Effect>) {
        let now = self.now;
        match action {
            Action::Press(control, gesture) => {
                if !self.presses.is_echo(&control, gesture, now.ms) {
                    self.copied = None;
                    self.press(control, effects);
                }
            }
            Action::Tab => self.presses.interrupt(),
            // The slider appears where "Why?" was, under the second half of a double press.
            Action::Input(Field::Step, _) if self.presses.may_echo(now.ms) => {}
            Action::Input(field, text) => self.input(field, text, effects),
            Action::Paste(text) => {
                self.tally_box.type_in(text);
                self.tally_box.settle(&mut self.store, now);
            }
            Action::TooLong => self.tally_box.refuse_as_too_long(),
            Action::Enter(field) => self.enter(field, effects),
            Action::Blur => self.tally_box.settle(&mut self.store, now),
            Action::File(arrival, name, text) => self.take_file(arrival, &name, text, effects),
            Action::Attribute(key, value) => {
                let mut options = self.options.clone();
                options.set(key, value.as_deref());
                self.take_options(options, &[key], effects);
            }
            Action::Follow(link) => match Options::from_link(&link) {
                Ok(options) => self.take_options(options, &Key::ALL, effects),
                Err(error) => self.tally_box.refuse(error.to_string()),
            },
            Action::Stored(key, stored, writer) => self.take_stored(key, stored, writer, effects),
            Action::Saving(stored) => {
                if let Some(text) = self.store.text_to_save(stored, now) {
                    effects.push(Effect::Write(text));
                }
                self.catch_up(Writer::AnotherTab);
            }
            Action::Saved(saved) => self.store.saved(saved),
            Action::Leave => {
                self.tally_box.remember_if_unsettled(&mut self.store, now);
                if self.view == View::Code {
                    self.code.keep_language(&self.setting, &mut self.store, now);
                }
                self.drill.turn_to(now.today());
                // Storage that has refused may have room by now.
                effects.extend(self.store.is_unsaved().then_some(Effect::Save));
            }
            Action::Overwritten(text) => self.store.rescue(&text, now),
            Action::NewDay => {}
            Action::Tick => self.solve.tick(effects),
            Action::Copied(copied) => {
                self.copied = self.copied.map(|(what, _)| (what, Some(copied)))
            }
            Action::Texts(texts) => self.lesson.take(texts),
            Action::Python(python) => self.code.python = python,
            Action::Judged(outcome) => self.code.take(outcome, &mut self.store, now, effects),
            Action::Offline(readiness, release) => self.footer.offline = Some((readiness, release)),
            Action::PythonCopy(copy) => self.footer.python_copy = copy,
            Action::Protection(answer) => self.footer.take_protection(answer, &mut self.store, now),
        }
    }

    fn input(&mut self, field: Field, text: String, effects: &mut Vec<Effect>) {
        self.presses.interrupt();
        self.copied = None;
        match field {
            Field::Tally => self.tally_box.type_in(text),
            Field::Step => self.solve.scrub(&text),
            Field::Worth => self.play.iter_mut().for_each(|play| play.type_worth(&text)),
            Field::Editor => self.code.edit(text, &mut self.store, self.now, effects),
            Field::ResultLine => self.code.check(text, self.store.progress(), effects),
            Field::List => self.panels.share.list = text,
        }
    }

    fn enter(&mut self, field: Field, effects: &mut Vec<Effect>) {
        match field {
            Field::Tally => {
                self.tally_box.settle(&mut self.store, self.now);
                if self.view == View::Play {
                    self.press_in_play(None, play::Control::Typed, effects);
                }
            }
            Field::Worth => self.press_in_play(None, play::Control::TryWorth, effects),
            Field::Editor => self.press(Control::Code(code::Control::Run), effects),
            Field::Step | Field::ResultLine | Field::List => {}
        }
    }

    fn take_stored(&mut self, key: String, stored: Stored, by: Writer, effects: &mut Vec<Effect>) {
        if key == self.storage_key {
            self.store.refresh(stored, self.now);
            self.catch_up(by);
        } else if key == self.options.storage_key() {
            // Another record: nothing of the old one may stay on screen.
            (self.store, self.storage_key) =
                (Store::open(stored, self.dice.wide_seed(), self.now), key);
            self.code.start_afresh(self.store.progress(), &self.setting, effects);
            self.drill.start_afresh();
            self.play = None;
            self.take_options(self.options.clone(), &[Key::As, Key::Path], effects);
        }
    }

    /// Only Play keeps a copy of anything in the record, as replaying a long game is slow.
    fn catch_up(&mut self, writer: Writer) {
        if let Some(play) = &mut self.play {
            play.catch_up(writer, &mut self.store, &mut self.dice, self.now);
        }
    }

    /// What any action may lead to.
    fn follow_up(&mut self, effects: &mut Vec<Effect>) {
        self.solve.follow(&self.tally_box, self.view, &self.options, self.store.progress());
        if self.view != View::Drill || !self.drill.shows_a_question(self.store.progress()) {
            self.drill.turn_to(self.now.today());
        }
        if self.needs_texts() {
            self.lesson.load_once(effects);
        }
        // Before all else, in case a run of the learner's code takes the tab down with it.
        if self.store.take_news() {
            effects.insert(0, Effect::Save);
        }
        // After something that the learner did, never out of the blue or in the middle of the path.
        let has_result = effects.iter().any(|effect| matches!(effect, Effect::Announce { .. }));
        let is_on_the_path =
            self.view == View::Play && self.play.as_ref().is_some_and(Play::is_on_the_path);
        if has_result && !is_on_the_path {
            self.footer.seek_protection(&self.setting, self.store.progress(), effects);
        }
    }

    fn needs_texts(&self) -> bool {
        let is_lesson = |fold| {
            matches!(
                fold,
                Fold::Problem | Fold::Hints | Fold::Idea | Fold::Solutions | Fold::Workings
            )
        };
        self.view == View::Code || self.open_folds.iter().copied().any(is_lesson)
    }
}
