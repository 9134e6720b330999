//! Draws the Drill view: the current question, the summary after the last question, and the buttons
//! that open or leave a fixed set of questions.

use fair_tally_practice::drill::{Set, Skill, Source};
use fair_tally_progress::{Round, SavedSet};
use fair_tally_reading::words::{counted, grouped, listed};
use maud::{Markup, html};
use strum::{EnumCount, VariantArray};

use super::content::DrillContent;
use super::question::Card;
use super::{Drill, results};
use crate::control::{Control, Copyable, DrillControl};
use crate::parts::ui::{Button, Ui, alert};

impl Drill {
    pub fn view(&self, ui: &Ui) -> Markup {
        let content = self.content(ui.progress);
        let button = |label, control| ui.button(label, Control::Drill(control));
        let hides_totals = matches!(&content, DrillContent::Daily(round) if round.hides_totals);
        let card = |number, ending, next| {
            let (question, answer) = content.question()?;
            Some(
                Card {
                    question,
                    answer,
                    cursor: self.cursor,
                    hides_totals,
                    explains_the_game: !self.is_daily() || ui.progress.totals().tried() == 0,
                    number,
                    ending,
                    next,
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
                    days_end(ui, round, button("Keep going", DrillControl::Next))
                });
                (task, self.sets(ui, button("Make a set of ten questions", DrillControl::NewSet)))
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

fn days_end(ui: &Ui, round: &Round, go_on: Button) -> Markup {
    let standing = |&skill: &Skill| ui.progress.standing(skill, ui.today);
    let gained: Vec<String> =
        round.lifted.iter().map(|skill| format!("“{}”", skill.title())).collect();
    let known = Skill::VARIANTS.iter().filter(|skill| standing(skill).is_known()).count();
    html! {
        div.verdict.ending role="status" tabindex="-1" data-task {
            @if round.score.tried == 0 { p.headline { "You have nothing to practise today" } } @else {
                p.headline.good { "Done for today" } " "
                p { (grouped(round.score.succeeded)) " of " (grouped(round.score.tried)) " correct." }
            }
            @if gained.len() == Skill::COUNT { " " p { "Every skill went up a level." } }
            @else if !gained.is_empty() { " " p { "These skills went up a level: " (listed(&gained, "and")) "." } }
            " " p { strong { "Come back " (ui.progress.next_drill(ui.today).seen_from(ui.today)) "." } } " "
            p.note { "Each question type is a skill. When the drill asks you about a skill, a correct answer raises its level, and a wrong answer resets it to 0. There are 5 levels, and level 3 counts as knowing the skill." @if known > 0 { " You know " (known) " of " (Skill::COUNT) "." } }
        }
        div.row.centred { (go_on.id("next-question")) }
    }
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
