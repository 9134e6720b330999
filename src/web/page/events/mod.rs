//! Turns the browser's events into actions.
//!
//! Every cast here is unchecked, because `instanceof` fails once the element has been moved to
//! another document.

mod editing;
mod files;
mod keyboard;
mod pointer;

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{
    CustomEvent, Element, Event, EventTarget, HtmlTextAreaElement, ShadowRoot, StorageEvent,
};

pub use pointer::PointerDown;

use super::driver::Driver;
use super::storage;
use crate::app::{Action, Control, Field, Gesture, Writer};
use crate::progress::Stored;

/// The id of the "Insert ?" button beside the tally box.
const MARK_KEY: &str = "mark-key";
/// A selector for the controls that use ordinary key presses themselves.
const TEXT_INPUTS: &str = "textarea, select, #editor, input:not([type=checkbox])";

/// Handles one event, and returns the action to send to the app, if there is one.
type Handler = fn(&Rc<Driver>, &Event) -> Option<Action>;

/// These listen on the shadow root in the capture phase, because some of the events don't bubble.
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
    // `www/editor/slot.ts` fires these two.
    ("edit", code_edited),
    ("run", |_, _| Some(Action::Enter(Field::Editor))),
];

/// Host pages bind keys such as `?` and `/`, and can't see that the focus is in one of our text
/// boxes. So key events must not leave the shadow root.
const KEY_BARRIERS: &[(&str, Handler)] =
    &[("keydown", stop_propagation), ("keypress", stop_propagation), ("keyup", stop_propagation)];

const WINDOW_HANDLERS: &[(&str, Handler)] = &[
    ("pagehide", |_, _| Some(Action::Leave)),
    ("visibilitychange", |_, _| Some(Action::Leave)),
    ("storage", storage_changed),
];

/// On our own page, the element also handles these events when they happen outside it.
const OWN_PAGE_HANDLERS: &[(&str, Handler)] = &[
    ("keydown", keyboard::shortcut),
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

fn stop_propagation(_: &Rc<Driver>, event: &Event) -> Option<Action> {
    event.stop_propagation();
    None
}

/// The browser closes a dialog by itself on Escape, and the app must be told.
fn dialog_closed(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    Some(Action::Press(control(driver, event, "data-close")?, Gesture::Deliberate))
}

fn code_edited(_: &Rc<Driver>, event: &Event) -> Option<Action> {
    let code = event.unchecked_ref::<CustomEvent>().detail().as_string()?;
    Some(Action::Input(Field::Editor, code))
}

/// Another tab has written to localStorage, or has cleared it.
fn storage_changed(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    let key = driver.storage_key();
    let change: &StorageEvent = event.unchecked_ref();
    if change.key().is_some_and(|changed| changed != key) {
        return None;
    }
    let stored = storage::read(&key);
    // What the other tab wrote may already have been replaced. Then only this event still has it.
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

/// Finds the nearest element with `attribute`, and looks up the control whose key is its value.
fn control(driver: &Driver, event: &Event, attribute: &str) -> Option<Control> {
    let key = closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)?;
    driver.screen.borrow().control(&key)
}
