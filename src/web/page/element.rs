//! What the page's wasm exports to `www/element/element.ts`, and to the build.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use strum::IntoEnumIterator;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ShadowRoot};

use super::driver::Driver;
use super::glue::{self, PageHooks};
use super::{events, storage};
use crate::app::{
    Action, App, Control, Environment, Field, Framing, Gesture, PythonCopy, Readiness, Release,
    Role, Solution,
};
use crate::judge::System;
use crate::progress::{Stored, Time};
use crate::reading::link::{Key, Options};

/// A running element. Freeing it saves the progress, and stops every listener, timer and worker.
#[wasm_bindgen]
pub struct Mounted {
    driver: Rc<Driver>,
    listeners: Vec<EventListener>,
    _date_watcher: Interval,
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| glue::crashed(&panic.to_string())));
}

/// Returns the markup that a first visit shows. The build writes it into `index.html`.
#[wasm_bindgen(js_name = firstScreen)]
pub fn first_screen() -> String {
    let environment = Environment {
        role: Role::Page,
        framing: Framing::Top,
        system: System::Unix,
        // The first screen depends only on whether these two are present, not on their values.
        site: Some(String::new()),
        python_bytes: Some(0),
        coloured_solution,
    };
    let (app, _) = App::start(environment, Options::default(), Stored::Nothing, 0, Time::default());
    app.screen().html
}

#[wasm_bindgen]
impl Mounted {
    /// Starts an app that draws into `container`. Our own page passes `link` and `page`. An embedded
    /// element passes neither, and takes its options from its attributes.
    #[wasm_bindgen(constructor)]
    pub fn new(
        container: Element,
        site: Option<String>,
        link: Option<String>,
        page: Option<PageHooks>,
    ) -> Mounted {
        let root: ShadowRoot = container.get_root_node().unchecked_into();
        let parsed_link = link.as_deref().map(Options::from_link);
        let is_link_too_long = matches!(parsed_link, Some(Err(_)));
        let options = parsed_link.and_then(Result::ok).unwrap_or_else(|| attributes(&root.host()));
        let role = if page.is_some() { Role::Page } else { Role::Guest };
        let stored = storage::read(&options.storage_key());
        let (mut app, mut effects) =
            App::start(environment(role, site), options, stored, glue::random_seed(), glue::now());

        // The learner may have typed in the first screen while the wasm was loading.
        let typed = events::tally_box(&root).map(|area| area.value()).unwrap_or_default();
        if !typed.is_empty() {
            effects.extend(app.update(Action::Input(Field::Tally, typed), glue::now()));
        } else if is_link_too_long {
            // Following the link makes the app explain why it was refused.
            effects.extend(app.update(Action::Follow(link.unwrap_or_default()), glue::now()));
        }

        let driver = Driver::start(root, container, page, app, effects);
        Mounted {
            listeners: events::listen(&driver),
            _date_watcher: watch_the_date(&driver),
            driver,
        }
    }

    pub fn attribute(&self, name: &str, value: Option<String>) {
        if let Ok(key) = name.parse::<Key>() {
            self.driver.send(Action::Attribute(key, value));
        }
    }

    pub fn follow(&self, link: String) {
        self.driver.send(Action::Follow(link));
    }

    #[wasm_bindgen(js_name = closeDialog)]
    pub fn close_dialog(&self) {
        self.driver.send(Action::Press(Control::ClosePanel, Gesture::Deliberate));
    }

    /// Reports whether the page works offline, and whether a newer release has been downloaded.
    pub fn offline(&self, state: &str, outdated: bool) {
        let readiness = match state {
            "saving" => Readiness::Saving,
            "ready" => Readiness::Ready,
            _ => Readiness::Unavailable,
        };
        let release = if outdated { Release::Outdated } else { Release::Current };
        self.driver.send(Action::Offline(readiness, release));
    }

    /// Reports on Python's offline copy. `bytes` is set only while that copy is downloading.
    #[wasm_bindgen(js_name = pythonKept)]
    pub fn python_kept(&self, kept: bool, bytes: Option<u32>, failure: String) {
        self.driver.send(Action::PythonCopy(match bytes {
            Some(bytes) => PythonCopy::Coming { bytes },
            None if kept => PythonCopy::Kept,
            None if failure.is_empty() => PythonCopy::Absent,
            None => PythonCopy::Failed(failure),
        }));
    }
}

fn environment(role: Role, site: Option<String>) -> Environment {
    let framing = match glue::framing().as_str() {
        "top" => Framing::Top,
        "same-site" => Framing::SameSite,
        _ => Framing::CrossSite,
    };
    let system = if glue::is_windows() { System::Windows } else { System::Unix };
    Environment {
        role,
        framing,
        system,
        site,
        python_bytes: glue::python_bytes(),
        coloured_solution,
    }
}

/// Polls the date, because a timer set for midnight would be late after the computer has slept.
fn watch_the_date(driver: &Rc<Driver>) -> Interval {
    const EVERY_MS: u32 = 2_000;
    let driver = driver.clone();
    Interval::new(EVERY_MS, move || {
        // After a panic the app stays borrowed for ever, and `borrow` would panic again.
        if driver.app.try_borrow().is_ok_and(|app| app.today() != glue::now().today()) {
            driver.send(Action::NewDay);
        }
    })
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
        self.driver.send(Action::Leave);
        glue::close_editor(&self.driver.container);
    }
}
