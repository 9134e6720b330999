//! The buttons that are shared by the steps of the guided path (the games that lead to the rule)
//! and of the proof.

use fair_tally_practice::game::Difficulty;
use fair_tally_practice::route::Part;
use fair_tally_progress::Passed;
use maud::{Markup, html};

use crate::control::{Control, PlayControl, RouteControl};
use crate::parts::ui::{Button, Ui};
use crate::play::board::button;

pub fn control(control: RouteControl) -> Control {
    Control::Play(PlayControl::Route(control))
}

/// Builds the button that marks the current step as done. `label` must begin with "Next", because
/// the documented interface (`docs/interface.md`) says so.
pub fn next<'a>(ui: &Ui, part: Part, label: &'a str) -> Button<'a> {
    // `label` may name the following step, which a learner who visits only skipped steps won't see.
    let label = if ui.progress.is_revisiting(part) { "Next" } else { label };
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

/// Builds the button that leads from the end of `part` to its skipped steps, if it has any.
pub fn back_to_skipped(ui: &Ui, part: Part) -> Option<Button<'static>> {
    let label = "Go back to what you skipped";
    ui.progress.first_skipped(part).map(|_| button(ui, label, PlayControl::BackToSkipped(part)))
}

pub fn play_a_game(ui: &Ui) -> Markup {
    way_out(ui, button(ui, "Play a game", PlayControl::Deal(Difficulty::Medium)))
}

/// Draws a button that leaves the guided path or the proof. With the `compact` option the button is
/// omitted, because that option hides the side column, which has the buttons for coming back.
fn way_out(ui: &Ui, button: Button) -> Markup {
    html! { @if !ui.is_compact() { (button.quiet()) } }
}

pub fn row(buttons: Markup) -> Markup {
    html! { div.row.centred.tight #controls { (buttons) } }
}
