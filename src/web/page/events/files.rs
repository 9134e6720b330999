//! Files that are dropped, pasted or chosen for import.

use std::rc::Rc;

use fair_tally_app::{Action, Arrival, Field, FileError, MAX_FILE_BYTES};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, File};

use super::{closest, field};
use crate::driver::Driver;
use crate::glue;

/// Handles `drop`, and also `dragover`, which must be cancelled for the browser to allow a drop.
pub fn drag_or_drop(driver: &Rc<Driver>, event: &Event) -> Option<Action> {
    let data = event.unchecked_ref::<DragEvent>().data_transfer()?;
    let is_a_file = data.types().includes(&"Files".into(), 0);
    let dropped = data.files()?.get(0).filter(|_| event.type_() == "drop");
    // The code editor itself handles a file that is dropped on it. We make an exception for a
    // `.json` file, which is probably exported progress that the learner wants to import.
    let is_json = dropped.as_ref().is_some_and(|file| file.name().ends_with(".json"));
    let is_for_the_editor = closest(event, "#editor").is_some() && !is_json;
    if !is_a_file || is_for_the_editor || event.default_prevented() {
        return None;
    }
    event.prevent_default();
    let field = match field(event) {
        Some(field @ (Field::List | Field::ResultLine)) => field,
        _ => Field::Tally,
    };
    read(driver, &dropped?, Arrival::Dropped(field))
}

/// Returns an action at once if `file` is too large. Otherwise this starts to read the file, and
/// the action is sent when the read has finished.
pub fn read(driver: &Rc<Driver>, file: &File, arrival: Arrival) -> Option<Action> {
    let name = file.name();
    if file.size() > MAX_FILE_BYTES as f64 {
        return Some(Action::File(arrival, name, Err(FileError::TooLarge)));
    }
    let reading = glue::read_file(file);
    driver.send_later(async move {
        let text = reading.await.map(String::from).map_err(|_| FileError::Unopenable);
        Action::File(arrival, name, text)
    });
    None
}
