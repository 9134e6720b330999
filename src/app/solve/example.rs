//! What Solve shows while the box is empty: one short game, and a question about it.

use maud::{Markup, html};

use crate::app::control::Control;
use crate::app::parts::bars::Marks;
use crate::app::parts::picker;
use crate::app::parts::ui::{Ui, badge};
use crate::practice::game::{Game, Placed, Seat};
use crate::reading::link::View;
use crate::solver::position::Clerk;

/// The first clerk could have won it, with a 9.
const TALLY: &str = "71??";
const MOVES: [Placed; 2] = [Placed { index: 2, digit: 5 }, Placed { index: 3, digit: 3 }];

pub fn view(ui: &Ui) -> Markup {
    let mut game = Game::new(TALLY.parse().expect("the example is sound"), Seat::Both);
    MOVES.into_iter().for_each(|placed| _ = game.play(placed));
    let (label, control) = match ui.options.offers(View::Play) {
        true => ("Try it as first", Control::PlayTally(TALLY.to_owned(), Seat::As(Clerk::First))),
        false => ("Find out", Control::Put(TALLY.to_owned())),
    };
    html! {
        div.card.example #answer {
            p.note.goal { "One game, on " (TALLY) }
            (picker::looked_at(ui, &game, Marks::Reach))
            // Empty, but in its place, so that a screen reader announces the first verdict.
            div.unseen #verdict role="status" {}
            p.goal {
                strong.first { (badge(Clerk::First)) "First" } " wrote " (MOVES[0].digit) ". "
                strong.second { (badge(Clerk::Second)) "Second" } " answered " (MOVES[1].digit) " and won."
                br; strong { "Could the first clerk have done better?" }
            }
            div.row.centred #next { (ui.button(label, control).id("first-example")) }
        }
    }
}
