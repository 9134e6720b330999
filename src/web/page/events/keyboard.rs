//! Handles key presses, and focus changes that select a mark on the board.

use std::rc::Rc;

use fair_tally_app::{Action, Field, Gesture};
use fair_tally_reading::digit;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::{
    TEXT_INPUTS, box_takes_stray_text, closest, control, field, has_dialog, tally_box, target,
};
use crate::driver::Driver;
use crate::glue;

pub fn key_down(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    let key: &KeyboardEvent = event.unchecked_ref();
    let name = key.key();
    let is_enter = name == "Enter" && !key.shift_key() && !key.is_composing();
    if name == "Tab" {
        return Some(Action::Tab);
    }
    ignore_save(driver, key);
    if closest(event, TEXT_INPUTS).is_some() {
        let field = field(event)?;
        if is_enter && matches!(field, Field::Tally | Field::Worth) {
            event.prevent_default();
            return Some(Action::Enter(field));
        }
        return None;
    }
    if name == "Escape" {
        let control = control(driver, event, "data-escape")?;
        // Here Escape only activates `control`. Stop it from also closing the enclosing dialog.
        event.prevent_default();
        return Some(Action::Press(control, Gesture::Deliberate));
    }
    if is_enter && key.repeat() {
        // Ignore auto-repeat. A button often moves the focus to the next button, so holding Enter
        // down would activate one after another.
        event.prevent_default();
        return None;
    }
    if glue::move_focus_in_row(&target(event)?, &name) {
        event.prevent_default();
        return Some(Action::Tab);
    }
    shortcut(driver, event)
}

/// On our own page, handles a key that is pressed while nothing in the element has the focus.
pub fn key_down_outside(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    if driver.root.active_element().is_some() {
        return None;
    }
    ignore_save(driver, event.unchecked_ref());
    shortcut(driver, event)
}

/// Programmers press Ctrl+S out of habit. The code is saved already, so while the editor is on
/// screen we stop the browser from offering to save the page.
fn ignore_save(driver: &Driver, key: &KeyboardEvent) {
    let is_save =
        (key.ctrl_key() || key.meta_key()) && !key.alt_key() && key.key().eq_ignore_ascii_case("s");
    if is_save && driver.root.get_element_by_id(Field::Editor.id()).is_some() {
        key.prevent_default();
    }
}

/// Handles a key that is pressed while no text input has the focus.
fn shortcut(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    let key: &KeyboardEvent = event.unchecked_ref();
    let has_modifier = key.ctrl_key() || key.meta_key() || key.alt_key();
    if has_modifier || key.repeat() || has_dialog(&driver.root) {
        return None;
    }
    let name = key.key();
    if (name == "?" || digit(&name).is_some()) && box_takes_stray_text(&driver.root) {
        // Typing a digit or `?` outside the tally's text area starts a new tally. We focus the text
        // area and select its text, and the browser then types the key over that text.
        let area = tally_box(&driver.root)?;
        _ = area.focus();
        area.select();
    }
    let control = driver.screen.borrow().shortcut(&name, &key.code())?;
    event.prevent_default();
    Some(Action::Press(control, Gesture::Deliberate))
}

/// When a `?` on the game board receives the focus, selects it as if it had been clicked.
pub fn focus_in(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    let mark = closest(event, "[data-on-focus][aria-pressed=false]")?;
    let control = driver.screen.borrow().control(&mark.get_attribute("data-press")?)?;
    Some(Action::Press(control, Gesture::Deliberate))
}
