//! Stops the keys that the element uses from reaching the embedding page, and lets all others pass.
//!
//! That page can't tell that the learner is typing, because the shadow root hides an event's real
//! target. Without the barrier, a `?` or a `/` would trigger that page's keyboard shortcuts.

use std::rc::Rc;

use fair_tally_app::Action;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::{TEXT_INPUTS, has_dialog};
use crate::driver::Driver;

/// The keys that a text field uses, apart from those that type one character.
const EDITING_KEYS: [&str; 9] = [
    "Enter",
    "Backspace",
    "Delete",
    "Home",
    "End",
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
];

pub fn key_down(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    let key: &KeyboardEvent = event.unchecked_ref();
    let mut stopped = driver.stopped_keys.borrow_mut();
    if !key.repeat() {
        stopped.retain(|code| *code != key.code());
        if is_ours(driver, key) {
            stopped.push(key.code());
        }
    }
    if stopped.contains(&key.code()) {
        event.stop_propagation();
    }
    None
}

/// A `keypress` or a `keyup` is stopped if its `keydown` was.
pub fn after_key_down(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    if driver.stopped_keys.borrow().contains(&event.unchecked_ref::<KeyboardEvent>().code()) {
        event.stop_propagation();
    }
    None
}

fn is_ours(driver: &Driver, key: &KeyboardEvent) -> bool {
    let name = key.key();
    let has_focus = |selector| {
        let focused = driver.root.active_element();
        focused.is_some_and(|focused| matches!(focused.closest(selector), Ok(Some(_))))
    };
    let is_typing = name.chars().count() == 1 || EDITING_KEYS.contains(&name.as_str());
    key.default_prevented()
        || (is_typing && has_focus(TEXT_INPUTS))
        || (matches!(name.as_str(), "Enter" | " ") && has_focus("button, a, input"))
        || (name == "Escape" && has_dialog(&driver.root))
}
