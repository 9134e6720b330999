//! The multiple-choice questions in the interactive proof of the 4½ rule. The learner experiments
//! with a slider before answering each question. Together, the three conclusions show why each
//! clerk's strategy wins on a tally of any length.

use super::route::Step;

/// A multiple-choice question about what the learner saw while moving the slider in `step`.
pub struct ProofQuestion {
    pub step: Step,
    pub question: &'static str,
    pub choices: &'static [&'static str],
    /// The index in `choices` of the correct answer.
    pub correct: u8,
    /// The page shows this text when the learner presses Hint or gives a wrong answer.
    pub hint: &'static str,
    /// The page shows this text only after the correct answer.
    pub conclusion: &'static str,
}

pub const PROOF_QUESTIONS: [ProofQuestion; 3] = [
    ProofQuestion {
        step: Step::StayingLevel,
        question: "A digit d replaces a mark. By how much does that half's total change?",
        choices: &["d", "d − 4½", "9 − d", "4½"],
        correct: 1,
        hint: "The mark already counted as 4½. For example, a 7 adds only 2½ more.",
        conclusion: "In case 1, both totals change by d\u{a0}−\u{a0}4½. In case 2, the two digits add up to 9, as their two marks did. So each reply makes the totals equal again.",
    },
    ProofQuestion {
        step: Step::MarkToSpare,
        question: "If the two totals are equal, what do you know about the number of marks?",
        choices: &["It is even", "It is odd", "Nothing"],
        correct: 0,
        hint: "Digits are whole numbers. Can they ever match a total that ends in ½?",
        conclusion: "With an odd number of marks, one total is a whole number and the other is not, so they can't be equal. Your tally therefore has an even number of marks, and you can reply to every move. At the end no marks remain, so the totals are the real sums. They are still equal, so you win.",
    },
    ProofQuestion {
        step: Step::WinningBack,
        question: "By how much can one reply shrink the gap, at most?",
        choices: &["4", "4½", "5", "9"],
        correct: 1,
        hint: "The reply also replaces a 4½. Try 0 and 9, the two digits that are furthest from 4½.",
        conclusion: "Your 9 (or a 0 in the lighter half) adds 4½ to the gap. A reply removes 4½ at most, and a last move gets no reply. So the gap never falls below its starting size. At the end the totals are the real sums, so you win.",
    },
];

impl ProofQuestion {
    pub fn of(step: Step) -> Option<&'static ProofQuestion> {
        PROOF_QUESTIONS.iter().find(|question| question.step == step)
    }
}
