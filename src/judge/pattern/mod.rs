//! Describes which tallies the learner's code gets wrong, in words that are true of all its answers.
//! The description uses only the answers, and never looks at the code.

mod conditions;
mod pairs;

use conditions::{CONDITIONS, Features};
use fair_tally_reading::words::grouped;

use super::cases::{CaseAnswer, expected, is_small};
use super::language::Language;
use super::outcome::Pattern;

/// In a shorter tally than this, a half's doubled total fits even a 16-bit integer.
const SHORTEST_TO_OVERFLOW: usize = i16::MAX as usize / 9;

/// Returns the clearest description of which tallies were answered wrongly. `answers` must be
/// ordered shortest tally first, and must include at least one wrong answer.
pub fn pattern(answers: &[CaseAnswer], language: Language) -> Pattern {
    let pair = pairs::repeated(answers).or_else(|| pairs::rearranged(answers));
    pair.unwrap_or_else(|| what_the_failures_share(answers, language).into())
}

fn what_the_failures_share(answers: &[CaseAnswer], language: Language) -> String {
    let (wrong, correct): (Vec<CaseAnswer>, Vec<CaseAnswer>) =
        answers.iter().partition(|&&(tally, answer)| answer != expected(tally));
    let (shortest, first_answer) = wrong[0];
    if !is_small(shortest) {
        let length = shortest.as_str().len();
        let mut words = format!(
            "Your code is wrong only on long tallies: the shortest one that failed has {} characters.",
            grouped(length as u64)
        );
        // Python's integers have no limit.
        if length >= SHORTEST_TO_OVERFLOW && language != Language::Python {
            words += " This suggests an overflow, so check whether a number gets too large for its type.";
        }
        return words;
    }
    if wrong.iter().any(|&(_, answer)| answer != first_answer) {
        return shared_condition(&wrong, &correct).unwrap_or_else(|| {
            "Your code is wrong in both directions: some answers should be true, and others should be false.".to_owned()
        });
    }
    // Look for what sets the failing cases apart from the passing cases that have the same winner.
    // (At this point, one clerk wins all the failing cases.) If we compared with every passing
    // case, the condition that we found would describe who wins, and not the bug.
    let should_be = !first_answer;
    let other_wins: Vec<_> = correct.into_iter().filter(|&(_, it)| it == should_be).collect();
    let direction = format!("Every wrong answer is {first_answer} where it should be {should_be}.");
    match shared_condition(&wrong, &other_wins) {
        Some(condition) => format!("{condition} {direction}"),
        None => direction,
    }
}

/// Finds the condition that holds for all the `wrong` cases and for the fewest `correct` ones, and
/// returns it as a sentence. Returns `None` if even that condition holds for 95% or more of the
/// correct cases, because it would then tell the learner too little.
fn shared_condition(wrong: &[CaseAnswer], correct: &[CaseAnswer]) -> Option<String> {
    let wrong: Vec<_> = wrong.iter().map(|(tally, _)| Features::of(tally)).collect();
    let correct: Vec<_> = correct.iter().map(|(tally, _)| Features::of(tally)).collect();
    let (words, correct_count) = CONDITIONS
        .iter()
        .filter(|(_, holds)| wrong.iter().all(holds))
        .map(|(words, holds)| (words, correct.iter().filter(|case| holds(case)).count()))
        .min_by_key(|&(_, correct_count)| correct_count)?;
    if 100 * correct_count >= 95 * correct.len() {
        return None;
    }
    Some(format!("Your code is wrong only when {words}."))
}
