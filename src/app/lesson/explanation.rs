//! The full explanation of who wins and why, as a candidate would give it in an interview. It has
//! three parts. "Explain it" shows each part as the answer to a question. "The idea" in Solve and
//! "Why it is correct" in Code show them all as open text.

use fair_tally::{Clerk, Tally};
use fair_tally_practice::worth::Worth;
use maud::{Markup, html};

use crate::parts::bars::{Bars, MarkStyle};
use crate::parts::ui::badge;

pub struct InterviewQuestion {
    pub question: &'static str,
    /// A tally whose bars illustrate the question.
    example: Option<&'static str>,
    pub answer: fn() -> Markup,
}

pub const INTERVIEW: [InterviewQuestion; 3] = [
    InterviewQuestion {
        question: "Who wins, and how would you compute it?",
        example: None,
        answer: who_wins,
    },
    InterviewQuestion {
        question: "The totals are equal. Why does the second clerk win?",
        example: Some("900??0"),
        answer: why_the_second_clerk_wins,
    },
    InterviewQuestion {
        question: "The totals are different. Why does the first clerk win?",
        example: Some("31??"),
        answer: why_the_first_clerk_wins,
    },
];

impl InterviewQuestion {
    pub fn picture(&self) -> Markup {
        let Some(example) = self.example else { return html! {} };
        let tally: Tally = example.parse().expect("the explanation's tallies are valid");
        html! {
            p.note { "For example, " span.whole { (example) } ":" }
            (Bars::of(tally.counts(), MarkStyle::Worth(Worth::RULE)).view())
        }
    }
}

fn who_wins() -> Markup {
    html! {
        p { strong { "Count each mark as 4½, and add up each half to get its total. The second clerk wins if and only if the two totals are equal." } }
        p {
            "In code, double every value to avoid fractions: a digit " i { "d" } " adds 2" i { "d" } ", and a mark adds 9. "
            "That is one pass, with O(" i { "n" } ") time and O(1) space."
        }
    }
}

fn why_the_second_clerk_wins() -> Markup {
    html! {
        p {
            "The second clerk replies to a digit " i { "d" } " with " i { "d" } " in the other half, so both totals change by the same amount. "
            "If the other half has no mark, they write " span.whole { "9 − " i { "d" } } " in the same half as " i { "d" } ". Those two digits add up to 9, as their two marks did. "
            "Either reply makes the totals equal again."
        }
        p {
            "Equal totals need an even number of marks, so every move gets a reply. When no marks remain, the totals are the real sums."
        }
        p {
            "This technique is a " strong { "pairing strategy" } ": each move is paired with a reply that cancels it. "
            "The strategy keeps an " strong { "invariant" } ", a fact that is true after every pair of moves: the totals are equal."
        }
    }
}

fn why_the_first_clerk_wins() -> Markup {
    html! {
        p {
            "A digit replaces a mark that counted as 4½, so one move changes a total by 4½ at most. "
            "On every turn, the first clerk writes 9 in the half with the larger total, or 0 in the other half. Either move adds 4½ to the gap between the totals."
        }
        p {
            "A reply removes 4½ at most, and if the first clerk moves last, there is no reply. "
            "So the gap never falls below its starting size, and the sums are different at the end."
        }
    }
}

pub fn as_open_text() -> Markup {
    let [rule, equal, different] = &INTERVIEW;
    let cases = [
        (Clerk::Second, "Equal totals: the second clerk wins", equal),
        (Clerk::First, "Different totals: the first clerk wins", different),
    ];
    html! {
        div.explanation {
            ((rule.answer)())
            div.cases {
                @for (clerk, heading, case) in cases {
                    div { h3 class=(clerk.name()) { (badge(clerk)) (heading) } (case.picture()) ((case.answer)()) }
                }
            }
            p {
                strong { "Use the rule only on the first clerk's turn," } " such as at the start. "
                "In the middle of a game, it may be the second clerk's turn. Then the second clerk wins if they will move last and the gap is 4½ or less."
            }
            div #formula {
                p { strong { "The formula in most editorials (published solutions)" } " is this same rule. Write down “the totals are equal”, double both sides, and move the terms:" }
                p { code { "left sum + 4½ × left marks = right sum + 4½ × right marks" } }
                p { code { "2 × (left sum − right sum) = 9 × (right marks − left marks)" } }
            }
        }
    }
}
