//! The finished attempts at a set: each question with the answer given and the right one.

use maud::{Markup, html};

use crate::app::control::Fold;
use crate::app::parts::ui::Ui;
use crate::practice::drill::{Question, Set};
use crate::progress::{Attempt, Day, Given, SavedSet};
use crate::words::shortened;

/// `First attempt: 7 of 10 right`.
fn heading(set: &Set, number: usize, attempt: &Attempt) -> String {
    let name = if number == 1 { "First attempt".to_owned() } else { format!("Attempt {number}") };
    format!("{name}: {} of {} right", attempt.score, set.questions.len())
}

fn said(question: &Question, given: &Given) -> String {
    let answer = given.answer.filter(|&answer| question.takes(answer));
    answer.map_or_else(|| "not kept".to_owned(), |answer| question.answer_words(answer))
}

/// Every attempt's score, and the latest one's answers. During a new attempt those are folded away,
/// as they would answer it.
pub fn view(ui: &Ui, set: &Set, saved: &SavedSet) -> Markup {
    let Some((_, latest)) = saved.attempts().last() else { return html! {} };
    html! {
        @for (number, attempt) in saved.attempts() { p { strong { (heading(set, number, attempt)) } } }
        @if saved.is_finished() { (table(set, latest)) }
        @else if !latest.answers.is_empty() { (ui.fold(Fold::Attempts, "Your last answers", &|| table(set, latest))) }
    }
}

fn table(set: &Set, attempt: &Attempt) -> Markup {
    html! {
        table.results {
            thead { tr { th { "Tally" } th { "You said" } th { "Right answer" } } }
            tbody {
                @for (question, given) in set.questions.iter().zip(&attempt.answers) {
                    tr {
                        td { code { (shortened(&question.game.text(), 24)) } }
                        td.good[given.is_right].bad[!given.is_right] { (if given.is_right { "✓ " } else { "✗ " }) (said(question, given)) }
                        td { (question.right_words()) }
                    }
                }
            }
        }
    }
}

/// Plain text, to hand in.
pub fn text(set: &Set, saved: &SavedSet, today: Day) -> String {
    let mut lines = vec![format!("Fair Tally, {}, copied on {}", set.source.title(), today.date())];
    for (number, attempt) in saved.attempts() {
        lines.push(format!("\n{}", heading(set, number, attempt)));
        for (index, (question, given)) in set.questions.iter().zip(&attempt.answers).enumerate() {
            let verdict = if given.is_right {
                "right".to_owned()
            } else {
                format!("wrong; {} wins", question.right_words())
            };
            let tally = shortened(&question.game.text(), 60);
            lines.push(format!("{}. {tally}: {} ({verdict})", index + 1, said(question, given)));
        }
    }
    lines.join("\n") + "\n\nThis is the learner's own report, and proves nothing by itself.\n"
}
