//! Runs an [`App`] in a shadow root: it queues actions, and draws after each.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use strum::IntoEnumIterator;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ShadowRoot};

use super::effects::Pending;
use super::glue::{self, Page};
use super::{events, storage};
use crate::app::{
    Action, App, Effect, Environment, Field, Framing, PythonCopy, Readiness, Release, Role, Screen,
    Solution,
};
use crate::judge::System;
use crate::progress::{Stored, Time};
use crate::reading::link::{Key, Options};

thread_local! {
    /// Elements of one page get no `storage` events from each other, so they are told directly.
    static LIVE: RefCell<Vec<Weak<Running>>> = RefCell::default();
}

pub struct Running {
    pub root: ShadowRoot,
    pub container: Element,
    pub page: Option<Page>,
    pub app: RefCell<App>,
    pub screen: RefCell<Screen>,
    pub pending: Pending,
    /// Whether the last pointer to go down was a finger or a pen.
    pub is_touched: Cell<bool>,
    /// Drawing and the host's listeners can raise actions, which must wait their turn.
    queue: RefCell<VecDeque<Action>>,
    is_busy: Cell<bool>,
}

/// A running element. Freeing it saves, and drops every listener, timer and worker.
#[wasm_bindgen]
pub struct Mounted {
    running: Rc<Running>,
    listeners: Vec<EventListener>,
    _calendar: Interval,
}

/// A timer set for midnight would be late after the computer has slept, so the date is polled.
fn watch_the_date(running: &Rc<Running>) -> Interval {
    const EVERY_MS: u32 = 2_000;
    let running = running.clone();
    Interval::new(EVERY_MS, move || {
        // After a panic the app stays borrowed, and must be left alone.
        if running.app.try_borrow().is_ok_and(|app| app.today() != glue::now().today()) {
            running.send(Action::NewDay);
        }
    })
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| glue::crashed(&panic.to_string())));
}

/// What a first visit shows, for the build to write into `index.html`.
#[wasm_bindgen(js_name = firstScreen)]
pub fn first_screen() -> String {
    // Only whether these two are there makes a difference to the first screen.
    let (site, python_bytes) = (Some(String::new()), Some(0));
    let environment = Environment {
        role: Role::Page,
        framing: Framing::Top,
        system: System::Unix,
        site,
        python_bytes,
        coloured_solution,
    };
    App::start(environment, Options::default(), Stored::Nothing, 0, Time::default()).0.screen().html
}

#[wasm_bindgen]
impl Mounted {
    /// Draws into `container`. The page gives its `link`; a guest's options are its attributes.
    #[wasm_bindgen(constructor)]
    pub fn new(
        container: Element,
        site: Option<String>,
        link: Option<String>,
        page: Option<Page>,
    ) -> Mounted {
        let root: ShadowRoot = container.get_root_node().unchecked_into();
        let linked = link.as_deref().map(Options::from_link);
        let is_too_long = matches!(linked, Some(Err(_)));
        let options = linked.and_then(Result::ok).unwrap_or_else(|| attributes(&root.host()));
        let framing = match glue::framing().as_str() {
            "top" => Framing::Top,
            "same-site" => Framing::SameSite,
            _ => Framing::CrossSite,
        };
        let role = if page.is_some() { Role::Page } else { Role::Guest };
        let system = if glue::is_windows() { System::Windows } else { System::Unix };
        let environment = Environment {
            role,
            framing,
            system,
            site,
            python_bytes: glue::python_bytes(),
            coloured_solution,
        };
        let stored = storage::read(&options.storage_key());
        let (mut app, mut effects) =
            App::start(environment, options, stored, glue::random_seed(), glue::now());
        // The first screen may have been there before us, and been typed in.
        if let Some(text) = events::text_in_the_box(&root).filter(|text| !text.is_empty()) {
            effects.extend(app.update(Action::Input(Field::Tally, text), glue::now()));
        } else if is_too_long {
            effects.extend(app.update(Action::Follow(link.unwrap_or_default()), glue::now()));
        }

        let (screen, pending, is_touched, queue) = Default::default();
        let (app, is_busy) = (RefCell::new(app), Cell::new(true));
        let running = Rc::new(Running {
            root,
            container,
            page,
            app,
            screen,
            pending,
            is_touched,
            queue,
            is_busy,
        });
        LIVE.with_borrow_mut(|live| {
            live.retain(|other| other.strong_count() > 0);
            live.push(Rc::downgrade(&running));
        });
        running.draw();
        running.fill_text_areas();
        running.carry_out(effects);
        running.work();
        Mounted {
            listeners: events::listen(&running),
            _calendar: watch_the_date(&running),
            running,
        }
    }

    pub fn attribute(&self, name: &str, value: Option<String>) {
        if let Ok(key) = name.parse::<Key>() {
            self.running.send(Action::Attribute(key, value));
        }
    }

    pub fn follow(&self, link: String) {
        self.running.send(Action::Follow(link));
    }

    pub fn offline(&self, state: &str, outdated: bool) {
        let readiness = match state {
            "saving" => Readiness::Saving,
            "ready" => Readiness::Ready,
            _ => Readiness::Unavailable,
        };
        let release = if outdated { Release::Outdated } else { Release::Current };
        self.running.send(Action::Offline(readiness, release));
    }

    #[wasm_bindgen(js_name = pythonKept)]
    pub fn python_kept(&self, kept: bool, bytes: Option<u32>, failure: String) {
        self.running.send(Action::PythonCopy(match bytes {
            Some(bytes) => PythonCopy::Coming { bytes },
            None if kept => PythonCopy::Kept,
            None if failure.is_empty() => PythonCopy::Absent,
            None => PythonCopy::Failed(failure),
        }));
    }
}

fn coloured_solution(solution: Solution) -> String {
    glue::coloured_solution(solution.file())
}

fn attributes(host: &Element) -> Options {
    let mut options = Options::default();
    for key in Key::iter() {
        options.set(key, host.get_attribute(key.into_str()).as_deref());
    }
    options
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.listeners.clear();
        self.running.send(Action::Leave);
        glue::close_editor(&self.running.container);
    }
}

impl Running {
    pub fn send(self: &Rc<Self>, action: Action) {
        self.queue.borrow_mut().push_back(action);
        if !self.is_busy.replace(true) {
            self.work();
        }
    }

    fn work(self: &Rc<Self>) {
        let next = || self.queue.borrow_mut().pop_front();
        while let Some(action) = next() {
            self.act(action);
        }
        self.is_busy.set(false);
    }

    /// Takes an action at once. Outside the queue, that is only for the answer to an effect.
    pub fn act(self: &Rc<Self>, action: Action) {
        let is_typing = matches!(action, Action::Input(Field::Tally, _) | Action::Paste(_));
        let effects = self.app.borrow_mut().update(action, glue::now());
        // Saving is answered at once by another action, so one drawing after that serves for both.
        if !matches!(effects.first(), Some(Effect::Save | Effect::Write(_))) {
            self.draw();
            // Comparing a million characters with what the box has just given us would slow typing.
            if !is_typing {
                self.fill_text_areas();
            }
        }
        self.carry_out(effects);
    }

    fn draw(&self) {
        self.screen.replace(self.app.borrow().screen());
        let screen = self.screen.borrow();
        assert!(glue::patch(&self.container, &screen.html).is_ok(), "the page couldn't be drawn");
        match &screen.editor {
            Some((language, text)) => glue::show_editor(&self.container, language.into_str(), text),
            None => glue::close_editor(&self.container),
        }
        if let Some(page) = &self.page {
            let address = self.app.borrow().address();
            page.show_link(&address.shown, &address.whole);
        }
    }

    fn fill_text_areas(&self) {
        for (field, text) in self.app.borrow().texts() {
            glue::fill(&self.container, field.id(), text);
        }
    }

    pub fn neighbours(self: &Rc<Self>) -> Vec<Rc<Running>> {
        let live =
            LIVE.with_borrow(|live| live.iter().filter_map(Weak::upgrade).collect::<Vec<_>>());
        live.into_iter().filter(|other| !Rc::ptr_eq(other, self)).collect()
    }

    pub fn storage_key(&self) -> String {
        self.app.borrow().storage_key().to_owned()
    }
}
