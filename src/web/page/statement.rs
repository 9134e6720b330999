//! The problem's statement and worked examples, for the lesson and for the Code view.

use maud::{Markup, PreEscaped, html};

use crate::practice::explain::worked_example;
use crate::{Tally, sum_game};

/// Of both results, since `return false` would pass a list of only one.
pub const EXAMPLES: [&str; 4] = ["47?3?8", "31??", "900??0", "6?24"];

pub fn view() -> Markup {
    html! {
        (PreEscaped(include_str!("../../../www/lesson/statement.html")))
        ul.examples {
            @for tally in EXAMPLES.iter().filter_map(|text| text.parse::<Tally>().ok()) {
                li {
                    code { "sum_game(\"" (tally.as_str()) "\")" } " is "
                    strong { (sum_game(tally.as_str()) == Ok(true)) } ". "
                    span.note { (worked_example(&tally)) }
                }
            }
        }
    }
}
