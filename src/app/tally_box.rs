//! The text box named "Tally". Solve, Play and Code all show the same one.

use maud::{Markup, html};

use super::action::{Aim, Control, Field};
use super::parts::ui::{Ui, alert};
use crate::progress::{Store, Time, fingerprint};
use crate::reading::{self, Cause, PROBLEM_LENGTH, Puzzle, ReadError, Reading};
use crate::solver::tally::Tally;
use crate::words::{grouped, shortened};

/// Up to this, the box is one line, which scrolls sideways on a phone.
const LINE_LENGTH: usize = 40;
/// Past this, wrapping the lines costs more than a keystroke can afford.
const WRAP_LENGTH: usize = 5_000;
/// Browsers take half a minute to lay out a text box of 500,000 lines. Past this many, which hold the
/// problem's longest tally as a column, the box gets what the text was read as.
const MAX_LINES: usize = 110_000;

pub struct TallyBox {
    text: String,
    reading: Result<Reading, ReadError>,
    /// Of the puzzle, or of the text if it isn't one.
    aim: Aim,
    /// Whether the person has finished with it, so that a fault deserves an alert.
    is_settled: bool,
    /// Why a paste or a file didn't get in.
    refusal: Option<String>,
}

impl Default for TallyBox {
    fn default() -> TallyBox {
        let (text, aim, is_settled, refusal) = Default::default();
        TallyBox { text, reading: Err(Cause::Empty.into()), aim, is_settled, refusal }
    }
}

impl TallyBox {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn reading(&self) -> Result<&Reading, &ReadError> {
        self.reading.as_ref()
    }

    pub fn aim(&self) -> Aim {
        self.aim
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
        self.aim = Aim(fingerprint(self.plain().unwrap_or(&text)));
        (self.text, self.is_settled, self.refusal) = (text, false, None);
    }

    /// Puts text in the box on the person's behalf.
    pub fn put(&mut self, text: &str) {
        if reading::is_too_long(text) {
            return self.refuse_as_too_long();
        }
        // A textarea holds only this kind of line end.
        let (mut tidy, mut last) = (String::new(), ' ');
        for character in text.chars() {
            match (last, character) {
                ('\r', '\n') => {}
                (_, '\r') => tidy.push('\n'),
                _ => tidy.push(character),
            }
            last = character;
        }
        if tidy.bytes().filter(|&byte| byte == b'\n').count() > MAX_LINES {
            match reading::read(&tidy) {
                Ok(reading) => tidy = reading.plain,
                Err(error) => return self.refuse(error.to_string()),
            }
        }
        self.type_in(tidy);
        self.is_settled = true;
    }

    pub fn refuse(&mut self, message: String) {
        self.refusal = Some(message);
    }

    pub fn refuse_as_too_long(&mut self) {
        self.refuse(ReadError::from(Cause::TooLong).to_string());
    }

    /// The person has finished with the text, so it joins the recent tallies.
    pub fn settle(&mut self, store: &mut Store, now: Time) {
        self.is_settled = true;
        if let Some(plain) =
            self.plain().filter(|plain| store.progress().would_change_recent(plain))
        {
            let plain = plain.to_owned();
            store.edit().add_recent(&plain, now);
        }
    }

    /// For when the page goes out of sight in the middle of typing.
    pub fn remember_if_unsettled(&mut self, store: &mut Store, now: Time) {
        if !self.is_settled && self.reading.is_ok() {
            self.settle(store, now);
        }
    }

    pub fn offer(&self, aim: Aim, number: usize) -> Option<String> {
        let offer = self.reading().err().filter(|_| aim == self.aim)?.offers().get(number)?;
        Some(offer.text.clone())
    }

    /// The fault in the box, if it deserves an alert.
    fn fault(&self) -> Option<String> {
        let is_done = self.is_settled && !self.text.trim().is_empty();
        let error = self.reading().err().filter(|error| is_done || !error.may_be_unfinished());
        self.refusal.clone().or_else(|| error.map(ReadError::to_string))
    }

    /// `beside` goes on the box's line.
    pub fn view(&self, ui: &Ui, beside: Markup) -> Markup {
        let fault = self.fault();
        let is_tall = self.text.len() > LINE_LENGTH || self.text.contains('\n');
        let wraps = is_tall && self.text.len() <= WRAP_LENGTH;
        html! {
            div #tally-box {
                div.entry {
                    textarea.tall[is_tall] id=(Field::Tally.id()) data-keep rows="1" inputmode="numeric"
                        wrap=(if wraps { "soft" } else { "off" }) aria-invalid=(fault.is_some())
                        enterkeyhint="done" spellcheck="false" autocomplete="off" autocapitalize="off"
                        placeholder="Digits and ? marks" aria-label="Tally" aria-describedby="tally-note" {}
                    button #mark-key type="button" aria-label="Type a ?" { "?" }
                    (beside)
                }
                div #tally-note {
                    @match fault { Some(fault) => (alert(&fault)), None => (self.note()) }
                    (self.offers(ui))
                }
            }
        }
    }

    fn note(&self) -> Markup {
        let Ok(reading) = &self.reading else { return html! {} };
        let is_past_the_limit = self.tally().is_some() && reading.plain.len() > PROBLEM_LENGTH;
        html! {
            @if reading.changed { p.note { "Read as " code { (shortened(&reading.plain, 60)) } } }
            @if is_past_the_limit {
                p.note {
                    (grouped(reading.plain.len() as u64)) " characters is past the problem's limit of "
                    (grouped(PROBLEM_LENGTH as u64)) ", but the answer holds."
                }
            }
        }
    }

    fn offers(&self, ui: &Ui) -> Markup {
        let offers = self.reading().err().map_or(&[][..], ReadError::offers);
        html! {
            @if !offers.is_empty() {
                div.row role="group" aria-label="Read it as" {
                    @for (number, offer) in offers.iter().enumerate() {
                        (ui.button(&offer.label, Control::Offer(self.aim, number)))
                    }
                }
            }
        }
    }
}
