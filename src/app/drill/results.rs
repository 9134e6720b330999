//! A finished set: each question with the answer given and the right one.

use maud::{Markup, html};

use crate::practice::drill::{Question, Set};
use crate::progress::{Attempt, Day};
use crate::words::{grouped, shortened};

/// `7 of 10 right`.
pub fn score(right: u64, attempt: &Attempt) -> String {
    format!("{} of {} right", grouped(right), attempt.size)
}

/// The first attempt's score, and this one's if it is a later one.
fn scores(attempt: &Attempt) -> Vec<String> {
    let first = if attempt.earlier == 0 { attempt.score() } else { attempt.first_score };
    let mut lines = vec![format!("First attempt: {}", score(first, attempt))];
    if attempt.earlier > 0 {
        let number = grouped(attempt.earlier.saturating_add(1));
        lines.push(format!("Attempt {number}, shown below: {}", score(attempt.score(), attempt)));
    }
    lines
}

/// The answer to the question with this index, in words.
fn given(question: &Question, attempt: &Attempt, index: usize) -> String {
    let answer = attempt.answers[index].filter(|&answer| question.takes(answer));
    answer.map_or_else(|| "not kept".to_owned(), |answer| question.answer_words(answer))
}

pub fn table(set: &Set, attempt: &Attempt) -> Markup {
    html! {
        @for line in scores(attempt) { p { strong { (line) } } }
        table.results {
            thead { tr { th { "Tally" } th { "You said" } th { "Right answer" } } }
            tbody {
                @for (index, (question, &is_right)) in set.questions.iter().zip(&attempt.right).enumerate() {
                    tr {
                        td { code { (shortened(&question.game.text(), 24)) } }
                        td.good[is_right].bad[!is_right] { (if is_right { "✓ " } else { "✗ " }) (given(question, attempt, index)) }
                        td { (question.right_words()) }
                    }
                }
            }
        }
    }
}

/// Plain text, to hand in.
pub fn text(set: &Set, attempt: &Attempt, today: Day) -> String {
    let mut text = format!(
        "Fair Tally, {}, copied on {}\n{}\n",
        set.source.title(),
        today.date(),
        scores(attempt).join("\n")
    );
    for (index, (question, &is_right)) in set.questions.iter().zip(&attempt.right).enumerate() {
        let verdict = if is_right {
            "right".to_owned()
        } else {
            format!("wrong; {} wins", question.right_words())
        };
        let (tally, given) =
            (shortened(&question.game.text(), 60), given(question, attempt, index));
        text += &format!("\n{}. {tally}: {given} ({verdict})", index + 1);
    }
    text + "\n\nThis is the learner's own report, and proves nothing by itself.\n"
}
