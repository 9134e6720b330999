//! The element's state: which view is open, and how actions reach it.

use super::action::{Action, Panel, PlayAction, TallyAction};
use super::shared::{Shared, open_store};
use super::views::code::Code;
use super::views::drill::Drill;
use super::views::lesson::Lesson;
use super::views::offline::Offline;
use super::views::play::Play;
use super::views::progress::ProgressPanel;
use super::views::share::SharePanel;
use super::views::solve::Solve;
use super::views::why::{self, Why};
use super::{glue, storage, tally_box};
use crate::practice::game::Seat;
use crate::reading::link::{Key, Options, View};
use crate::reading::{Cause, ReadError};

/// The longest tally that goes in the address bar.
const ADDRESS_TALLY_LENGTH: usize = 2_000;

pub struct App {
    pub shared: Shared,
    pub view: View,
    pub panel: Option<Panel>,
    pub solve: Solve,
    pub why: Why,
    pub lesson: Lesson,
    /// These start when they are first opened.
    pub play: Option<Play>,
    pub drill: Option<Drill>,
    pub code: Option<Code>,
    pub progress: ProgressPanel,
    pub share: SharePanel,
    pub offline: Offline,
}

impl App {
    pub fn new(shared: Shared) -> App {
        let options = shared.options.clone();
        let mut app = App {
            shared,
            view: options.view(),
            panel: None,
            solve: Solve::default(),
            why: Why::default(),
            lesson: Lesson::default(),
            play: None,
            drill: None,
            code: None,
            progress: ProgressPanel::default(),
            share: SharePanel::default(),
            offline: Offline::default(),
        };
        app.take_options(options, &Key::ALL);
        app
    }

    pub fn update(&mut self, action: Action) {
        self.route(action);
        let verdict_shows = self.view == View::Solve && !self.solve.is_hidden(&self.shared);
        self.why.sync(&self.shared, verdict_shows);
        if let Some(code) = &mut self.code {
            code.catch_up(&self.shared);
        }
    }

    fn route(&mut self, action: Action) {
        let shared = &mut self.shared;
        if !matches!(action, Action::Save | Action::Refresh | Action::Offline(_)) {
            shared.copied = None;
        }
        match action {
            Action::Attribute(key, value) => {
                let mut options = shared.options.clone();
                options.set(key, value.as_deref());
                self.take_options(options, &[key]);
            }
            Action::Follow(link) => match Options::from_link(&link) {
                Some(options) => self.take_options(options, &Key::ALL),
                None => shared.typed.refusal = Some(ReadError::from(Cause::TooLong).to_string()),
            },
            Action::Open(view) => {
                // Share follows what is on screen; Progress has led here, and is done.
                self.panel = self.panel.filter(|&panel| panel == Panel::Share);
                self.open(view, None, false);
            }
            Action::PlayTyped => self.open(View::Play, None, true),
            Action::PlayGame(game) => {
                shared.put_text(game.start().as_str());
                self.play = Some(Play::open(shared, *game));
                self.open(View::Play, None, false);
            }
            Action::StepThrough(tally) => {
                shared.put_text(&tally);
                shared.set_fold(why::FOLD, true);
                shared.focus("animate");
                self.solve.reveal(shared);
                self.view = View::Solve;
            }
            Action::TogglePanel(panel) => {
                self.panel = Some(panel).filter(|_| self.panel != Some(panel));
                self.progress = ProgressPanel::default();
            }
            Action::Fold(fold, open) => shared.set_fold(fold, open),
            Action::Switch(switch, on) => {
                let now = glue::now();
                shared.store.change(move |progress| progress.switch(switch, on, now));
            }
            Action::Page(half, start) => shared.window[half] = start,
            Action::CopyLink => {
                let link = self.shared.site.clone() + &self.on_screen(usize::MAX).to_link();
                self.route(Action::Copy("copy-link", link));
            }
            Action::Copy(id, text) => {
                let copying = glue::copy(&text);
                shared.later(async move { Action::Copied(id, glue::is_true(copying).await) });
            }
            Action::Copied(id, worked) => shared.copied = Some((id, worked)),
            Action::Save => shared.store.save(),
            Action::Refresh => {
                shared.store.refresh();
                // Elements of one page stay independent; tabs of ours show the same game alike.
                if let Some(play) = self.play.as_mut().filter(|_| shared.is_page()) {
                    play.catch_up(shared);
                }
            }
            Action::Leave => {
                if !shared.typed.settled {
                    shared.remember();
                }
                shared.store.save();
            }
            Action::Tally(action) => {
                let starts_game = matches!(action, TallyAction::Enter) && self.view == View::Play;
                tally_box::update(shared, action);
                if starts_game {
                    self.route(Action::Play(PlayAction::Typed));
                }
            }
            Action::Solve(action) => self.solve.update(shared, action),
            Action::Why(action) => self.why.update(shared, action),
            Action::Lesson(action) => self.lesson.update(action),
            Action::Play(action) => _ = self.play.as_mut().map(|play| play.update(shared, action)),
            Action::Drill(action) => {
                _ = self.drill.as_mut().map(|drill| drill.update(shared, action))
            }
            Action::Code(action) => _ = self.code.as_mut().map(|code| code.update(shared, action)),
            Action::Share(action) => self.share.update(action),
            Action::Offline(action) => self.offline.update(shared, action),
            Action::Progress(action) => self.progress.update(shared, action),
        }
    }

    /// For Play, `seat` and `insist` are as [`Play::enter`] has them.
    fn open(&mut self, view: View, seat: Option<Seat>, insist: bool) {
        let shared = &mut self.shared;
        self.view = view;
        match view {
            View::Solve => {}
            View::Code => _ = self.code.get_or_insert_with(|| Code::new(shared)),
            View::Play => {
                let asked = || shared.options.get(Key::As).and_then(Seat::named);
                let seat = seat.or_else(|| asked().filter(|_| self.play.is_none()));
                self.play = Some(Play::enter(self.play.take(), shared, seat, insist));
            }
            View::Drill => {
                let seed = shared.options.filled(Key::Seed).map(str::to_owned);
                self.drill.get_or_insert_with(|| Drill::new(shared, seed.as_deref()));
            }
        }
    }

    /// Acts on the `changed` ones among new options, from attributes or a link.
    fn take_options(&mut self, options: Options, changed: &[Key]) {
        let shared = &mut self.shared;
        let given = |key| options.get(key).filter(|_| changed.contains(&key));
        if storage::key_for(&options) != storage::key_for(&shared.options) {
            shared.store.save();
            shared.store = open_store(&options);
            (self.play, self.code) = (None, None);
        }
        if let Some(text) = given(Key::Tally) {
            shared.put_text(text);
            // A host's attribute isn't the learner's doing, so it leaves no trace in their storage.
            if shared.is_page() {
                shared.remember();
            }
        }
        let stays = !changed.contains(&Key::View) && options.views().contains(&self.view);
        let view = if stays { self.view } else { options.view() };
        let reseeds =
            changed == [Key::Seed] || (view == View::Drill && changed.contains(&Key::Seed));
        if reseeds
            && self.drill.as_ref().is_some_and(|drill| drill.seed() != options.filled(Key::Seed))
        {
            self.drill = None;
        }
        let (seat, insist) = (given(Key::As).and_then(Seat::named), given(Key::Tally).is_some());
        if seat.is_some() && view != View::Play {
            self.play = None;
        }
        shared.options = options;
        self.open(view, seat, insist);
    }

    /// The link for the address bar.
    pub fn address(&self) -> String {
        self.on_screen(ADDRESS_TALLY_LENGTH).to_link()
    }

    /// The options that reopen what is on screen, less any tally longer than `longest`.
    pub fn on_screen(&self, longest: usize) -> Options {
        let game = self.play.as_ref().map(Play::game).filter(|_| self.view == View::Play);
        let tally = match self.view {
            View::Solve => self.shared.reading().map(|reading| reading.plain.as_str()),
            _ => game.map(|game| game.start().as_str()),
        };
        let seed = self.drill.as_ref().and_then(Drill::seed).filter(|_| self.view == View::Drill);
        let mut options = self.shared.options.clone();
        options.set(Key::View, Some(self.view.name()));
        options.set(Key::Tally, tally.filter(|tally| tally.len() <= longest));
        options.set(Key::As, game.map(|game| game.seat().name()));
        options.set(Key::Seed, seed);
        options
    }
}
