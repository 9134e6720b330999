//! The suggested course of study, called the route, has four stages: find the rule, prove it, drill
//! it and code it. This file works out how far the learner has got in each stage.

use fair_tally_judge::Language;
use fair_tally_practice::drill::Skill;
use fair_tally_practice::path::GAMES;
use fair_tally_practice::route::Part;
use fair_tally_progress::{KNOWN_LEVEL, NextStep, Passed};
use fair_tally_reading::words::listed;
use strum::{EnumCount, IntoEnumIterator};

use crate::parts::ui::Ui;

pub struct RouteStage {
    pub title: &'static str,
    /// The text under the title. It describes the stage ("A few minutes a day") until the learner
    /// begins it, and then shows their progress ("2 of 5 steps done").
    pub note: String,
    pub is_done: bool,
    /// Where the stage's button leads.
    pub step: NextStep,
}

/// Lists the stages of the course, leaving out any that the element's options make unavailable.
pub fn stages(ui: &Ui) -> Vec<RouteStage> {
    let games = format!("{} short games", GAMES.len());
    let stages = [
        guided_stage(ui, Part::Path, "Find the rule", &games, NextStep::FindRule),
        guided_stage(ui, Part::Proof, "Prove it", "A plan for each clerk", NextStep::Prove),
        drill_stage(ui),
        code_stage(ui),
    ];
    stages.into_iter().filter(|stage| ui.offers(stage.step)).collect()
}

fn guided_stage(
    ui: &Ui,
    part: Part,
    title: &'static str,
    description: &str,
    step: NextStep,
) -> RouteStage {
    let count = |passed| {
        part.steps().iter().filter(|&&step| ui.progress.passed(step) == Some(passed)).count()
    };
    let (done, skipped) = (count(Passed::Done), count(Passed::Skipped));
    let note = match (done, skipped) {
        (0, 0) => description.to_owned(),
        (_, 0) => format!("{done} of {} steps done", part.steps().len()),
        (0, _) => format!("{skipped} skipped"),
        _ => format!("{done} done, {skipped} skipped"),
    };
    RouteStage { title, note, is_done: ui.progress.has_finished(part) && skipped == 0, step }
}

/// The drill stage is done when every skill (a type of question) has reached `KNOWN_LEVEL`.
/// Progress is shown as the sum of the skills' levels, each capped at `KNOWN_LEVEL`.
fn drill_stage(ui: &Ui) -> RouteStage {
    let standings = || Skill::iter().map(|skill| ui.progress.standing(skill, ui.today));
    let levels_gained: u64 = standings().map(|standing| standing.level.min(KNOWN_LEVEL)).sum();
    let levels_needed = KNOWN_LEVEL * Skill::COUNT as u64;
    let note = if standings().all(|standing| standing.is_new) {
        "A few minutes a day".to_owned()
    } else {
        format!("{levels_gained} of {levels_needed} skill levels")
    };
    RouteStage {
        title: "Drill it",
        note,
        is_done: levels_gained == levels_needed,
        step: NextStep::Drill,
    }
}

fn code_stage(ui: &Ui) -> RouteStage {
    let solved: Vec<String> = Language::iter()
        .filter(|&language| ui.progress.solved_on(language).is_some())
        .map(|language| language.title().to_owned())
        .collect();
    let note = if solved.is_empty() {
        "Write and test a solution".to_owned()
    } else {
        format!("Accepted in {}", listed(&solved, "and"))
    };
    RouteStage { title: "Code it", note, is_done: !solved.is_empty(), step: NextStep::WriteCode }
}
