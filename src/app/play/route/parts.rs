//! The buttons that every step has.

use maud::{Markup, html};

use crate::app::control::{Control, PlayControl, RouteControl};
use crate::app::parts::ui::{Button, Ui};
use crate::app::play::board::button;
use crate::practice::game::Level;
use crate::practice::route::Part;
use crate::progress::Passed;

pub fn control(control: RouteControl) -> Control {
    Control::Play(PlayControl::Route(control))
}

/// `label` begins with "Next".
pub fn next<'a>(ui: &Ui, label: &'a str) -> Button<'a> {
    button(ui, label, PlayControl::Pass(Passed::Done)).id("again").primary()
}

pub fn skip(ui: &Ui) -> Button<'static> {
    button(ui, "Skip", PlayControl::Pass(Passed::Skipped)).quiet()
}

pub fn leave(ui: &Ui, part: Part) -> Button<'static> {
    let name = if part == Part::Path { "Leave the path" } else { "Leave the proof" };
    button(ui, "Leave", PlayControl::Deal(Level::Easy)).name(name).quiet()
}

pub fn row(buttons: Markup) -> Markup {
    html! { div.row.centred.tight #controls { (buttons) } }
}
