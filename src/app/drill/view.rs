//! Draws the Drill view: the current question, the summary after the last question, and the buttons
//! that open or leave a fixed set of questions.

use fair_tally_practice::drill::{Set, Source};
use fair_tally_progress::{Round, SavedSet};
use fair_tally_reading::words::{counted, grouped};
use maud::{Markup, html};

use super::content::DrillContent;
use super::{Drill, results, summary};
use crate::control::{Control, Copyable, DrillControl};
use crate::parts::question::Card;
use crate::parts::ui::{Button, Ui, alert};

impl Drill {
    pub fn view(&self, ui: &Ui) -> Markup {
        let content = self.content(ui.cx);
        let button = |label, control| ui.button(label, Control::Drill(control));
        let hides_totals = matches!(&content, DrillContent::Daily(round) if round.hides_totals);
        let card = |number, ending, next| {
            let (question, answer) = content.question()?;
            Some(
                Card {
                    question,
                    answer,
                    rule: ui.rule,
                    cursor: self.cursor,
                    hides_totals,
                    explains_the_game: !self.is_daily() || ui.progress.totals().tried() == 0,
                    number,
                    ending,
                    next,
                    control: &Control::Drill,
                }
                .view(ui),
            )
        };
        let main =
            |label| html! { (button(label, DrillControl::Next).id("next-question").primary()) };
        let (task, around) = match &content {
            DrillContent::Daily(round) => {
                let is_last = round.is_over && !round.goes_on;
                let next = main(if is_last { "Next: today's result" } else { "Next question" });
                let question = card(daily_number(ui, round), String::new(), next);
                let task = question.unwrap_or_else(|| {
                    summary::view(
                        ui,
                        round,
                        button("Keep going", DrillControl::Next).id("next-question"),
                    )
                });
                let around = html! {
                    @if round.is_over && round.goes_on {
                        div.row.tight #sets { (button("Back to today's result", DrillControl::BackToResult).quiet()) }
                    } @else {
                        (self.sets(ui, button("Make a set of ten questions", DrillControl::NewSet)))
                    }
                };
                (task, around)
            }
            DrillContent::Set(set, saved) if saved.is_finished() => {
                let correct = saved.answers().iter().filter(|given| given.is_correct).count();
                // Keep the wording "7 of 10 right". It is part of the documented interface
                // (`docs/interface.md`).
                let ending = format!("Set finished: {correct} of {} right.", saved.size);
                let copy = ui.button("Copy my result", Control::Copy(Copyable::SetResult));
                let copy =
                    ui.with_copy_note(copy.id("next-question").primary(), Copyable::SetResult);
                let question = card(set_number(set, saved), ending.clone(), copy.clone());
                // Show only the score if there is no question card. A finished set normally shows
                // its last question and answer, but a set that was saved in version 1 of the save
                // format has a score and no answers.
                let task = question.unwrap_or_else(|| html! {
                    div.verdict role="status" tabindex="-1" data-task { p { strong { (ending) } } }
                    div.row.centred { (copy) }
                });
                let results = html! {
                    section.card #results {
                        (results::view(ui, set, saved))
                        div.row.tight {
                            (button("Start again", DrillControl::Next).quiet())
                            @if !ui.is_compact() { (button("Keep practising", DrillControl::LeaveSet).quiet()) }
                        }
                    }
                };
                (task, results)
            }
            DrillContent::Set(set, saved) => {
                let question = card(set_number(set, saved), String::new(), main("Next question"));
                let task = question.unwrap_or_else(|| main("Next question"));
                (task, in_set(ui, set, saved, button("Leave this set", DrillControl::LeaveSet)))
            }
            DrillContent::Fault(message) => {
                let leave = button("Go to today's drill", DrillControl::LeaveSet);
                (
                    html! { (alert(&format!("This set can't be opened. {message}"))) div { (leave) } },
                    html! {},
                )
            }
        };
        html! { div.card #question { (task) } (around) }
    }

    fn sets(&self, ui: &Ui, make: Button) -> Markup {
        let latest =
            ui.progress.saved_sets().into_iter().next().filter(|(_, saved)| !saved.is_finished());
        let back = self.set_left_last.clone().or(latest.map(|(source, _)| source.clone()));
        html! {
            @if !ui.is_compact() {
                div.row.tight #sets {
                    @if let Some(source) = back { (ui.button("Back to the set", Control::OpenSet(source)).quiet()) }
                    (make.quiet())
                }
            }
        }
    }
}

fn daily_number(ui: &Ui, round: &Round) -> String {
    let number = grouped(round.score.tried + u64::from(round.answer.is_none()));
    match (round.answer, round.question.skill) {
        // A skill is a type of question. Its name can hint at the answer, so the name is shown only
        // after the learner has answered.
        (Some(_), Some(skill)) => format!("Question {number} · Skill: {}", skill.title()),
        _ if round.is_over => format!("Question {number} · extra practice"),
        _ => format!(
            "Question {number} ({} still to practise today)",
            counted(ui.progress.due_skills(ui.today) as u64, "question type")
        ),
    }
}

fn set_number(set: &Set, saved: &SavedSet) -> String {
    let number = saved.answers().len() + usize::from(!saved.shows_feedback());
    let mut words = format!("Question {number} of {}", saved.size);
    if let Source::Seed(_) = set.source {
        words += &format!(" · {}", set.source.title());
    }
    words
}

fn in_set(ui: &Ui, set: &Set, saved: &SavedSet, leave: Button) -> Markup {
    html! {
        @if saved.attempts().next().is_some() {
            section.card #results {
                (results::view(ui, set, saved))
                div { (ui.copy_button("Copy my result", Copyable::SetResult)) }
            }
        }
        @if !ui.is_compact() { div.row.tight #sets { (leave.quiet()) } }
    }
}
