//! Typing and pasting in text fields.

use std::rc::Rc;

use fair_tally_app::{Action, Arrival, Control, Field, Gesture};
use fair_tally_reading::MAX_TEXT;
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, Element, Event, HtmlInputElement, HtmlTextAreaElement, InputEvent, MouseEvent,
};

use super::{
    MARK_KEY, TEXT_INPUTS, box_takes_stray_text, closest, field, files, tally_box, target,
};
use crate::driver::Driver;

/// If an edit involves more lines than this, we change the text area's value ourselves, which is
/// fast but can't be undone. The browser's own editing takes time quadratic in the number of lines.
const MAX_NATIVE_LINES: usize = 200;

/// Tells the app when the focus leaves the tally's text area. Moving between the text area and the
/// "Insert ?" button beside it doesn't count as leaving.
pub fn focus_out(_: &Rc<Driver>, event: &Event) -> Option<Action> {
    let is_in_the_box = |element: Element| [Field::Tally.id(), MARK_KEY].contains(&&*element.id());
    let next = event.unchecked_ref::<MouseEvent>().related_target().map(JsCast::unchecked_into);
    let has_left = is_in_the_box(target(event)?) && !next.is_some_and(is_in_the_box);
    has_left.then_some(Action::Blur)
}

pub fn input(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    let input: HtmlInputElement = target(event)?.unchecked_into();
    if input.id() == "import" {
        let file = input.files()?.get(0)?;
        // Clear the input, so that picking the same file again counts as a change and fires another
        // event.
        input.set_value("");
        return files::read(driver, &file, Arrival::Imported);
    }
    match field(event)? {
        Field::Tally if is_paste_or_drop(event) => Some(Action::Paste(input.value())),
        field => Some(Action::Input(field, input.value())),
    }
}

/// Whether a paste or a drop caused this `input` event. It reads `inputType` through `Reflect`,
/// because an event that a script dispatches may lack that property.
fn is_paste_or_drop(event: &Event) -> bool {
    let kind = js_sys::Reflect::get(event, &"inputType".into()).unwrap_or_default().as_string();
    matches!(kind.as_deref(), Some("insertFromPaste" | "insertFromDrop"))
}

/// Handles the pastes that need special treatment: a file, text that is too long or has many lines,
/// and a paste outside any text area. An ordinary paste is left to the browser, which then fires
/// `input`.
pub fn paste(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    let Some(area) = closest(event, "textarea") else {
        return paste_outside_a_field(driver, event);
    };
    let area: HtmlTextAreaElement = area.unchecked_into();
    let field = field(event)?;
    let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    let text = clipboard.get_data("text/plain").ok()?;
    if text.is_empty() {
        return files::read(driver, &clipboard.files()?.get(0)?, Arrival::Dropped(field));
    }
    if field != Field::Tally {
        if !has_many_lines(&text) {
            return None;
        }
        // The browser would be slow to insert so many lines, so we bypass it. The pasted text
        // replaces the field's whole content, not just the selection.
        event.prevent_default();
        return Some(Action::Input(field, text));
    }
    let selected = selection_length(&area)?;
    if (area.text_length() - selected) as usize + text.chars().count() > MAX_TEXT {
        // Refuse the text before the browser spends seconds on laying it out.
        event.prevent_default();
        return Some(Action::TooLong);
    }
    if has_many_lines(&text) || has_many_lines(driver.app.borrow().typed()) {
        event.prevent_default();
        if selected == area.text_length() {
            return Some(Action::Press(Control::Put(text), Gesture::Deliberate));
        }
        return replace_selection(&area, &text).map(Action::Paste);
    }
    None
}

/// Handles a paste while no text field has the focus. In the Solve view, the pasted text replaces
/// the tally.
pub fn paste_outside_a_field(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    let focused = driver.root.active_element();
    let is_in_a_field = focused.is_some_and(|focused| focused.matches(TEXT_INPUTS) == Ok(true));
    if is_in_a_field || event.default_prevented() || !box_takes_stray_text(&driver.root) {
        return None;
    }
    event.prevent_default();
    _ = tally_box(&driver.root)?.focus();
    let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    let text = clipboard.get_data("text/plain").ok()?;
    if text.is_empty() {
        return files::read(driver, &clipboard.files()?.get(0)?, Arrival::Dropped(Field::Tally));
    }
    Some(Action::Press(Control::Put(text), Gesture::Deliberate))
}

/// Handles `beforeinput` in the tally's text area. If the edit would insert, replace or delete many
/// lines, we cancel it and change the text ourselves, because the browser would be very slow to
/// make that edit. See [`MAX_NATIVE_LINES`].
pub fn before_input(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    if field(event) != Some(Field::Tally) {
        return None;
    }
    let area = tally_box(&driver.root)?;
    let edit: &InputEvent = event.unchecked_ref();
    let text = match &*edit.input_type() {
        "insertText" => edit.data()?,
        "insertLineBreak" => "\n".to_owned(),
        // A deletion replaces the selection with nothing. `deleteByDrag` is left to the browser,
        // because it is only the first half of moving text by drag and drop.
        kind if kind.starts_with("delete") && kind != "deleteByDrag" => String::new(),
        _ => return None,
    };
    let may_replace_many_lines = selection_length(&area)? as usize > MAX_NATIVE_LINES
        && has_many_lines(driver.app.borrow().typed());
    if !has_many_lines(&text) && !may_replace_many_lines {
        return None;
    }
    event.prevent_default();
    Some(Action::Input(Field::Tally, replace_selection(&area, &text)?))
}

/// Puts `text` in place of the selection, and returns the text area's new value.
pub fn replace_selection(area: &HtmlTextAreaElement, text: &str) -> Option<String> {
    let start = area.selection_start().ok()??;
    let end = area.selection_end().ok()??;
    area.set_range_text_with_start_and_end_and_mode(text, start, end, "end").ok()?;
    Some(area.value())
}

fn selection_length(area: &HtmlTextAreaElement) -> Option<u32> {
    Some(area.selection_end().ok()?? - area.selection_start().ok()??)
}

fn has_many_lines(text: &str) -> bool {
    text.matches(['\n', '\r']).nth(MAX_NATIVE_LINES).is_some()
}
