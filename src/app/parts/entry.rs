//! Draws the text box in which the learner types a tally. Below the box goes any error, or a note
//! on how the text was parsed.

use fair_tally_reading::words::{grouped, shortened};
use fair_tally_reading::{PROBLEM_LENGTH, ReadError};
use maud::{Markup, html};

use super::ui::{Ui, alert};
use crate::action::Field;
use crate::control::Control;
use crate::tally_box::TallyBox;

/// For text of up to this length, the box is one line high, and scrolls sideways on a phone.
const LINE_LENGTH: usize = 40;
/// Longer text is not wrapped, because wrapping it would make every keystroke slow.
const WRAP_LENGTH: usize = 5_000;

/// Draws the tally box, with the markup `beside` to its right.
pub fn view(ui: &Ui, beside: Markup) -> Markup {
    let tally_box = ui.tally_box;
    let (text, fault) = (tally_box.text(), tally_box.fault());
    let is_tall = text.len() > LINE_LENGTH || text.contains('\n');
    let wraps = is_tall && text.len() <= WRAP_LENGTH;
    html! {
        div #tally-box {
            div.entry {
                div.field {
                textarea.tall[is_tall] id=(Field::Tally.id()) data-keep rows="1" inputmode="numeric"
                    wrap=(if wraps { "soft" } else { "off" }) aria-invalid=(fault.is_some())
                    enterkeyhint="done" spellcheck="false" autocomplete="off" autocapitalize="off"
                    placeholder="A tally, such as 47?3?8" aria-label="Tally" aria-describedby="tally-note" {}
                button.quiet #mark-key type="button" { "Insert " span.a-mark { "?" } }
                }
                (beside)
            }
            div #tally-note {
                @match fault { Some(fault) => (alert(&fault)), None => (note(tally_box)) }
                (offers(ui))
            }
        }
    }
}

fn note(tally_box: &TallyBox) -> Markup {
    let Ok(reading) = tally_box.reading() else { return html! {} };
    let is_past_the_limit = tally_box.tally().is_some() && reading.plain.len() > PROBLEM_LENGTH;
    html! {
        @if reading.changed { p.note { "Read as " code { (shortened(&reading.plain, 60)) } } }
        @if is_past_the_limit {
            p.note {
                "This tally has " (grouped(reading.plain.len() as u64)) " characters. The problem's limit is "
                (grouped(PROBLEM_LENGTH as u64)) ", but the answer is still correct."
            }
        }
    }
}

fn offers(ui: &Ui) -> Markup {
    let offers = ui.tally_box.reading().err().map_or(&[][..], ReadError::offers);
    html! {
        @if !offers.is_empty() {
            div.row role="group" aria-label="Read it as" {
                @for (number, offer) in offers.iter().enumerate() {
                    (ui.button(&offer.label, Control::Offer(number)))
                }
            }
        }
    }
}
