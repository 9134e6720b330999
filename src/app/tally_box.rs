//! The text box named "Tally". Solve, Play and Code all show the same one.

use crate::progress::fingerprint;
use crate::reading::{self, Cause, Puzzle, ReadError, Reading};
use crate::solver::tally::Tally;

/// Browsers take half a minute to lay out a text box of 500,000 lines. Past this many, which hold the
/// problem's longest tally as a column, the box gets what the text was read as.
const MAX_LINES: usize = 110_000;

pub struct TallyBox {
    text: String,
    reading: Result<Reading, ReadError>,
    /// Of the puzzle, or of the text if it isn't one.
    fingerprint: u32,
    /// Whether the person has finished with it, so that a fault deserves an alert.
    is_finished: bool,
    /// Why a paste or a file didn't get in.
    refusal: Option<String>,
}

impl Default for TallyBox {
    fn default() -> TallyBox {
        TallyBox {
            text: String::new(),
            reading: Err(Cause::Empty.into()),
            fingerprint: 0,
            is_finished: false,
            refusal: None,
        }
    }
}

impl TallyBox {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn reading(&self) -> Result<&Reading, &ReadError> {
        self.reading.as_ref()
    }

    pub fn fingerprint(&self) -> u32 {
        self.fingerprint
    }

    pub fn plain(&self) -> Option<&str> {
        self.reading().ok().map(|reading| reading.plain.as_str())
    }

    pub fn tally(&self) -> Option<&Tally> {
        match &self.reading().ok()?.puzzle {
            Puzzle::Tally(tally) => Some(tally),
            Puzzle::Weights(_) => None,
        }
    }

    /// The tally, if it has a mark to play on.
    pub fn playable(&self) -> Option<&Tally> {
        self.tally().filter(|tally| tally.counts().left.marks + tally.counts().right.marks > 0)
    }

    /// Takes in text that the person has typed.
    pub fn type_in(&mut self, text: String) {
        self.reading = reading::read(&text);
        self.fingerprint = fingerprint(self.plain().unwrap_or(&text));
        (self.text, self.is_finished, self.refusal) = (text, false, None);
    }

    /// Puts text in the box on the person's behalf.
    pub fn put(&mut self, text: &str) {
        if reading::is_too_long(text) {
            return self.refuse_as_too_long();
        }
        // A textarea holds only this kind of line end.
        let mut tidy = text.replace("\r\n", "\n").replace('\r', "\n");
        if tidy.lines().count() > MAX_LINES {
            match reading::read(&tidy) {
                Ok(reading) => tidy = reading.plain,
                Err(error) => return self.refuse(error.to_string()),
            }
        }
        self.type_in(tidy);
        self.is_finished = true;
    }

    pub fn refuse(&mut self, message: String) {
        self.refusal = Some(message);
    }

    pub fn refuse_as_too_long(&mut self) {
        self.refuse(ReadError::from(Cause::TooLong).to_string());
    }

    pub fn finish(&mut self) {
        self.is_finished = true;
    }

    pub fn is_being_typed(&self) -> bool {
        !self.is_finished
    }

    pub fn offer(&self, number: usize) -> Option<String> {
        let offer = self.reading().err()?.offers().get(number)?;
        Some(offer.text.clone())
    }

    /// The fault in the box, if it deserves an alert.
    pub fn fault(&self) -> Option<String> {
        let is_done = self.is_finished && !self.text.trim().is_empty();
        let error = self.reading().err().filter(|error| is_done || !error.may_be_unfinished());
        self.refusal.clone().or_else(|| error.map(ReadError::to_string))
    }
}
