//! Files that are dropped on the page, or chosen for import.

use super::panels::Panel;
use super::{App, Arrival, Effect, Field, FileError, Writer};
use crate::progress::{self, is_progress};
use crate::reading::link::{Key, View};
use crate::reading::{self, MAX_LENGTH};
use crate::words::{grouped, shortened};

/// No larger file could be either a tally or progress, so it isn't opened.
pub const MAX_FILE_BYTES: usize = progress::MAX_BYTES;
const _: () = assert!(reading::MAX_FILE_BYTES <= MAX_FILE_BYTES);

impl App {
    pub(super) fn take_file(
        &mut self,
        arrival: Arrival,
        name: &str,
        text: Result<String, FileError>,
        effects: &mut Vec<Effect>,
    ) {
        let name = shortened(name, 40);
        let text = text.map_err(|error| match error {
            FileError::TooLarge => "it is too large",
            FileError::Unopenable => "it can't be opened",
        });
        let has_panels = !self.options.is_on(Key::Compact);
        let why = match (arrival, text) {
            (Arrival::Imported, text) => {
                self.panels.progress.import(
                    text.as_deref().map_err(|why| *why),
                    &mut self.store,
                    self.now,
                );
                return self.catch_up(Writer::AnotherTab);
            }
            (Arrival::Dropped, Ok(text)) if is_progress(&text) && has_panels => {
                // Merging can't be undone, and the file may have been dropped by mistake.
                self.panels.open = Some(Panel::Progress);
                return self.panels.progress.offer_import(name, text, effects);
            }
            (Arrival::Dropped, Ok(text)) if is_progress(&text) => "it is progress, not a tally",
            (Arrival::Dropped, Ok(text)) if text.contains('\0') => "it isn't a text file",
            (Arrival::Dropped, Ok(text)) => {
                self.put(&text);
                return self.show_the_box(effects);
            }
            (Arrival::Dropped, Err(why)) => why,
        };
        let limit = grouped(MAX_LENGTH as u64);
        self.tally_box.refuse(format!(
            "Can't read “{name}”: {why}. Drop a text file of up to {limit} characters."
        ));
        self.show_the_box(effects);
    }

    fn show_the_box(&mut self, effects: &mut Vec<Effect>) {
        match self.view {
            View::Play => self.open_folds.push(super::Fold::More),
            View::Drill if self.options.offers(View::Solve) => self.open(View::Solve),
            View::Solve | View::Drill | View::Code => {}
        }
        effects.push(Effect::Reveal(Field::Tally.id()));
    }
}
