//! The route's four stages, and how far along them the learner is.

use maud::{Markup, html};
use strum::{EnumCount, IntoEnumIterator, VariantArray};

use super::ui::Ui;
use crate::judge::Language;
use crate::practice::drill::Skill;
use crate::practice::path::GAMES;
use crate::practice::route::Part;
use crate::progress::{NextStep, Passed};
use crate::words::listed;

pub struct Stage {
    pub title: &'static str,
    pub note: String,
    pub is_done: bool,
    /// What opens it.
    pub step: NextStep,
}

/// Those that this element offers.
pub fn stages(ui: &Ui) -> Vec<Stage> {
    let progress = ui.progress;
    let part = |part: Part, title, unbegun: String, step| {
        let count =
            |wanted| part.steps().iter().filter(|&&step| progress.passed(step) == wanted).count();
        let [done, skipped] = [Passed::Done, Passed::Skipped].map(|passed| count(Some(passed)));
        let note = match (done, skipped) {
            (0, 0) => unbegun,
            (_, 0) => format!("{done} of {} steps done", part.steps().len()),
            (0, _) => format!("{skipped} skipped"),
            _ => format!("{done} done, {skipped} skipped"),
        };
        Stage { title, note, is_done: progress.has_finished(part) && skipped == 0, step }
    };
    let known = Skill::VARIANTS
        .iter()
        .filter(|&&skill| progress.standing(skill, ui.today).is_known())
        .count();
    let solved = Language::iter().filter(|&language| progress.solved_on(language).is_some());
    let solved: Vec<String> = solved.map(|language| language.title().to_owned()).collect();
    let stages = [
        part(
            Part::Path,
            "Find the rule",
            format!("{} short games", GAMES.len()),
            NextStep::FindRule,
        ),
        part(Part::Proof, "Prove it", "A plan for each clerk".to_owned(), NextStep::Prove),
        Stage {
            title: "Drill it",
            note: if known == 0 {
                "A few minutes a day".to_owned()
            } else {
                format!("{known} of {} skills known", Skill::COUNT)
            },
            is_done: known == Skill::COUNT,
            step: NextStep::Drill,
        },
        Stage {
            title: "Code it",
            note: if solved.is_empty() {
                "Judged in six languages".to_owned()
            } else {
                format!("Accepted in {}", listed(&solved, "and"))
            },
            is_done: !solved.is_empty(),
            step: NextStep::WriteCode,
        },
    ];
    stages.into_iter().filter(|stage| ui.offers(stage.step)).collect()
}

impl Stage {
    /// Its number, or a tick once it is done, and its words.
    pub fn view(&self, number: usize) -> Markup {
        html! {
            span.stage-number.done[self.is_done] aria-hidden="true" { @if self.is_done { "✓" } @else { (number) } }
            span.words { strong { (self.title) } " " span.note { (self.note) } }
        }
    }
}
