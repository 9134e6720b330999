//! Wrong solutions that people write, and a nudge for each that doesn't give the rule away.

use super::cases::{CaseAnswer, is_small};
use super::outcome::Mistake;
use crate::solver::position::Position;

#[derive(Debug)]
pub struct KnownMistake {
    name: &'static str,
    /// Follows "Your answers match code that", as the learner's own may look nothing like it.
    does: &'static str,
    nudge: &'static str,
    is_a_spoiler: bool,
    /// What it returns, given the balance and the right marks less the left. Division rounds down
    /// in Python and toward zero elsewhere, so a mistake may have two forms.
    forms: &'static [fn(i64, i64) -> bool],
}

const fn odd(spare: i64) -> bool {
    spare % 2 != 0
}

pub static KNOWN_MISTAKES: [KnownMistake; 17] = [
    KnownMistake {
        name: "Always true",
        does: "always returns true",
        nudge: "Does the first clerk win when the halves are already level?",
        is_a_spoiler: false,
        forms: &[|_, _| true],
    },
    KnownMistake {
        name: "Always false",
        does: "always returns false",
        nudge: "Does the second clerk win when the halves can never be level?",
        is_a_spoiler: false,
        forms: &[|_, _| false],
    },
    KnownMistake {
        name: "Winners swapped",
        does: "swaps the two clerks",
        nudge: "Try returning the opposite.",
        is_a_spoiler: false,
        forms: &[|balance, spare| 2 * balance == 9 * spare],
    },
    KnownMistake {
        name: "Ignores the marks",
        does: "compares only the digits that are already there",
        nudge: "What can the clerks do with the marks?",
        is_a_spoiler: false,
        forms: &[|balance, _| balance != 0],
    },
    KnownMistake {
        name: "Only counts the marks",
        does: "only counts the marks",
        nudge: "Who moves last matters, but so do the digits that are already there.",
        is_a_spoiler: false,
        forms: &[|_, spare| odd(spare)],
    },
    KnownMistake {
        name: "Assumes that all marks cancel",
        does: "assumes that all marks cancel",
        nudge: "You are right about who moves last. But what if one half has more marks than the other?",
        is_a_spoiler: false,
        forms: &[|balance, spare| odd(spare) || balance != 0],
    },
    KnownMistake {
        name: "Halves the marks first, no parity check",
        does: "halves the number of marks, and drops the remainder",
        nudge: "What happens to a mark that has no partner?",
        is_a_spoiler: false,
        forms: &[
            |balance, spare| balance != spare.div_euclid(2) * 9,
            |balance, spare| balance != spare / 2 * 9,
        ],
    },
    KnownMistake {
        name: "Rounds 9q/2, no parity check",
        does: "is close, but rounds a division",
        nudge: "What does it mean when it doesn't come out whole?",
        is_a_spoiler: true,
        forms: &[
            |balance, spare| balance != (9 * spare).div_euclid(2),
            |balance, spare| balance != 9 * spare / 2,
        ],
    },
    KnownMistake {
        name: "Remainder of a negative number",
        does: "sees an odd number of spare marks in one half only",
        nudge: "What is −1 % 2 in this language?",
        is_a_spoiler: false,
        forms: &[|balance, spare| spare % 2 == 1 || balance != 9 * spare / 2],
    },
    KnownMistake {
        name: "Parity checked only for a difference of one",
        does: "handles just one spare mark",
        nudge: "What about three, or five?",
        is_a_spoiler: false,
        forms: &[
            |balance, spare| spare.abs() == 1 || balance != spare.div_euclid(2) * 9,
            |balance, spare| spare.abs() == 1 || balance != spare / 2 * 9,
        ],
    },
    KnownMistake {
        name: "Loses the direction on both sides",
        does: "compares the right sizes, but drops their signs",
        nudge: "Does it matter which half has the spare marks?",
        is_a_spoiler: false,
        forms: &[|balance, spare| 2 * balance.abs() != 9 * spare.abs()],
    },
    KnownMistake {
        name: "Loses the direction of the balance",
        does: "forgets which half has the larger sum",
        nudge: "Swapping a tally's halves can't change its winner, but it changes your answer.",
        is_a_spoiler: false,
        forms: &[|balance, spare| 2 * balance.abs() != 9 * spare],
    },
    KnownMistake {
        name: "Sign flipped",
        does: "has a sign the wrong way round",
        nudge: "A mark can only add to its half. Which half needs the marks, to catch up?",
        is_a_spoiler: false,
        forms: &[|balance, spare| 2 * balance != -9 * spare],
    },
    KnownMistake {
        name: "Nine for each mark, not each pair",
        does: "expects too much of each mark",
        nudge: "The second clerk doesn't get to fill every mark. How much can they be sure of?",
        is_a_spoiler: true,
        forms: &[|balance, spare| odd(spare) || balance != 9 * spare],
    },
    KnownMistake {
        name: "Any multiple of nine",
        does: "lets the second clerk close too many gaps",
        nudge: "What decides which gap can be closed?",
        is_a_spoiler: true,
        forms: &[|balance, spare| odd(spare) || balance % 9 != 0],
    },
    KnownMistake {
        name: "Sees only a gap too small",
        does: "sees only a gap that is too small",
        nudge: "The first clerk can win by overshooting. Is there another way to miss?",
        is_a_spoiler: false,
        forms: &[|balance, spare| odd(spare) || 2 * balance < 9 * spare],
    },
    KnownMistake {
        name: "Sees only a gap too large",
        does: "sees only a gap that is too large",
        nudge: "The first clerk can win by falling short. Is there another way to miss?",
        is_a_spoiler: false,
        forms: &[|balance, spare| odd(spare) || 2 * balance > 9 * spare],
    },
];

/// The known mistake that agrees with all the answers to small cases, whichever half the code
/// subtracts from the other.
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
