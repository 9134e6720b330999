//! The exports of the UI's wasm module. `www/element/element.ts` uses [`Mounted`], and the build
//! calls [`first_screen`].

use std::rc::Rc;

use fair_tally_app::{
    Action, App, Control, Environment, Field, Framing, Gesture, PythonCopy, Readiness, Release,
    Role,
};
use fair_tally_judge::{Solution, System};
use fair_tally_progress::{Stored, Time};
use fair_tally_reading::link::{Key, Options};
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use strum::IntoEnumIterator;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ShadowRoot};

use super::driver::Driver;
use super::glue::{self, PageHooks};
use super::{events, storage};

/// A running `<fair-tally>` element. When JavaScript calls `free()` on it, it saves the learner's
/// progress and stops all of its listeners, timers and workers.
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

/// Renders the app as a new visitor sees it at `link`, such as `#/code`. The build writes this static
/// HTML into `index.html`, so that the page has something to show while the wasm loads.
#[wasm_bindgen(js_name = firstScreen)]
pub fn first_screen(link: &str) -> String {
    let environment = Environment {
        role: Role::Page,
        framing: Framing::Top,
        system: System::Unix,
        // `site` and `python_bytes` are dummy values. This HTML depends only on their being `Some`.
        site: Some(String::new()),
        python_bytes: Some(0),
        coloured_solution,
    };
    let options = Options::from_link(link).unwrap_or_default();
    let (app, _) = App::start(environment, options, Stored::Nothing, 0, Time::default());
    app.screen().html
}

#[wasm_bindgen]
impl Mounted {
    /// Starts an app that draws into `container`. `site` is the URL that shared links point to.
    ///
    /// Our own page passes `link` (a URL fragment such as `#/play`) and `page`. An element embedded
    /// in someone else's page passes neither, and takes its options from its HTML attributes.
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

        // Keep any tally that the learner typed while the wasm was loading, when the page was still
        // static HTML.
        let typed = events::tally_box(&root).map(|area| area.value()).unwrap_or_default();
        if !typed.is_empty() {
            effects.extend(app.update(Action::Input(Field::Tally, typed), glue::now()));
        } else if is_link_too_long {
            // The link was too long to parse. `Action::Follow` makes the app show that error.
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

    /// Tells the app whether the page works offline, and whether a newer build has been downloaded.
    pub fn offline(
        &self,
        #[wasm_bindgen(unchecked_param_type = r#""saving" | "ready" | "unavailable""#)]
        readiness: &str,
        #[wasm_bindgen(unchecked_param_type = r#""current" | "outdated" | "replaced""#)]
        release: &str,
    ) {
        let readiness = match readiness {
            "saving" => Readiness::Saving,
            "ready" => Readiness::Ready,
            _ => Readiness::Unavailable,
        };
        let release = match release {
            "outdated" => Release::Outdated,
            "replaced" => Release::Replaced,
            _ => Release::Current,
        };
        self.driver.send(Action::Offline(readiness, release));
    }

    /// Tells the app whether the Python runtime is cached for offline use. `bytes` is how much has
    /// arrived while it is `coming`, and `message` says why its download `failed`.
    #[wasm_bindgen(js_name = pythonCopy)]
    pub fn python_copy(
        &self,
        #[wasm_bindgen(
            unchecked_param_type = r#""absent" | "out-of-reach" | "coming" | "kept" | "failed""#
        )]
        state: &str,
        bytes: u32,
        message: String,
    ) {
        self.driver.send(Action::PythonCopy(match state {
            "out-of-reach" => PythonCopy::OutOfReach,
            "coming" => PythonCopy::Coming { bytes },
            "kept" => PythonCopy::Kept,
            "failed" => PythonCopy::Failed(message),
            _ => PythonCopy::Absent,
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

/// Sends `Action::NewDay` when the date changes. It polls, because a timer set for midnight would
/// fire late if the computer had been asleep.
fn watch_the_date(driver: &Rc<Driver>) -> Interval {
    const EVERY_MS: u32 = 2_000;
    let driver = driver.clone();
    Interval::new(EVERY_MS, move || {
        // Use `try_borrow`, because an earlier panic may have left `app` borrowed for ever (wasm
        // doesn't unwind). `borrow` would then panic again at every poll.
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
        self.driver.send(Action::ShownOrHidden);
        glue::close_editor(&self.driver.container);
    }
}
