//! The questions that end the proof's slider steps. Their conclusions, taken together, show why the
//! two plans win on a tally of any length.

use super::route::Step;

/// A multiple-choice question about what a step's slider shows.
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
        hint: "The mark counted as 4½. So writing a 7 adds only 2½.",
        conclusion: "Copying d changes both totals by d − 4½. In one half, d and 9 − d add up to 9, as their two marks did. So each reply makes the totals equal again.",
    },
    ProofQuestion {
        step: Step::MarkToSpare,
        question: "If the two totals are equal, what do you know about the number of marks?",
        choices: &["It is even", "It is odd", "Nothing"],
        correct: 0,
        hint: "Digits are whole numbers. Can they ever match a total that ends in ½?",
        conclusion: "With an odd number of marks, exactly one total ends in ½. So equal totals need an even number of marks, and you can reply to every move. When no marks are left, the totals are the real sums. They are still equal, so you win.",
    },
    ProofQuestion {
        step: Step::WinningBack,
        question: "By how much can one reply close the gap, at most?",
        choices: &["4", "4½", "5", "9"],
        correct: 1,
        hint: "The reply also replaces a 4½. Try 0 and 9, the two digits that are furthest from 4½.",
        conclusion: "Your move widens the gap by 4½, and a reply closes it by 4½ at most. A last move with no reply only widens it. So there is still a gap at the end, when the totals are the real sums, and you win.",
    },
];

impl ProofQuestion {
    pub fn of(step: Step) -> Option<&'static ProofQuestion> {
        PROOF_QUESTIONS.iter().find(|question| question.step == step)
    }
}
