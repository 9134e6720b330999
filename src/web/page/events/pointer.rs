//! Clicks and taps.

use std::rc::Rc;

use fair_tally_app::{Action, Field, Gesture};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent};

use super::editing::replace_selection;
use super::{MARK_KEY, closest, control, tally_box, target};
use crate::driver::Driver;

/// Details of the last `pointerdown` event, which the `click` handler needs but can't get from the
/// `click` event.
#[derive(Clone, Copy, Default)]
pub struct PointerDown {
    /// Whether the pointer was a finger or a pen.
    is_touch: bool,
    is_on_backdrop: bool,
}

pub fn pointer_down(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    driver.pointer_down.set(PointerDown {
        is_touch: event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse",
        is_on_backdrop: is_on_backdrop(event),
    });
    None
}

/// Keeps the focus in the tally's text area while the mouse is down on a button or label. Losing
/// the focus causes a redraw, which could move the target away from the pointer before the click is
/// complete.
pub fn mouse_down(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    if box_has_focus(driver) && closest(event, "button, label, a[data-press]").is_some() {
        event.prevent_default();
    }
    None
}

pub fn click(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    if closest(event, &format!("#{MARK_KEY}")).is_some() {
        let area = tally_box(&driver.root)?;
        area.focus().ok()?;
        return Some(Action::Input(Field::Tally, replace_selection(&area, "?")?));
    }
    if closest(event, "a[data-press]").is_some() {
        // With a modifier key, the browser opens the link in a new tab or window.
        let click: &MouseEvent = event.unchecked_ref();
        if click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key() {
            return None;
        }
        event.prevent_default();
    }
    // A click on a dialog's backdrop closes the dialog, but only if it also began there. Dragging
    // to select the dialog's text and releasing outside it fires a click on the backdrop too.
    let closes_dialog = is_on_backdrop(event) && driver.pointer_down.get().is_on_backdrop;
    let control = control(driver, event, if closes_dialog { "data-close" } else { "data-press" })?;
    // `mouse_down` stopped the browser from moving the focus out of the tally's text area, so we
    // now focus the clicked control ourselves.
    if box_has_focus(driver) {
        _ = closest(event, "[data-press]")?.unchecked_into::<HtmlElement>().focus();
    }
    Some(Action::Press(control, gesture(driver, event.unchecked_ref())))
}

fn gesture(driver: &Driver, click: &MouseEvent) -> Gesture {
    let (x, y) = (click.client_x(), click.client_y());
    let clicks = click.detail();
    if !click.is_trusted() {
        Gesture::Deliberate
    } else if clicks == 0 {
        Gesture::Activation
    } else if driver.pointer_down.get().is_touch {
        Gesture::Finger { x, y }
    } else {
        Gesture::Mouse { x, y, clicks }
    }
}

/// Whether the event is on a dialog's backdrop. Such an event targets the `<dialog>` itself, which
/// has `data-close`. An event inside the dialog targets a child, because the children fill it.
fn is_on_backdrop(event: &Event) -> bool {
    target(event).is_some_and(|target| target.has_attribute("data-close"))
}

fn box_has_focus(driver: &Driver) -> bool {
    driver.root.active_element().is_some_and(|focused| focused.id() == Field::Tally.id())
}
