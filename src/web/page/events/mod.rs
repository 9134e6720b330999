//! Turns the browser's events into actions.
//!
//! Every cast here is unchecked. A checked cast uses `instanceof`, which fails once the element has
//! been moved to another document, because each window has its own DOM classes.

mod barrier;
mod editing;
mod files;
mod keyboard;
mod pointer;

use std::rc::Rc;

use fair_tally_app::{Action, Control, Field, Gesture, Writer};
use fair_tally_progress::Stored;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{
    CustomEvent, Element, Event, EventTarget, HtmlTextAreaElement, ShadowRoot, StorageEvent,
};

pub use pointer::PointerDown;

use super::driver::Driver;
use super::storage;

/// The id of the "Insert ?" button beside the tally box.
const MARK_KEY: &str = "mark-key";
/// A CSS selector for the controls that use typed keys themselves. Our keyboard shortcuts are off
/// while one of these controls has the focus.
const TEXT_INPUTS: &str = "textarea, select, #editor, input:not([type=checkbox])";

/// Handles one event, and returns the action to send to the app, if there is one.
type Handler = fn(&Rc<Driver>, &Event) -> Option<Action>;

/// Handlers for events inside the element. They listen on the shadow root in the capture phase,
/// because some of the events don't bubble.
const ELEMENT_HANDLERS: &[(&str, Handler)] = &[
    ("pointerdown", pointer::pointer_down),
    ("mousedown", pointer::mouse_down),
    ("click", pointer::click),
    ("keydown", keyboard::key_down),
    ("focusin", keyboard::focus_in),
    ("focusout", editing::focus_out),
    ("input", editing::input),
    ("beforeinput", editing::before_input),
    ("paste", editing::paste),
    ("dragover", files::drag_or_drop),
    ("drop", files::drag_or_drop),
    ("close", dialog_closed),
    // The code editor fires the custom events `edit` and `run`. See `www/editor/slot.ts`.
    ("edit", code_edited),
    ("run", |_, _| Some(Action::Enter(Field::Editor))),
];

/// These handlers stop the keys that we use from leaving the shadow root. See `barrier.rs`.
const KEY_BARRIERS: &[(&str, Handler)] = &[
    ("keydown", barrier::key_down),
    ("keypress", barrier::after_key_down),
    ("keyup", barrier::after_key_down),
];

const WINDOW_HANDLERS: &[(&str, Handler)] = &[
    ("pageshow", |_, _| Some(Action::ShownOrHidden)),
    ("pagehide", |_, _| Some(Action::ShownOrHidden)),
    ("visibilitychange", |_, _| Some(Action::ShownOrHidden)),
    ("beforeunload", confirm_leaving),
    ("storage", storage_changed),
];

/// Handlers on `window`, for events that happen outside the element. They are added only on our own
/// page, and not where the element is embedded in someone else's.
const OWN_PAGE_HANDLERS: &[(&str, Handler)] = &[
    ("keydown", keyboard::key_down_outside),
    ("paste", editing::paste_outside_a_field),
    ("dragover", files::drag_or_drop),
    ("drop", files::drag_or_drop),
];

/// Adds all of an element's event listeners. Dropping the result removes them.
pub fn listen(driver: &Rc<Driver>) -> Vec<EventListener> {
    let mut listeners = Vec::new();
    let mut add = |target: &EventTarget, phase, handlers: &[(&'static str, Handler)]| {
        for &(name, handler) in handlers {
            let driver = driver.clone();
            let options = EventListenerOptions { phase, passive: false };
            listeners.push(EventListener::new_with_options(target, name, options, move |event| {
                if let Some(action) = handler(&driver, event) {
                    driver.send(action);
                }
            }));
        }
    };
    add(&driver.root, EventListenerPhase::Capture, ELEMENT_HANDLERS);
    add(&driver.root, EventListenerPhase::Bubble, KEY_BARRIERS);
    if let Some(window) = web_sys::window() {
        add(&window, EventListenerPhase::Bubble, WINDOW_HANDLERS);
        if driver.page.is_some() {
            add(&window, EventListenerPhase::Bubble, OWN_PAGE_HANDLERS);
        }
    }
    listeners
}

/// Tells the app that a dialog has closed. On Escape, the browser closes it without asking the app.
fn dialog_closed(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    Some(Action::Press(control(driver, event, "data-close")?, Gesture::Deliberate))
}

/// Makes the browser ask before it leaves the page, if a last try at saving leaves work unsaved.
fn confirm_leaving(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    driver.send(Action::ShownOrHidden);
    if driver.app.borrow().should_confirm_leaving() {
        event.prevent_default();
    }
    None
}

fn code_edited(_: &Rc<Driver>, event: &Event) -> Option<Action> {
    let code = event.unchecked_ref::<CustomEvent>().detail().as_string()?;
    Some(Action::Input(Field::Editor, code))
}

/// Handles the `storage` event, which means that another tab has written to localStorage or cleared
/// it.
fn storage_changed(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    let key = driver.storage_key();
    let change: &StorageEvent = event.unchecked_ref();
    if change.key().is_some_and(|changed| changed != key) {
        return None;
    }
    let stored = storage::read(&key);
    // localStorage may have been written again between the other tab's write and this event. Then
    // `new_value` (what that tab wrote) differs from `stored` (what is there now). We give the app
    // both values, so that neither is lost.
    let is_overwritten = |text: &String| !matches!(&stored, Stored::Text(now) if now == text);
    let overwritten = change.new_value().filter(is_overwritten);
    driver.send(Action::Stored(key, stored, Writer::AnotherTab));
    overwritten.map(Action::Overwritten)
}

pub fn tally_box(root: &ShadowRoot) -> Option<HtmlTextAreaElement> {
    root.get_element_by_id(Field::Tally.id()).map(JsCast::unchecked_into)
}

/// Whether typed or pasted text should go to the tally box although the focus is somewhere else.
fn box_takes_stray_text(root: &ShadowRoot) -> bool {
    root.get_element_by_id("solve-view").is_some() && !has_dialog(root)
}

fn has_dialog(root: &ShadowRoot) -> bool {
    matches!(root.query_selector("dialog"), Ok(Some(_)))
}

fn target(event: &Event) -> Option<Element> {
    event.target().map(JsCast::unchecked_into)
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    target(event)?.closest(selector).ok()?
}

fn field(event: &Event) -> Option<Field> {
    Field::with_id(&target(event)?.id())
}

/// Returns the `Control` that an event is aimed at. It finds the target or its nearest ancestor
/// with `attribute`, such as `data-press`, and looks that attribute's value up in the last render.
fn control(driver: &Driver, event: &Event, attribute: &str) -> Option<Control> {
    let key = closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)?;
    driver.screen.borrow().control(&key)
}
