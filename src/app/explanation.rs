//! Draws the full explanation of who wins and why, as a candidate would give it in an interview. It
//! appears in three places: at the end of the interactive proof, under "The idea" in the Solve
//! view, and beside the learner's accepted code.

use fair_tally::{Clerk, Tally};
use fair_tally_practice::worth::Worth;
use maud::{Markup, PreEscaped, html};

use super::parts::bars::{Bars, MarkStyle};
use super::parts::ui::badge;

/// Questions that an interviewer may ask next, with their answers. `tests/app/lesson.rs` checks the
/// answers against minimax.
const INTERVIEW: &str = include_str!("lesson/interview.html");

pub fn view() -> Markup {
    html! {
        div.explanation {
            p { strong { "Count each mark as 4½, and add up each half. The second clerk wins if and only if the two totals are equal." } }
            p {
                "Writing a digit " i { "d" } " on a mark changes that half's total by " span.whole { i { "d" } " − 4½" }
                ". So one move changes a total by 4½ at most. When no marks remain, the totals are the real sums."
            }
            div.cases {
                div {
                    h3.second { (badge(Clerk::Second)) "Equal totals: the second clerk wins" }
                    (bars("900??0"))
                    p {
                        "Reply to a digit " i { "d" } " with " i { "d" } " in the other half. If that half has no mark, write " span.whole { "9 − " i { "d" } } " in the same half. "
                        "Either reply makes the totals equal again. Equal totals need an even number of marks, so every move gets a reply. "
                        "So the sums are equal at the end."
                    }
                }
                div {
                    h3.first { (badge(Clerk::First)) "Different totals: the first clerk wins" }
                    (bars("31??"))
                    p {
                        "On every turn, write 9 in the half with the larger total. If that half has no mark, write 0 in the other half. Either move adds 4½ to the gap between the totals. "
                        "A reply removes 4½ at most, and if the first clerk moves last, there is no reply. "
                        "So the gap never falls below its starting size, and the sums are different at the end."
                    }
                }
            }
            p {
                strong { "Use the rule only on the first clerk's turn," } " such as at the start. "
                "On the second clerk's turn the rule does not apply, because their reply can still close a gap of up to 4½."
            }
            p {
                strong { "In code," } " double every value to avoid fractions: a digit " i { "d" } " adds 2" i { "d" } ", and a mark adds 9. "
                "Add up each half, and compare. That is one pass, with O(" i { "n" } ") time and O(1) space."
            }
            p {
                strong { "The technique" } " is a " strong { "pairing strategy" } " that keeps an " strong { "invariant" } ". "
                "The second clerk pairs each move with a reply that cancels it. The invariant is the fact that stays true after every pair: the totals are equal. "
                "In other two-player games, start by looking for a reply that cancels each move."
            }
            div.interview { h3 { "What an interviewer may ask next" } (PreEscaped(INTERVIEW)) }
        }
    }
}

fn bars(tally: &str) -> Markup {
    let tally: Tally = tally.parse().expect("the explanation's tallies are valid");
    Bars::of(tally.counts(), MarkStyle::Worth(Worth::RULE)).view()
}
