//! Reports the learner's results on a fixed set of drill questions: each attempt's score, and each
//! question with the learner's answer and the correct answer. The results are shown on the page,
//! and can be copied as text for a teacher.

use fair_tally_practice::drill::{Question, Set};
use fair_tally_progress::{Day, GivenAnswer, SavedSet, SetAttempt};
use fair_tally_reading::words::shortened;
use maud::{Markup, html};

use crate::control::Fold;
use crate::parts::ui::Ui;

/// Returns the heading of one attempt, such as `First attempt: 7 of 10 right`.
fn heading(set: &Set, number: usize, attempt: &SetAttempt) -> String {
    let name = if number == 1 { "First attempt".to_owned() } else { format!("Attempt {number}") };
    format!("{name}: {} of {} right", attempt.score, set.questions.len())
}

fn learners_answer(question: &Question, given: &GivenAnswer) -> String {
    let answer = given.answer.filter(|&answer| question.takes(answer));
    answer.map_or_else(|| "not saved".to_owned(), |answer| question.answer_words(answer))
}

/// Draws the score of every finished attempt, and the answers from the latest of them. While the
/// learner is making a new attempt at the same questions, those answers are in a collapsed section,
/// so that they aren't seen by accident.
pub fn view(ui: &Ui, set: &Set, saved: &SavedSet) -> Markup {
    let Some((_, latest)) = saved.attempts().last() else { return html! {} };
    html! {
        @for (number, attempt) in saved.attempts() { p { strong { (heading(set, number, attempt)) } } }
        @if saved.is_finished() { (table(set, latest)) }
        @else if !latest.answers.is_empty() { (ui.fold(Fold::Attempts, "Answers from your last attempt", &|| table(set, latest))) }
        @if saved.is_finished() && !saved.unfinished_answers().is_empty() {
            p.note {
                "You also have an unfinished attempt, with " (saved.unfinished_answers().len()) " of " (saved.size)
                " questions answered. If you start again, that attempt continues."
            }
        }
    }
}

fn table(set: &Set, attempt: &SetAttempt) -> Markup {
    html! {
        table.results {
            thead { tr { th { "Tally" } th { "Your answer" } th { "Correct answer" } } }
            tbody {
                @for (question, given) in set.questions.iter().zip(&attempt.answers) {
                    tr {
                        td { code { (shortened(&question.game.text(), 24)) } }
                        td.good[given.is_correct].bad[!given.is_correct] { (if given.is_correct { "✓ " } else { "✗ " }) (learners_answer(question, given)) }
                        td { (question.correct_answers()) }
                    }
                }
            }
        }
    }
}

/// Returns the text that "Copy my result" copies. The first line names the set of questions and
/// gives every score, so that a teacher needs to read only one line for each pupil.
pub fn text(set: &Set, saved: &SavedSet, today: Day) -> String {
    let headings: Vec<String> =
        saved.attempts().map(|(number, attempt)| heading(set, number, attempt)).collect();
    let mut lines = vec![format!("Fair Tally, {}. {}.", set.source.title(), headings.join(". "))];
    for (number, attempt) in saved.attempts().filter(|(_, attempt)| !attempt.answers.is_empty()) {
        lines.push(format!("\nAnswers in attempt {number}:"));
        for (index, (question, given)) in set.questions.iter().zip(&attempt.answers).enumerate() {
            let verdict = if given.is_correct {
                "correct".to_owned()
            } else {
                format!("wrong; correct answer: {}", question.correct_answers())
            };
            let tally = shortened(&question.game.text(), 60);
            let answer = learners_answer(question, given);
            lines.push(format!("{}. {tally}: {answer} ({verdict})", index + 1));
        }
    }
    lines.push(format!(
        "\nCopied on {}. The learner can edit this text, so it proves nothing by itself.\n",
        today.date()
    ));
    lines.join("\n")
}
