//! Common wrong solutions. Each comes with a hint that doesn't give away the rule for who wins.

use fair_tally::Position;

use super::cases::{CaseAnswer, is_small};
use super::outcome::Mistake;

#[derive(Debug)]
pub struct KnownMistake {
    /// The public JavaScript function `judge()` returns this name, so the name must not change.
    name: &'static str,
    /// Completes the sentence "Your answers match code that…". We describe the answers and not the
    /// code, because the learner's code may look quite different.
    does: &'static str,
    nudge: &'static str,
    is_a_spoiler: bool,
    /// Functions that compute the answer that code with this mistake would give. Their arguments
    /// are the balance, and `extra_on_right`, which is the number of right marks minus the number
    /// of left marks. A mistake may need two functions, because integer division rounds down in
    /// Python and toward zero in the other languages.
    forms: &'static [fn(i64, i64) -> bool],
}

const fn odd(extra_on_right: i64) -> bool {
    extra_on_right % 2 != 0
}

pub static KNOWN_MISTAKES: [KnownMistake; 19] = [
    KnownMistake {
        name: "Always true",
        does: "always returns true",
        nudge: "Who wins when there are no marks and the halves have equal sums?",
        is_a_spoiler: false,
        forms: &[|_, _| true],
    },
    KnownMistake {
        name: "Always false",
        does: "always returns false",
        nudge: "Who wins when the sums of the halves can never become equal?",
        is_a_spoiler: false,
        forms: &[|_, _| false],
    },
    KnownMistake {
        name: "Winners swapped",
        does: "swaps the two clerks",
        nudge: "Return the opposite value.",
        is_a_spoiler: false,
        forms: &[|balance, extra_on_right| 2 * balance == 9 * extra_on_right],
    },
    KnownMistake {
        name: "Ignores the marks",
        does: "compares only the digits that are already there",
        nudge: "How can the clerks change the sums with the marks?",
        is_a_spoiler: false,
        forms: &[|balance, _| balance != 0],
    },
    KnownMistake {
        name: "Only counts the marks",
        does: "only counts the marks",
        nudge: "It matters who moves last, but the digits that are already there matter too.",
        is_a_spoiler: false,
        forms: &[|_, extra_on_right| odd(extra_on_right)],
    },
    KnownMistake {
        name: "Assumes that all marks cancel",
        does: "assumes that the marks in one half always cancel the marks in the other",
        nudge: "What happens if one half has more marks than the other?",
        is_a_spoiler: false,
        forms: &[|balance, extra_on_right| odd(extra_on_right) || balance != 0],
    },
    KnownMistake {
        name: "Halves the marks first, no parity check",
        does: "divides the number of marks by 2 and ignores the remainder",
        nudge: "Who moves last when the number of marks is odd?",
        is_a_spoiler: false,
        forms: &[
            |balance, extra_on_right| balance != extra_on_right.div_euclid(2) * 9,
            |balance, extra_on_right| balance != extra_on_right / 2 * 9,
        ],
    },
    KnownMistake {
        name: "Rounds 9q/2, no parity check",
        does: "is almost correct, but rounds the result of a division",
        nudge: "Who wins when that result is not a whole number?",
        is_a_spoiler: true,
        forms: &[
            |balance, extra_on_right| balance != (9 * extra_on_right).div_euclid(2),
            |balance, extra_on_right| balance != 9 * extra_on_right / 2,
        ],
    },
    KnownMistake {
        name: "Remainder of a negative number",
        does: "misses an odd difference in the number of marks when that difference is negative",
        nudge: "What is −1 % 2 in this language?",
        is_a_spoiler: false,
        forms: &[|balance, extra_on_right| {
            extra_on_right % 2 == 1 || balance != 9 * extra_on_right / 2
        }],
    },
    KnownMistake {
        name: "Parity checked only for a difference of one",
        does: "handles an odd number of marks only when one half has exactly one extra mark",
        nudge: "What if it has three or five extra marks?",
        is_a_spoiler: false,
        forms: &[
            |balance, extra_on_right| {
                extra_on_right.abs() == 1 || balance != extra_on_right.div_euclid(2) * 9
            },
            |balance, extra_on_right| {
                extra_on_right.abs() == 1 || balance != extra_on_right / 2 * 9
            },
        ],
    },
    KnownMistake {
        name: "Loses the direction on both sides",
        does: "compares the correct amounts, but ignores their signs",
        nudge: "Does it matter which half has the extra marks?",
        is_a_spoiler: false,
        forms: &[|balance, extra_on_right| 2 * balance.abs() != 9 * extra_on_right.abs()],
    },
    KnownMistake {
        name: "Loses the direction of the balance",
        does: "forgets which half has the larger sum",
        nudge: "Swapping the halves of a tally cannot change the winner, but it can change your answer.",
        is_a_spoiler: false,
        forms: &[|balance, extra_on_right| 2 * balance.abs() != 9 * extra_on_right],
    },
    KnownMistake {
        name: "Sign flipped",
        does: "has a plus and a minus swapped",
        nudge: "A mark can only add to its half. Which half needs the extra marks: the one with the smaller sum, or the larger?",
        is_a_spoiler: false,
        forms: &[|balance, extra_on_right| 2 * balance != -9 * extra_on_right],
    },
    KnownMistake {
        name: "Nine for each mark, not each pair",
        does: "expects each mark to add too much",
        nudge: "The second clerk fills only half of the marks. What total can the second clerk guarantee?",
        is_a_spoiler: true,
        forms: &[|balance, extra_on_right| odd(extra_on_right) || balance != 9 * extra_on_right],
    },
    KnownMistake {
        name: "Any multiple of nine",
        does: "lets the second clerk win with too many different gaps between the sums",
        nudge: "How does the number of marks decide which gap the second clerk can close?",
        is_a_spoiler: true,
        forms: &[|balance, extra_on_right| odd(extra_on_right) || balance % 9 != 0],
    },
    KnownMistake {
        name: "Sees only a gap too small",
        does: "finds the first clerk's win only when the gap between the sums is too small",
        nudge: "What can the first clerk do when the gap is too large?",
        is_a_spoiler: false,
        forms: &[|balance, extra_on_right| odd(extra_on_right) || 2 * balance < 9 * extra_on_right],
    },
    KnownMistake {
        name: "Sees only a gap too large",
        does: "finds the first clerk's win only when the gap between the sums is too large",
        nudge: "What can the first clerk do when the gap is too small?",
        is_a_spoiler: false,
        forms: &[|balance, extra_on_right| odd(extra_on_right) || 2 * balance > 9 * extra_on_right],
    },
    KnownMistake {
        name: "Character codes used as digits",
        does: "adds character codes instead of digits, so that '0' counts as 48",
        nudge: "Do you convert each character to its digit, and allow for one half having more marks?",
        is_a_spoiler: false,
        // The half with fewer marks has more digits, and each of those adds 48 too much.
        forms: &[|balance, extra_on_right| {
            2 * (balance + 48 * extra_on_right) != 9 * extra_on_right
        }],
    },
    KnownMistake {
        name: "9 / 2 taken as 4",
        does: "counts each mark as slightly too little, as happens when an integer division drops its remainder",
        nudge: "Can you multiply before you divide?",
        is_a_spoiler: true,
        forms: &[
            |balance, extra_on_right| odd(extra_on_right) || balance != 4 * extra_on_right,
            |balance, extra_on_right| balance != 4 * extra_on_right,
        ],
    },
];

/// Returns the known mistake that gives the same answer as the learner's code on every tally of up
/// to `SMALL_LENGTH` characters. Each mistake is also tried with the halves swapped, because the
/// learner may compute either left minus right or right minus left.
pub fn diagnose(answers: &[CaseAnswer]) -> Option<Mistake> {
    let small = answers.iter().filter(|(tally, _)| is_small(tally));
    let small: Vec<_> = small.map(|&(tally, answer)| (Position::of(tally), answer)).collect();
    let known = [1, -1].into_iter().find_map(|sign| {
        let agrees = |form: &fn(i64, i64) -> bool| {
            small.iter().all(|&(Position { marks, balance }, answer)| {
                form(sign * balance, sign * (marks.right as i64 - marks.left as i64)) == answer
            })
        };
        KNOWN_MISTAKES.iter().find(|mistake| mistake.forms.iter().any(agrees))
    })?;
    let &KnownMistake { name, does, nudge, is_a_spoiler, .. } = known;
    let nudge = format!("Your answers match code that {does}. {nudge}");
    Some(Mistake { name: name.to_owned(), nudge, is_a_spoiler })
}
