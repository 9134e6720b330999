//! Turns the browser's events into actions.
//!
//! Casts are unchecked, as `instanceof` fails once the element has moved to another document.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, CustomEvent, DragEvent, Element, Event, EventTarget, File, HtmlElement,
    HtmlInputElement, HtmlTextAreaElement, InputEvent, KeyboardEvent, MouseEvent, PointerEvent,
    ShadowRoot, StorageEvent,
};

use super::element::Running;
use super::{glue, storage};
use crate::app::{Action, Arrival, Control, Field, FileError, Gesture, MAX_FILE_BYTES, Writer};
use crate::progress::Stored;
use crate::reading::{MAX_TEXT, digit};

/// A browser's own editing takes time that grows with the square of the lines. Past this many, we
/// put a paste in ourselves, which is quick but can't be undone.
const MAX_NATIVE_LINES: usize = 200;
const MARK_KEY: &str = "mark-key";

type Handler = fn(&Rc<Running>, &Event) -> Option<Action>;

pub fn listen(running: &Rc<Running>) -> Vec<EventListener> {
    let mut listeners = Vec::new();
    let mut add = |target: &EventTarget, phase, handlers: &[(&'static str, Handler)]| {
        for &(name, handler) in handlers {
            let (running, options) =
                (running.clone(), EventListenerOptions { phase, passive: false });
            listeners.push(EventListener::new_with_options(target, name, options, move |event| {
                if let Some(action) = handler(&running, event) {
                    running.send(action);
                }
            }));
        }
    };
    let in_the_element: [(_, Handler); 14] = [
        ("pointerdown", pointer_down),
        ("mousedown", mouse_down),
        ("click", click),
        ("keydown", key_down),
        ("focusin", focus_in),
        ("focusout", focus_out),
        ("input", input),
        ("paste", paste),
        ("beforeinput", before_input),
        ("close", |running, event| {
            Some(Action::Press(control(running, event, "data-close")?, Gesture::Deliberate))
        }),
        ("dragover", drag),
        ("drop", drag),
        ("edit", |_, event| {
            Some(Action::Input(
                Field::Editor,
                event.unchecked_ref::<CustomEvent>().detail().as_string()?,
            ))
        }),
        ("run", |_, _| Some(Action::Enter(Field::Editor))),
    ];
    // Captured, since the editor's events don't bubble.
    add(&running.root, EventListenerPhase::Capture, &in_the_element);
    // Hosts bind keys such as `?` and `/`, and can't see that the focus is in a text box of ours.
    let keep: Handler = |_, event| {
        event.stop_propagation();
        None
    };
    add(
        &running.root,
        EventListenerPhase::Bubble,
        &[("keydown", keep), ("keypress", keep), ("keyup", keep)],
    );
    if let Some(window) = web_sys::window() {
        let leave: Handler = |_, _| Some(Action::Leave);
        let handlers = [("pagehide", leave), ("visibilitychange", leave), ("storage", stored)];
        add(&window, EventListenerPhase::Bubble, &handlers);
        if running.page.is_some() {
            // The whole window is ours, wherever the focus or the pointer is.
            let handlers: [(_, Handler); 3] =
                [("keydown", shortcut), ("dragover", drag), ("drop", drag)];
            add(&window, EventListenerPhase::Bubble, &handlers);
        }
    }
    listeners
}

fn the_box(root: &ShadowRoot) -> Option<HtmlTextAreaElement> {
    root.get_element_by_id(Field::Tally.id()).map(JsCast::unchecked_into)
}

pub fn text_in_the_box(root: &ShadowRoot) -> Option<String> {
    the_box(root).map(|area| area.value())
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

/// The control that the nearest `attribute` names.
fn control(running: &Running, event: &Event, attribute: &str) -> Option<Control> {
    let key = closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)?;
    running.screen.borrow().control(&key)
}

fn is_typing(running: &Running) -> bool {
    running.root.active_element().is_some_and(|focused| focused.id() == Field::Tally.id())
}

fn stored(running: &Rc<Running>, event: &Event) -> Option<Action> {
    let key = running.storage_key();
    let change: &StorageEvent = event.unchecked_ref();
    if change.key().is_some_and(|changed| changed != key) {
        return None;
    }
    let stored = storage::read(&key);
    let is_gone = |text: &String| !matches!(&stored, Stored::Text(now) if now == text);
    let overwritten = change.new_value().filter(is_gone);
    running.send(Action::Stored(key, stored, Writer::AnotherTab));
    overwritten.map(Action::Overwritten)
}

fn pointer_down(running: &Rc<Running>, event: &Event) -> Option<Action> {
    running.is_touched.set(event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse");
    None
}

/// Leaving the tally box changes the screen, which would move the control from under the pointer.
/// So the box keeps the focus until the click is known.
fn mouse_down(running: &Rc<Running>, event: &Event) -> Option<Action> {
    if is_typing(running) && closest(event, "button, label").is_some() {
        event.prevent_default();
    }
    None
}

fn click(running: &Rc<Running>, event: &Event) -> Option<Action> {
    if closest(event, &format!("#{MARK_KEY}")).is_some() {
        let area = the_box(&running.root)?;
        area.focus().ok()?;
        return Some(Action::Input(Field::Tally, insert(&area, "?")?));
    }
    // A dialog's content fills it, so a click on the dialog itself is on its backdrop.
    let is_backdrop = target(event)?.has_attribute("data-close");
    let control = control(running, event, if is_backdrop { "data-close" } else { "data-press" })?;
    let mouse: &MouseEvent = event.unchecked_ref();
    let (x, y, clicks) = (mouse.client_x(), mouse.client_y(), mouse.detail());
    let gesture = match clicks {
        _ if !event.is_trusted() => Gesture::Deliberate,
        0 => Gesture::Activation,
        _ if running.is_touched.get() => Gesture::Finger { x, y },
        _ => Gesture::Mouse { x, y, clicks },
    };
    // The control now gets the focus that `mouse_down` held back.
    if is_typing(running) {
        _ = closest(event, "[data-press]")?.unchecked_into::<HtmlElement>().focus();
    }
    Some(Action::Press(control, gesture))
}

fn key_down(running: &Rc<Running>, event: &Event) -> Option<Action> {
    let key: &KeyboardEvent = event.unchecked_ref();
    let name = key.key();
    let is_enter = name == "Enter" && !key.shift_key() && !key.is_composing();
    if name == "Tab" {
        return Some(Action::Tab);
    }
    if closest(event, "textarea, select, #editor, input:not([type=checkbox])").is_some() {
        let field = field(event)
            .filter(|field| is_enter && matches!(field, Field::Tally | Field::Worth))?;
        event.prevent_default();
        return Some(Action::Enter(field));
    }
    if name == "Escape" {
        let control = control(running, event, "data-escape")?;
        // So that the dialog around it stays open.
        event.prevent_default();
        return Some(Action::Press(control, Gesture::Deliberate));
    }
    if (is_enter && key.repeat()) || glue::rove(&target(event)?, &name) {
        event.prevent_default();
        return (!is_enter).then_some(Action::Tab);
    }
    shortcut(running, event)
}

fn shortcut(running: &Rc<Running>, event: &Event) -> Option<Action> {
    let key: &KeyboardEvent = event.unchecked_ref();
    let is_plain = !(key.ctrl_key() || key.meta_key() || key.alt_key() || key.repeat());
    let is_covered = running.root.query_selector("dialog").ok()?.is_some();
    let name = (is_plain && !is_covered).then(|| key.key())?;
    // In Solve, a tally can be typed without first choosing the box.
    if (name == "?" || digit(&name).is_some())
        && running.root.get_element_by_id("solve-view").is_some()
    {
        _ = the_box(&running.root)?.focus();
    }
    let control = running.screen.borrow().shortcut(&name, &key.code())?;
    event.prevent_default();
    Some(Action::Press(control, Gesture::Deliberate))
}

/// A mark is chosen by focusing it.
fn focus_in(running: &Rc<Running>, event: &Event) -> Option<Action> {
    closest(event, "[data-on-focus][aria-pressed=false]")?;
    Some(Action::Press(control(running, event, "data-press")?, Gesture::Deliberate))
}

/// Going between the box and its `?` key is still typing.
fn focus_out(_: &Rc<Running>, event: &Event) -> Option<Action> {
    let is_for_typing = |element: Element| [Field::Tally.id(), MARK_KEY].contains(&&*element.id());
    let next = event.unchecked_ref::<MouseEvent>().related_target().map(JsCast::unchecked_into);
    (is_for_typing(target(event)?) && !next.is_some_and(is_for_typing)).then_some(Action::Blur)
}

fn input(running: &Rc<Running>, event: &Event) -> Option<Action> {
    let input: HtmlInputElement = target(event)?.unchecked_into();
    if input.id() == "import" {
        let file = input.files()?.get(0)?;
        // Emptied, so that it can take the same file again.
        input.set_value("");
        return open(running, &file, Arrival::Imported);
    }
    let field = field(event)?;
    let is_whole = field == Field::Tally && {
        let kind = js_sys::Reflect::get(event, &"inputType".into()).ok()?.as_string();
        matches!(kind.as_deref(), Some("insertFromPaste" | "insertFromDrop"))
    };
    Some(if is_whole { Action::Paste(input.value()) } else { Action::Input(field, input.value()) })
}

/// Puts `text` in place of the selection, and gives all that the box then holds.
fn insert(area: &HtmlTextAreaElement, text: &str) -> Option<String> {
    let (start, end) = (area.selection_start().ok()??, area.selection_end().ok()??);
    area.set_range_text_with_start_and_end_and_mode(text, start, end, "end").ok()?;
    Some(area.value())
}

fn has_many_lines(text: &str) -> bool {
    text.matches(['\n', '\r']).nth(MAX_NATIVE_LINES).is_some()
}

fn paste(running: &Rc<Running>, event: &Event) -> Option<Action> {
    let area: HtmlTextAreaElement = closest(event, "textarea")?.unchecked_into();
    let (field, data) = (field(event)?, event.unchecked_ref::<ClipboardEvent>().clipboard_data()?);
    let text = data.get_data("text/plain").ok()?;
    if text.is_empty() {
        return open(running, &data.files()?.get(0)?, Arrival::Dropped(field));
    }
    if field != Field::Tally {
        // It goes straight to the app, in place of what the text area held.
        has_many_lines(&text).then(|| event.prevent_default())?;
        return Some(Action::Input(field, text));
    }
    // Refused before the browser spends seconds on laying it out.
    let selected = area.selection_end().ok()?? - area.selection_start().ok()??;
    if (area.text_length() - selected) as usize + text.chars().count() > MAX_TEXT {
        event.prevent_default();
        return Some(Action::TooLong);
    }
    if has_many_lines(&text) || has_many_lines(running.app.borrow().typed()) {
        event.prevent_default();
        if selected == area.text_length() {
            return Some(Action::Press(Control::Put(text), Gesture::Deliberate));
        }
        return insert(&area, &text).map(Action::Paste);
    }
    None
}

/// Typing over or deleting a selection of many lines is as slow as pasting them.
fn before_input(running: &Rc<Running>, event: &Event) -> Option<Action> {
    let area = the_box(&running.root).filter(|_| field(event) == Some(Field::Tally))?;
    let edit: &InputEvent = event.unchecked_ref();
    let text = match &*edit.input_type() {
        "insertText" => edit.data()?,
        "insertLineBreak" => "\n".to_owned(),
        // A drag within the box is a move, whose other half is the browser's.
        kind if kind.starts_with("delete") && kind != "deleteByDrag" => String::new(),
        _ => return None,
    };
    let selected = area.selection_end().ok()?? - area.selection_start().ok()??;
    let is_slow = has_many_lines(&text)
        || (selected as usize > MAX_NATIVE_LINES && has_many_lines(running.app.borrow().typed()));
    is_slow.then(|| event.prevent_default())?;
    Some(Action::Input(Field::Tally, insert(&area, &text)?))
}

/// For `dragover` too, which must be cancelled for a drop to be allowed. The editor takes code.
fn drag(running: &Rc<Running>, event: &Event) -> Option<Action> {
    let data = event.unchecked_ref::<DragEvent>().data_transfer()?;
    let is_a_file = data.types().includes(&"Files".into(), 0);
    let file = data.files()?.get(0).filter(|_| event.type_() == "drop");
    let is_code = closest(event, "#editor").is_some()
        && !file.as_ref().is_some_and(|file| file.name().ends_with(".json"));
    if !is_a_file || is_code || event.default_prevented() {
        return None;
    }
    event.prevent_default();
    let text_area = field(event).filter(|field| matches!(field, Field::List | Field::ResultLine));
    open(running, &file?, Arrival::Dropped(text_area.unwrap_or(Field::Tally)))
}

/// The action for a file comes at once if it is refused, and otherwise when it has been read.
fn open(running: &Rc<Running>, file: &File, arrival: Arrival) -> Option<Action> {
    let name = file.name();
    if file.size() > MAX_FILE_BYTES as f64 {
        return Some(Action::File(arrival, name, Err(FileError::TooLarge)));
    }
    let then = running.answer(move |mut text| {
        Action::File(arrival, name, text.pop().ok_or(FileError::Unopenable))
    });
    glue::read_file(file, then);
    None
}
