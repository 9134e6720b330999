//! The state of the text box in which the learner types a tally. The Solve, Play and Code views
//! share this one box.

use fair_tally::Tally;
use fair_tally_progress::fingerprint;
use fair_tally_reading::{Cause, Puzzle, ReadError, Reading};

/// If a text has more lines than this, the box shows the parsed tally instead, on one line, because
/// browsers take half a minute to lay out a text box of 500,000 lines. The limit still allows the
/// problem's longest tally (100,000 characters) with one character on each line.
const MAX_LINES: usize = 110_000;

pub struct TallyBox {
    text: String,
    reading: Result<Reading, ReadError>,
    /// A hash of the parsed puzzle, or of the text if it can't be parsed.
    fingerprint: u32,
    /// Whether the learner has finished typing. Until then, an error such as an odd length isn't
    /// shown.
    is_finished: bool,
    /// The reason why the last paste, file or link was refused.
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

    /// Returns the puzzle in its standard form, such as `47?3?8`, if the text can be parsed.
    pub fn plain(&self) -> Option<&str> {
        self.reading().ok().map(|reading| reading.plain.as_str())
    }

    pub fn tally(&self) -> Option<&Tally> {
        match &self.reading().ok()?.puzzle {
            Puzzle::Tally(tally) => Some(tally),
            Puzzle::Weights(_) => None,
        }
    }

    /// Returns the tally if it has at least one mark.
    pub fn playable(&self) -> Option<&Tally> {
        self.tally().filter(|tally| tally.counts().left.marks + tally.counts().right.marks > 0)
    }

    /// Replaces the text with what the learner has typed so far.
    pub fn type_in(&mut self, text: String) {
        self.reading = fair_tally_reading::read(&text);
        self.fingerprint = fingerprint(self.plain().unwrap_or(&text));
        self.text = text;
        self.is_finished = false;
        self.refusal = None;
    }

    /// Replaces the text with one that isn't being typed, such as an example or the tally in a
    /// link. Any error in the text is shown at once.
    pub fn put(&mut self, text: &str) {
        if fair_tally_reading::is_too_long(text) {
            self.refuse_as_too_long();
            return;
        }
        // A `<textarea>` turns every line ending into `\n`. We do the same, so that `self.text`
        // equals the element's `value`.
        let mut tidy = text.replace("\r\n", "\n").replace('\r', "\n");
        if tidy.lines().count() > MAX_LINES {
            match fair_tally_reading::read(&tidy) {
                Ok(reading) => tidy = reading.plain,
                Err(error) => {
                    self.refuse(error.to_string());
                    return;
                }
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

    /// When the text can be parsed in several ways, the page suggests each of them. This returns
    /// the replacement text for the suggestion with index `number`.
    pub fn offer(&self, number: usize) -> Option<String> {
        let offer = self.reading().err()?.offers().get(number)?;
        Some(offer.text.clone())
    }

    /// Returns the error message to show, if any. An error that more typing could fix, such as an
    /// odd length, isn't shown until the learner has finished typing.
    pub fn fault(&self) -> Option<String> {
        let is_done = self.is_finished && !self.text.trim().is_empty();
        let error = self.reading().err().filter(|error| is_done || !error.may_be_unfinished());
        self.refusal.clone().or_else(|| error.map(ReadError::to_string))
    }
}
