//! What only JavaScript offers. The other side is `www/element/glue.ts`.

use wasm_bindgen::prelude::*;
use web_sys::{Element, File};

#[wasm_bindgen(raw_module = "#glue")]
extern "C" {
    #[wasm_bindgen(catch)]
    pub fn patch(container: &Element, html: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = underLock)]
    pub fn under_lock(name: &str, work: JsValue);

    pub fn download(name: &str, text: &str);

    /// Resolves to whether the clipboard took it.
    pub fn copy(text: &str) -> js_sys::Promise;

    pub fn crashed(message: &str);

    #[wasm_bindgen(js_name = showEditor)]
    pub fn show_editor(container: &Element, language: &str, text: &str);

    #[wasm_bindgen(js_name = closeEditor)]
    pub fn close_editor(container: &Element);

    /// In bytes; 0 if this build has no Python.
    #[wasm_bindgen(js_name = pythonSize)]
    pub fn python_size() -> u32;

    /// What the page does for its element. A guest in someone else's page has none.
    pub type Page;

    #[wasm_bindgen(method, js_name = showLink)]
    pub fn show_link(this: &Page, link: &str);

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
    pub fn start(this: &Judge, job: Vec<String>, on_done: &JsValue);

    #[wasm_bindgen(method)]
    pub fn stop(this: &Judge);

    #[wasm_bindgen(method)]
    pub fn dispose(this: &Judge);
}

pub async fn is_true(promise: js_sys::Promise) -> bool {
    wasm_bindgen_futures::JsFuture::from(promise).await.is_ok_and(|value| value.is_truthy())
}

pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}

/// The text of a file, or why it can't be had.
pub async fn read_file(file: File, max_bytes: usize) -> Result<String, &'static str> {
    if file.size() > max_bytes as f64 {
        return Err("it is too large");
    }
    let buffer = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await;
    let bytes = js_sys::Uint8Array::new(&buffer.map_err(|_| "it can't be opened")?).to_vec();
    crate::reading::decode_file(&bytes).ok_or("it isn't a text file")
}
