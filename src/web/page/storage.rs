//! Reads and writes localStorage. If the browser denies storage, even `window.localStorage` throws.

use fair_tally_progress::{Saved, Stored};
use web_sys::Storage;

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn read(key: &str) -> Stored {
    match storage().map(|storage| storage.get_item(key)) {
        Some(Ok(text)) => text.map_or(Stored::Nothing, Stored::Text),
        Some(Err(_)) | None => Stored::Denied,
    }
}

pub fn write(key: &str, text: String) -> Saved {
    let is_written = storage().is_some_and(|storage| storage.set_item(key, &text).is_ok());
    if is_written { Saved::Done(text) } else { Saved::Refused }
}
