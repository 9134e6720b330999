//! The buttons that the steps of the path and the proof share.

use maud::{Markup, html};

use crate::app::control::{Control, PlayControl, RouteControl};
use crate::app::parts::ui::{Button, Ui};
use crate::app::play::board::button;
use crate::practice::game::Difficulty;
use crate::practice::route::Part;
use crate::progress::Passed;

pub fn control(control: RouteControl) -> Control {
    Control::Play(PlayControl::Route(control))
}

/// The button that completes a step. `docs/interface.md` promises that its label begins with "Next".
pub fn next<'a>(ui: &Ui, label: &'a str) -> Button<'a> {
    button(ui, label, PlayControl::Pass(Passed::Done)).id("again").primary()
}

pub fn hint(ui: &Ui) -> Button<'static> {
    ui.button_with_shortcut("Hint", control(RouteControl::Hint), 'h').id("hint").quiet()
}

pub fn skip(ui: &Ui) -> Button<'static> {
    button(ui, "Skip", PlayControl::Pass(Passed::Skipped)).quiet()
}

pub fn leave(ui: &Ui, part: Part) -> Markup {
    let name = if part == Part::Path { "Leave the path" } else { "Leave the proof" };
    way_out(ui, button(ui, "Leave", PlayControl::Deal(Difficulty::Easy)).name(name))
}

pub fn play_a_game(ui: &Ui) -> Markup {
    way_out(ui, button(ui, "Play a game", PlayControl::Deal(Difficulty::Medium)))
}

/// A compact element doesn't show the route, so a learner who left couldn't return. It omits the button.
fn way_out(ui: &Ui, button: Button) -> Markup {
    html! { @if !ui.is_compact() { (button.quiet()) } }
}

pub fn row(buttons: Markup) -> Markup {
    html! { div.row.centred.tight #controls { (buttons) } }
}
