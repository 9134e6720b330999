//! localStorage. Even reading `window.localStorage` may throw.

use web_sys::Storage;

use crate::progress::{Saved, Stored};

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn read(key: &str) -> Stored {
    match storage().map(|storage| storage.get_item(key)) {
        Some(Ok(text)) => text.map_or(Stored::Nothing, Stored::Text),
        Some(Err(_)) | None => Stored::Denied,
    }
}

/// `None` empties the key.
pub fn write(key: &str, text: Option<&str>) -> Saved {
    let written = storage().map(|storage| match text {
        Some(text) => storage.set_item(key, text),
        None => storage.remove_item(key),
    });
    if let Some(Ok(())) = written { Saved::Done } else { Saved::Refused }
}
