//! Handles a file that the learner drops on the page, or chooses with the Import button.

use fair_tally_progress::is_progress;
use fair_tally_reading::MAX_LENGTH;
use fair_tally_reading::link::{Key, View};
use fair_tally_reading::words::{grouped, shortened};

use super::App;
use crate::action::{Arrival, Field, FileError};
use crate::control::{Fold, Panel};
use crate::effect::Effect;

/// A file larger than this isn't opened, because it is too large to be a tally or a progress file.
pub const MAX_FILE_BYTES: usize = fair_tally_progress::MAX_BYTES;
const _: () = assert!(fair_tally_reading::MAX_FILE_BYTES <= MAX_FILE_BYTES);

impl App {
    pub(super) fn take_file(
        &mut self,
        arrival: Arrival,
        name: &str,
        text: Result<String, FileError>,
    ) {
        let name = shortened(name, 40);
        let text = text.map_err(|error| match error {
            FileError::TooLarge => "The file is too large.",
            FileError::Unopenable => "The browser couldn't open the file.",
        });
        let Arrival::Dropped(field) = arrival else {
            return self.panels.progress.import(text, &mut self.cx);
        };
        let cause = match text {
            Ok(text) if is_progress(&text) && !self.cx.options.is_on(Key::Compact) => {
                // Ask the learner to confirm the import. An import can't be undone, and they may
                // have dropped the file by mistake.
                self.panels.open(Panel::Progress);
                return self.panels.progress.offer_import(name, text, &mut self.cx);
            }
            Ok(text) if is_progress(&text) => "It is a progress file, not a tally.",
            Ok(text) if text.contains('\0') => "It isn't a text file.",
            Ok(text) if field != Field::Tally => return self.input(field, text),
            Ok(text) => {
                self.cx.enter_tally(&text);
                return self.show_the_box();
            }
            Err(cause) => cause,
        };
        let message = format!("Can't read “{name}”. {cause}");
        if field == Field::List {
            return self.panels.share.refuse(message);
        }
        let limit = grouped(MAX_LENGTH as u64);
        self.cx
            .tally_box
            .refuse(format!("{message} Drop a text file of up to {limit} characters."));
        self.show_the_box();
    }

    /// Brings the tally box on screen. If the current view doesn't show the box, this switches to
    /// the Solve view, where that view is available.
    pub(super) fn show_the_box(&mut self) {
        self.panels.open = None;
        match self.view {
            View::Solve => {}
            View::Code if self.code.shows_the_box(&self.cx) => {}
            View::Play if self.play.lacks_a_game() => {}
            _ if self.cx.options.offers(View::Solve) => self.view = View::Solve,
            View::Play if self.play.part().is_none() && !self.cx.options.is_on(Key::Compact) => {
                self.cx.open_folds.push(Fold::More)
            }
            _ => return,
        }
        self.cx.effects.push(Effect::Reveal(Field::Tally.id()));
    }
}
