//! What only JavaScript offers. The other side is `www/element/glue.ts`.

use wasm_bindgen::prelude::*;
use web_sys::{Element, File};

use crate::progress::Time;

#[wasm_bindgen(raw_module = "#glue")]
extern "C" {
    #[wasm_bindgen(catch)]
    pub fn patch(container: &Element, html: &str) -> Result<(), JsValue>;

    /// Gives a text box this text, unless it has it.
    pub fn fill(container: &Element, id: &str, text: &str);

    /// With no id, the place marked `data-task`.
    pub fn focus(container: &Element, id: Option<&str>);

    pub fn reveal(container: &Element, id: &str);

    /// Moves the focus by an arrow key within a `data-roving` row. False if it doesn't apply.
    pub fn rove(from: &Element, key: &str) -> bool;

    pub fn announce(container: &Element, view: &str, success: bool, tally: Option<&str>);

    pub fn download(name: &str, text: &str);

    pub fn crashed(message: &str);

    // Each of these calls `then` once, later, with a list of strings.

    /// With nothing if the clipboard refused.
    pub fn copy(text: &str, then: JsValue);

    /// With the file's text, or nothing.
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(file: &File, then: JsValue);

    /// With `granted`, `refused` or `would-prompt`.
    pub fn protect(may_prompt: bool, then: JsValue);

    #[wasm_bindgen(js_name = colouredSolution)]
    pub fn coloured_solution(file: &str) -> String;

    #[wasm_bindgen(js_name = showEditor)]
    pub fn show_editor(container: &Element, language: &str, text: &str);

    #[wasm_bindgen(js_name = closeEditor)]
    pub fn close_editor(container: &Element);

    /// The size of its download, if this build has Python.
    #[wasm_bindgen(js_name = pythonBytes)]
    pub fn python_bytes() -> Option<u32>;

    #[wasm_bindgen(js_name = isWindows)]
    pub fn is_windows() -> bool;

    /// `top`, `same-site` or `cross-site`.
    pub fn framing() -> String;

    /// What the page does for its element. A guest in someone else's page has none.
    pub type Page;

    #[wasm_bindgen(method, js_name = showLink)]
    pub fn show_link(this: &Page, shown: &str, whole: &str);

    #[wasm_bindgen(method, js_name = keepPython)]
    pub fn keep_python(this: &Page);

    #[wasm_bindgen(method)]
    pub fn reload(this: &Page);

    pub type Judge;

    #[wasm_bindgen(constructor)]
    pub fn new(on_python: &JsValue) -> Judge;

    #[wasm_bindgen(method)]
    pub fn warm(this: &Judge, language: &str);

    #[wasm_bindgen(method)]
    pub fn start(this: &Judge, language: &str, job: Vec<u8>, on_done: &JsValue);

    #[wasm_bindgen(method)]
    pub fn stop(this: &Judge);

    #[wasm_bindgen(method)]
    pub fn dispose(this: &Judge);
}

pub fn now() -> Time {
    let date = js_sys::Date::new_0();
    Time { ms: date.get_time() as u64, zone_ms: -60_000 * date.get_timezone_offset() as i64 }
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}
