//! Draws the example game that the Solve view shows while the tally box is empty.

use fair_tally::Clerk;
use fair_tally_practice::game::{Game, Placed, Seat};
use fair_tally_reading::link::View;
use maud::{Markup, html};

use crate::control::Control;
use crate::parts::bars::MarkStyle;
use crate::parts::picker;
use crate::parts::ui::{Ui, badge};

/// The first clerk loses the example by playing `MOVES`, but could have won by writing a 9.
const TALLY: &str = "71??";
const MOVES: [Placed; 2] = [Placed { index: 2, digit: 5 }, Placed { index: 3, digit: 3 }];

pub fn view(ui: &Ui) -> Markup {
    let mut game = Game::new(TALLY.parse().expect("the example is valid"), Seat::Both);
    for placed in MOVES {
        game.play(placed);
    }
    let (label, control) = match ui.options.offers(View::Play) {
        true => (
            "Can you win as the first clerk?",
            Control::PlayTally(TALLY.to_owned(), Seat::As(Clerk::First)),
        ),
        false => ("Who should win this tally?", Control::Put(TALLY.to_owned())),
    };
    html! {
        div.card.example #answer {
            p.note.goal { "A string like " span.whole { (TALLY) } " is called a tally." }
            (picker::read_only(ui, &game, MarkStyle::Range))
            // Draw an empty ARIA live region, which will say who wins once a tally is typed. The
            // region must exist beforehand, or a screen reader won't announce that text.
            div.unseen #verdict role="status" {}
            p.goal {
                "Here " strong.first.whole { (badge(Clerk::First)) "the first clerk" } " wrote " (MOVES[0].digit) ", and "
                strong.second.whole { (badge(Clerk::Second)) "the second clerk" } " won by writing " (MOVES[1].digit) "."
            }
            div.row.centred #next { (ui.button(label, control).id("first-example")) }
        }
    }
}
