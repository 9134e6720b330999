//! localStorage as a shelf. Even reading `window.localStorage` may throw.

use web_sys::Storage;

use crate::progress::{Refused, Shelf};
use crate::reading::link::{Key, Options};

/// The one key that an element with these options touches.
pub fn key_for(options: &Options) -> String {
    format!("fair-tally:{}", options.filled(Key::StorageKey).unwrap_or("progress"))
}

pub struct LocalShelf(pub String);

fn storage() -> Result<Storage, Refused> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or(Refused)
}

impl Shelf for LocalShelf {
    fn read(&self) -> Result<Option<String>, Refused> {
        storage()?.get_item(&self.0).map_err(|_| Refused)
    }

    fn write(&self, text: Option<&str>) -> Result<(), Refused> {
        match text {
            Some(text) => storage()?.set_item(&self.0, text),
            None => storage()?.remove_item(&self.0),
        }
        .map_err(|_| Refused)
    }
}
