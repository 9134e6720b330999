//! Draws the problem's statement, with examples that the solver works out.

use fair_tally::Clerk;
use fair_tally_practice::game::{Game, Seat};
use maud::{Markup, PreEscaped, html};

/// The examples include wins for each clerk, so that `return false` fails them. Only `900??0` shows
/// what a mark counts as: without it, code that counts a mark as 5 or 9 passes them all.
pub const EXAMPLES: [&str; 5] = ["47?3?8", "900??0", "31??", "6?24", "??"];

pub fn view() -> Markup {
    html! {
        div {
            h2 #problem-heading { "Splitting a Tally Fairly" }
            p.note {
                "Medium · Maths, strings, greedy, game theory · "
                a.whole href="https://leetcode.com/problems/sum-game/" target="_blank" rel="noreferrer" { "LeetCode 1927" }
            }
        }
        (PreEscaped(include_str!("statement.html")))
        table #worked {
            thead { tr { th { code { "num" } } th { "Result" } th { "One game with best play" } } }
            tbody { @for example in EXAMPLES { (row(example)) } }
        }
    }
}

fn row(example: &str) -> Markup {
    let mut game = Game::new(example.parse().expect("the examples are valid"), Seat::Both);
    game.play_out();
    let sums = game.counts();
    html! {
        tr {
            td { code.whole { "\"" (example) "\"" } }
            td { strong { (game.winner() == Some(Clerk::First)) } }
            td.note { (game.text()) " has sums " (sums.left.sum) " and " (sums.right.sum) }
        }
    }
}
