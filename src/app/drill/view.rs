//! How Drill looks around its questions: the day's end, a set's end, and the ways between them.

use maud::{Markup, html};

use super::question::Card;
use super::{Control as Own, Drill, Place, results};
use crate::app::action::{Control, Copyable};
use crate::app::parts::ui::{Button, Ui, alert};
use crate::practice::drill::{Set, Skill};
use crate::progress::{Attempt, MAX_UNFINISHED, Round};
use crate::words::{counted, grouped, listed};

impl Drill {
    pub fn view(&self, ui: &Ui, next: Markup) -> Markup {
        let place = self.place(ui.progress, ui.now);
        let aim = place.aim();
        let button = |label, control| ui.button(label, Control::Drill(aim, control));
        let card = |number, ending, next| {
            let (question, answer) = place.question()?;
            Some(
                Card { question, answer, aim, cursor: self.cursor(aim), number, ending, next }
                    .view(ui),
            )
        };
        let (task, around) = match &place {
            Place::Daily(round) => {
                let is_last = round.is_over && !round.goes_on;
                let next =
                    (if is_last { "Next: today's result" } else { "Next question" }, Own::Next);
                let question = card(daily_number(ui, round), String::new(), next);
                let task = question
                    .unwrap_or_else(|| days_end(ui, round, button("Keep going", Own::Next)));
                (task, self.sets(ui, button("Make a set of ten", Own::NewSet)))
            }
            Place::InSet(set, attempt) => {
                let (ending, next) = if attempt.is_finished() {
                    let next = if ui.is_compact() {
                        ("Start again", Own::Next)
                    } else {
                        ("Keep practising", Own::LeaveSet)
                    };
                    (format!("Set finished: {}.", results::score(attempt.score(), attempt)), next)
                } else {
                    (String::new(), ("Next question", Own::Next))
                };
                let question = card(set_number(set, attempt), ending.clone(), next);
                // Format 1 kept a set's score, but not its last answer.
                let task = question.unwrap_or_else(|| html! {
                    div.verdict role="status" tabindex="-1" data-home { p { strong { (ending) } } }
                    div.row.centred { (button(next.0, next.1).primary()) }
                });
                (task, in_set(ui, set, attempt, &button))
            }
            Place::Faulty(message) => {
                let leave = button("Practise without it", Own::LeaveSet);
                (
                    html! { (alert(&format!("This set can't be asked. {message}"))) div { (leave) } },
                    html! {},
                )
            }
        };
        html! { div.card #question { (task) } (around) (next) }
    }

    fn sets(&self, ui: &Ui, make: Button) -> Markup {
        let latest = ui.progress.saved_sets().next().filter(|(_, attempt)| !attempt.is_finished());
        let back = self.left.clone().or(latest.map(|(source, _)| source));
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
        // Before the answer, the skill's name would give it away.
        (Some(_), Some(skill)) => format!("Question {number} · {}", skill.title()),
        _ if round.is_over => format!("Question {number} · extra practice"),
        _ => format!(
            "Question {number} · {} to go today",
            counted(ui.progress.due_skills(ui.now) as u64, "skill")
        ),
    }
}

fn set_number(set: &Set, attempt: &Attempt) -> String {
    let number = attempt.right.len() + usize::from(!attempt.shows_feedback);
    let mut words = format!("Question {number} of {}", attempt.size);
    if let crate::practice::drill::Source::Seed(_) = set.source {
        words += &format!(" · {}", set.source.title());
    }
    words
}

fn days_end(ui: &Ui, round: &Round, go_on: Button) -> Markup {
    let standing = |&skill: &Skill| ui.progress.standing(skill, ui.now);
    let gained: Vec<String> =
        round.lifted.iter().map(|skill| skill.title().to_ascii_lowercase()).collect();
    let known = Skill::ALL.iter().filter(|skill| standing(skill).is_known()).count();
    html! {
        div.verdict.ending role="status" tabindex="-1" data-home {
            @if round.score.tried == 0 { p.headline { "Nothing is due today" } } @else {
                p.headline.good { "Done for today" } " "
                p { (grouped(round.score.right)) " of " (grouped(round.score.tried)) " right." }
            }
            @if gained.len() == Skill::ALL.len() { " " p { "Every skill went up a level." } }
            @else if !gained.is_empty() { " " p { "Up a level: " (listed(&gained, "and")) "." } }
            " " p { strong { "Come back " (ui.progress.next_drill(ui.now).seen_from(ui.now.today())) "." } } " "
            p.note { "A skill is known once it is right on three separate days." @if known > 0 { " You know " (known) " of " (Skill::ALL.len()) "." } }
        }
        div.row.centred { (go_on.id("next-question")) }
    }
}

fn in_set<'a>(
    ui: &Ui,
    set: &Set,
    attempt: &Attempt,
    button: &dyn Fn(&'a str, Own) -> Button<'a>,
) -> Markup {
    html! {
        @if attempt.is_finished() {
            section.card #results {
                (results::table(set, attempt))
                div.row {
                    (ui.copy_button("Copy my result", Copyable::SetResult))
                    @if !ui.is_compact() { (button("Start again", Own::Next).quiet()) }
                }
            }
        } @else {
            @if ui.progress.is_a_set_at_risk(set) {
                p.notice {
                    "You have " (MAX_UNFINISHED) " unfinished sets, which is all that are kept. "
                    "An answer here drops the oldest. An export would keep it."
                }
            }
            @if !ui.is_compact() { div.row.tight #sets { (button("Leave this set", Own::LeaveSet).quiet()) } }
        }
    }
}
