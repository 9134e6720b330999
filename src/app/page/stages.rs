//! The suggested course of study, called the route, has four stages: find the rule, prove it, code
//! it and drill it. This file works out how far the learner has got in each stage.

use fair_tally_judge::Language;
use fair_tally_practice::drill::Skill;
use fair_tally_practice::path::GAMES;
use fair_tally_practice::route::Part;
use fair_tally_progress::{NextStep, Passed};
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
        code_stage(ui),
        drill_stage(ui),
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

/// The drill stage is done when the learner knows every skill (a type of question).
fn drill_stage(ui: &Ui) -> RouteStage {
    let standings = || Skill::iter().map(|skill| ui.progress.standing(skill, ui.today));
    let known = standings().filter(|standing| standing.is_known()).count();
    let note = if standings().all(|standing| standing.is_new) {
        "A few minutes a day".to_owned()
    } else {
        format!("{known} of {} skills known", Skill::COUNT)
    };
    RouteStage { title: "Drill it", note, is_done: known == Skill::COUNT, step: NextStep::Drill }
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
