//! Draws the example game that the Solve view shows while the tally box is empty.

use fair_tally::Clerk;
use fair_tally_practice::game::{Game, Placed, Seat};
use maud::{Markup, html};

use crate::parts::picker;
use crate::parts::ui::{Ui, badge};

/// The first clerk loses the example by playing `MOVES`, but could have won by writing a 9.
const TALLY: &str = "71??";
const MOVES: [Placed; 2] = [Placed { index: 2, digit: 5 }, Placed { index: 3, digit: 3 }];

pub fn view(ui: &Ui) -> Markup {
    let before = Game::new(TALLY.parse().expect("the example is valid"), Seat::Both);
    let mut after = before.clone();
    for placed in MOVES {
        after.play(placed);
    }
    html! {
        div.card.example #answer {
            div.before-and-after {
                p.note { "A tally" }
                p.note { "After a game" }
                (picker::board_of(ui, &before))
                span aria-hidden="true" { "→" }
                (picker::board_of(ui, &after))
            }
            // Draw an empty ARIA live region, which will say who wins once a tally is typed. The
            // region must exist beforehand, or a screen reader won't announce that text.
            div.unseen #verdict role="status" {}
            p.goal {
                span.whole { "7 + 1 = " strong.first { (MOVES[0].digit) } " + " strong.second { (MOVES[1].digit) } }
                ", so " strong.second.whole { (badge(Clerk::Second)) "the second clerk" } " won this game."
            }
        }
    }
}
