//! "Explain it", the last screen of the proof. The learner answers an interviewer's questions
//! aloud, and compares each answer with ours.

use fair_tally_practice::route::Part;
use fair_tally_progress::NextStep;
use maud::{Markup, html};

use super::parts::{back_to_skipped, play_a_game, row};
use crate::control::{Control, PlayControl};
use crate::lesson::INTERVIEW;
use crate::parts::ui::Ui;

/// Draws the questions, with the answers to the first `answers_shown` of them.
pub fn view(ui: &Ui, answers_shown: usize) -> Markup {
    let show =
        ui.button("Show the answer", Control::Play(PlayControl::ShowAnswer)).id("show-answer");
    let mut what_if = ui.button("What if?", Control::OpenWhatIf).id("what-if");
    let mut code = ui.button("Code it", Control::Next(NextStep::WriteCode)).onward();
    let again =
        ui.button("Prove it again", Control::Play(PlayControl::BackTo(Part::Proof.first_step())));
    let is_code_next = ui.offers(NextStep::WriteCode) && ui.progress.totals().submits.tried == 0;
    match (answers_shown >= INTERVIEW.len(), is_code_next) {
        (false, _) => code = code.quiet(),
        (true, true) => code = code.primary(),
        (true, false) => what_if = what_if.primary(),
    }
    html! {
        div #explain tabindex="-1" data-task {
            h2.headline { "Explain it" }
            p.note { "Answer each question aloud, as you would in an interview. Then compare your answer with ours." }
        }
        ol.interview {
            @for (number, asked) in INTERVIEW.iter().enumerate() {
                li.later[number > answers_shown] {
                    h3 { (number + 1) ". " (asked.question) }
                    @if number <= answers_shown { (asked.picture()) }
                    @if number < answers_shown {
                        div.answer id=(ANSWER_IDS[number]) tabindex="-1" { ((asked.answer)()) }
                    } @else if number == answers_shown {
                        div { (show.primary()) }
                    }
                }
            }
        }
        div.row {
            (what_if)
            @if ui.offers(NextStep::WriteCode) { (code) }
            span.note { "“What if?” asks who wins when the rules change." }
        }
        (row(html! { (back_to_skipped(ui, Part::Proof).unwrap_or(again).quiet()) (play_a_game(ui)) }))
    }
}

/// The `id` of each answer, to which the focus moves when that answer is shown.
pub const ANSWER_IDS: [&str; INTERVIEW.len()] = ["answer-1", "answer-2", "answer-3"];
