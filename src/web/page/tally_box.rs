//! The text box named "Tally": typing, pasting and dropping files.

use maud::{Markup, html};
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DragEvent, Element, Event, FocusEvent, HtmlTextAreaElement, InputEvent,
    KeyboardEvent, ShadowRoot,
};

use super::action::{Action, TallyAction};
use super::glue;
use super::shared::Shared;
use super::ui::{Ui, alert};
use crate::reading::{self, Cause, MAX_FILE_BYTES, MAX_TEXT, PROBLEM_LENGTH, ReadError};
use crate::words::{grouped, shortened};

const ID: &str = "tally";
const KEY_ID: &str = "mark-key";
/// Up to this, the box is one line, which scrolls sideways on a phone.
const LINE_LENGTH: usize = 40;
/// Past this, wrapping the lines costs more than a keystroke can afford.
const WRAP_LENGTH: usize = 5_000;

pub fn update(shared: &mut Shared, action: TallyAction) {
    match action {
        TallyAction::Typed(text) => return shared.type_text(text),
        TallyAction::Refuse(message) => return shared.typed.refusal = Some(message),
        TallyAction::Dropped(file) => {
            return shared.later(async move {
                let name = shortened(&file.name(), 40);
                Action::Tally(match glue::read_file(file, MAX_FILE_BYTES).await {
                    Ok(text) => TallyAction::Replace(text),
                    Err(why) => TallyAction::Refuse(format!(
                        "Can't read “{name}”: {why}. Drop a text file of up to {} characters.",
                        grouped(reading::MAX_LENGTH as u64)
                    )),
                })
            });
        }
        TallyAction::Pasted(text) => shared.type_text(text),
        TallyAction::Replace(text) => shared.put_text(&text),
        TallyAction::Settle | TallyAction::Enter => {}
    }
    shared.typed.settled = true;
    shared.remember();
}

/// The fault in the box, if it deserves an alert.
fn fault(shared: &Shared) -> Option<String> {
    let typed = &shared.typed;
    let loud = |error: &&ReadError| {
        !error.is_half_typed() || (typed.settled && !typed.text.trim().is_empty())
    };
    typed
        .refusal
        .clone()
        .or_else(|| typed.reading.as_ref().err().filter(loud).map(|e| e.to_string()))
}

/// `beside` goes on the box's line.
pub fn view(ui: &Ui, beside: Markup) -> Markup {
    html! {
        div #tally-box {
            label.label for=(ID) { "Tally" }
            div.entry {
                div.field data-input=(ui.handle(typed)) data-keydown=(ui.handle(enter))
                    data-paste=(ui.handle(paste)) data-focusout=(ui.handle(blur)) {
                    textarea id=(ID) data-keep rows="1" inputmode="numeric" enterkeyhint="done"
                        spellcheck="false" autocomplete="off" autocapitalize="off" dir="ltr"
                        placeholder="Digits and ? marks" aria-describedby="tally-note" {}
                    button id=(KEY_ID) type="button" aria-label="Type a ?"
                        data-mousedown=(ui.handle(keep_focus)) data-click=(ui.handle(type_mark)) { "?" }
                }
                (beside)
            }
            div #tally-note { (note(ui.shared)) }
        }
    }
}

fn note(shared: &Shared) -> Markup {
    html! {
        @if let Some(message) = fault(shared) {
            (alert(&message))
        } @else {
            @match &shared.typed.reading {
                Ok(reading) => p.note {
                    @if reading.changed { "Read as " code { (shortened(&reading.plain, 60)) } " " }
                    @if shared.tally().is_some() && reading.plain.len() > PROBLEM_LENGTH {
                        (grouped(reading.plain.len() as u64)) " characters is past the problem's "
                        "limit of " (grouped(PROBLEM_LENGTH as u64)) ", but the answer holds."
                    }
                },
                Err(error) => p.note {
                    @match error.cause {
                        Cause::Empty => "Type one, paste one, or drop a text file.",
                        Cause::OddLength { .. } => "Keep going: one more makes two equal halves.",
                        _ => "Keep going…",
                    }
                },
            }
        }
    }
}

/// Brings the textarea up to date. Patching leaves it alone, to keep its caret and its undo.
pub fn sync(shared: &Shared, root: &ShadowRoot) {
    let Some(area) = root.get_element_by_id(ID) else { return };
    let set = |name, value: &str| {
        let changed = area.get_attribute(name).as_deref() != Some(value);
        changed && area.set_attribute(name, value).is_ok()
    };
    let text = &shared.typed.text;
    let tall = text.len() > LINE_LENGTH || text.contains('\n');
    set("wrap", if tall && text.len() <= WRAP_LENGTH { "soft" } else { "off" });
    set("data-tall", if tall { "true" } else { "false" });
    set("aria-invalid", if fault(shared).is_some() { "true" } else { "false" });
    if set("data-revision", &shared.typed.revision.to_string()) {
        area.unchecked_ref::<HtmlTextAreaElement>().set_value(text);
    }
}

fn area_of(event: &Event) -> Option<HtmlTextAreaElement> {
    event.target()?.dyn_into().ok()
}

fn typed(event: &Event, _: &Element) -> Option<Action> {
    let text = area_of(event)?.value();
    let kind = event.dyn_ref::<InputEvent>().map(InputEvent::input_type).unwrap_or_default();
    let pasted = matches!(kind.as_str(), "insertFromPaste" | "insertFromDrop");
    Some(Action::Tally(if pasted { TallyAction::Pasted(text) } else { TallyAction::Typed(text) }))
}

fn enter(event: &Event, _: &Element) -> Option<Action> {
    let key: &KeyboardEvent = event.dyn_ref()?;
    area_of(event).filter(|_| key.key() == "Enter" && !key.shift_key() && !key.is_composing())?;
    event.prevent_default();
    Some(Action::Tally(TallyAction::Enter))
}

/// Refuses a paste that is too long before the browser spends seconds on laying it out.
fn paste(event: &Event, _: &Element) -> Option<Action> {
    let data = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
    let text = data.get_data("text/plain").ok()?;
    if text.is_empty() {
        return Some(Action::Tally(TallyAction::Dropped(data.files()?.get(0)?)));
    }
    let area = area_of(event)?;
    let selected = area.selection_end().ok()?? - area.selection_start().ok()??;
    if (area.text_length() - selected) as usize + text.chars().count() <= MAX_TEXT {
        return None;
    }
    event.prevent_default();
    Some(Action::Tally(TallyAction::Refuse(ReadError::from(Cause::TooLong).to_string())))
}

/// Going between the box and its `?` key is still typing.
fn blur(event: &Event, field: &Element) -> Option<Action> {
    let next = event.dyn_ref::<FocusEvent>()?.related_target();
    let stays = next.is_some_and(|next| field.contains(next.dyn_ref()));
    (!stays).then_some(Action::Tally(TallyAction::Settle))
}

/// So that a phone's keyboard stays up.
fn keep_focus(event: &Event, _: &Element) -> Option<Action> {
    event.prevent_default();
    None
}

fn type_mark(_: &Event, key: &Element) -> Option<Action> {
    let area: HtmlTextAreaElement = key.previous_element_sibling()?.unchecked_into();
    let (start, end) = (area.selection_start().ok()??, area.selection_end().ok()??);
    area.set_range_text_with_start_and_end_and_mode("?", start, end, "end").ok()?;
    area.focus().ok()?;
    Some(Action::Tally(TallyAction::Typed(area.value())))
}

/// Takes a dropped file. For `dragover` too, which must be cancelled for the drop to be allowed.
pub fn drop_file(event: &Event, _: &Element) -> Option<Action> {
    let data = event.dyn_ref::<DragEvent>()?.data_transfer()?;
    if data.types().includes(&"Files".into(), 0) {
        event.prevent_default();
    }
    let file = data.files()?.get(0).filter(|_| event.type_() == "drop")?;
    Some(Action::Tally(TallyAction::Dropped(file)))
}
