//! Wrong solutions that people write, and a nudge for each that doesn't give the rule away.

use crate::solver::position::Position;

#[derive(Debug)]
pub struct Known {
    pub name: &'static str,
    pub nudge: &'static str,
    /// What it returns, given the balance and the right marks less the left. Division rounds down
    /// in Python and toward zero elsewhere, so a mistake may have two forms.
    forms: &'static [fn(i64, i64) -> bool],
}

const fn odd(spare: i64) -> bool {
    spare % 2 != 0
}

pub static MISTAKES: [Known; 17] = [
    Known {
        name: "Always true",
        nudge: "Your code says that the first clerk wins every tally. Does that hold when the halves are already level?",
        forms: &[|_, _| true],
    },
    Known {
        name: "Always false",
        nudge: "Your code says that the second clerk wins every tally. Does that hold when the halves can never be level?",
        forms: &[|_, _| false],
    },
    Known {
        name: "Winners swapped",
        nudge: "Every answer is the opposite of the right one. Which clerk does true stand for?",
        forms: &[|balance, spare| 2 * balance == 9 * spare],
    },
    Known {
        name: "Ignores the marks",
        nudge: "You compare the digits that are already there. What can the clerks do with the marks?",
        forms: &[|balance, _| balance != 0],
    },
    Known {
        name: "Only counts the marks",
        nudge: "Who moves last matters, but so do the digits that are already there.",
        forms: &[|_, spare| odd(spare)],
    },
    Known {
        name: "Assumes that all marks cancel",
        nudge: "You are right about who moves last. But what if one half has more marks than the other?",
        forms: &[|balance, spare| odd(spare) || balance != 0],
    },
    Known {
        name: "Halves the marks first, no parity check",
        nudge: "A division is throwing something away. What happens to a mark that has no partner?",
        forms: &[
            |balance, spare| balance != spare.div_euclid(2) * 9,
            |balance, spare| balance != spare / 2 * 9,
        ],
    },
    Known {
        name: "Rounds 9q/2, no parity check",
        nudge: "You are close, but a division rounds. What does it mean when it doesn't come out whole?",
        forms: &[
            |balance, spare| balance != (9 * spare).div_euclid(2),
            |balance, spare| balance != 9 * spare / 2,
        ],
    },
    Known {
        name: "Remainder of a negative number",
        nudge: "Your test for an odd number works for one half only. What is −1 % 2 in this language?",
        forms: &[|balance, spare| spare % 2 == 1 || balance != 9 * spare / 2],
    },
    Known {
        name: "Parity checked only for a difference of one",
        nudge: "You handle one spare mark. What about three, or five?",
        forms: &[
            |balance, spare| spare.abs() == 1 || balance != spare.div_euclid(2) * 9,
            |balance, spare| spare.abs() == 1 || balance != spare / 2 * 9,
        ],
    },
    Known {
        name: "Loses the direction on both sides",
        nudge: "The sizes are right. Does it matter which half has the spare marks?",
        forms: &[|balance, spare| 2 * balance.abs() != 9 * spare.abs()],
    },
    Known {
        name: "Loses the direction of the balance",
        nudge: "Swapping a tally's halves can't change its winner, but it changes your answer.",
        forms: &[|balance, spare| 2 * balance.abs() != 9 * spare],
    },
    Known {
        name: "Sign flipped",
        nudge: "A mark can only add to its half. Which half needs the marks, to catch up?",
        forms: &[|balance, spare| 2 * balance != -9 * spare],
    },
    Known {
        name: "Nine for each mark, not each pair",
        nudge: "The second clerk doesn't get to fill every mark. How much can they be sure of?",
        forms: &[|balance, spare| odd(spare) || balance != 9 * spare],
    },
    Known {
        name: "Any multiple of nine",
        nudge: "Not every such gap can be closed. What decides which one can?",
        forms: &[|balance, spare| odd(spare) || balance % 9 != 0],
    },
    Known {
        name: "Sees only a gap too small",
        nudge: "The first clerk can win by overshooting. Is there another way to miss?",
        forms: &[|balance, spare| odd(spare) || 2 * balance < 9 * spare],
    },
    Known {
        name: "Sees only a gap too large",
        nudge: "The first clerk can win by falling short. Is there another way to miss?",
        forms: &[|balance, spare| odd(spare) || 2 * balance > 9 * spare],
    },
];

/// The known mistake that gives every one of these answers, as it is listed or with its halves
/// swapped. It means something only for all the small cases together.
pub fn diagnose(answers: &[(Position, bool)]) -> Option<&'static Known> {
    [1, -1].into_iter().find_map(|side| {
        let gives = |form: &fn(i64, i64) -> bool| {
            answers.iter().all(|&(Position { marks, balance }, answer)| {
                form(side * balance, side * (marks.right as i64 - marks.left as i64)) == answer
            })
        };
        MISTAKES.iter().find(|mistake| mistake.forms.iter().any(gives))
    })
}
