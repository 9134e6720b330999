//! Declares the JavaScript functions that Rust calls. `www/element/glue.ts` implements them.

use fair_tally_progress::Time;
use js_sys::{JsString, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Element, File};

#[wasm_bindgen(raw_module = "#glue")]
extern "C" {
    #[wasm_bindgen(catch)]
    pub fn patch(container: &Element, html: &str) -> Result<(), JsValue>;

    /// Sets the value of the text area with this `id`, unless it already has that value.
    pub fn fill(container: &Element, id: &str, text: &str);

    /// Focuses the element with this `id`. Without an `id`, it focuses the element with the
    /// `data-task` attribute, which is where the learner answers or moves next.
    pub fn focus(container: &Element, id: Option<&str>);

    pub fn reveal(container: &Element, id: &str);

    /// If `key` is an arrow key and `from` is in a row of buttons marked `data-roving` (a roving
    /// tabindex), moves the focus to the next or previous button. Returns whether it did.
    #[wasm_bindgen(js_name = moveFocusInRow)]
    pub fn move_focus_in_row(from: &Element, key: &str) -> bool;

    pub fn announce(container: &Element, view: &str, success: bool, tally: Option<&str>);

    pub fn download(name: &str, text: &str);

    pub fn crashed(message: &str);

    /// Copies `text` to the clipboard. The promise rejects if the browser refuses.
    pub fn copy(container: &Element, text: &str) -> Promise;

    /// Resolves with the file's text, or rejects if the file can't be read.
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(file: &File) -> Promise<JsString>;

    /// Requests persistent storage, so that the browser won't evict the learner's progress.
    /// Resolves with `granted` or `refused`, or with `would-prompt` if the request was skipped
    /// because it would show a permission prompt and `may_prompt` is false.
    #[wasm_bindgen(js_name = persistStorage)]
    pub fn persist_storage(may_prompt: bool) -> Promise<JsString>;

    #[wasm_bindgen(js_name = colouredSolution)]
    pub fn coloured_solution(file: &str) -> String;

    #[wasm_bindgen(js_name = showEditor)]
    pub fn show_editor(container: &Element, language: &str, text: &str);

    #[wasm_bindgen(js_name = closeEditor)]
    pub fn close_editor(container: &Element);

    /// Returns the download size of the Python runtime, or `None` if this build doesn't include it.
    #[wasm_bindgen(js_name = pythonBytes)]
    pub fn python_bytes() -> Option<u32>;

    #[wasm_bindgen(js_name = isWindows)]
    pub fn is_windows() -> bool;

    /// Says how the page is embedded: `top` if it isn't in an iframe, `same-site` if the top-level
    /// page has the same origin, and otherwise `cross-site`.
    pub fn framing() -> String;

    /// Callbacks with which the element updates the address bar, caches Python and reloads. Our own
    /// page provides them. An element embedded in someone else's page has none.
    pub type PageHooks;

    #[wasm_bindgen(method, js_name = showAddress)]
    pub fn show_address(this: &PageHooks, shown: &str, whole: &str, title: &str, has_dialog: bool);

    #[wasm_bindgen(method, js_name = keepPython)]
    pub fn keep_python(this: &PageHooks);

    #[wasm_bindgen(method)]
    pub fn reload(this: &PageHooks);

    /// The `Judge` class of `www/judge/judge.ts`.
    #[wasm_bindgen(js_name = Judge)]
    pub type JudgeBridge;

    #[wasm_bindgen(constructor, js_class = "Judge")]
    pub fn new(on_python: &JsValue) -> JudgeBridge;

    #[wasm_bindgen(method)]
    pub fn warm(this: &JudgeBridge, language: &str);

    #[wasm_bindgen(method)]
    pub fn start(this: &JudgeBridge, language: &str, job: Vec<u8>, on_done: &JsValue);

    #[wasm_bindgen(method)]
    pub fn stop(this: &JudgeBridge);

    #[wasm_bindgen(method)]
    pub fn dispose(this: &JudgeBridge);
}

pub fn now() -> Time {
    let date = js_sys::Date::new_0();
    Time { ms: date.get_time() as u64, zone_ms: -60_000 * date.get_timezone_offset() as i64 }
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}
