//! What the learner has done: the skills, the days and the totals.

use maud::{Markup, html};
use strum::IntoEnumIterator;

use crate::app::control::{Control, Fold};
use crate::app::parts::ui::Ui;
use crate::practice::drill::{Skill, TOP_LEVEL};
use crate::progress::{Day, Score};
use crate::reading::link::View;
use crate::words::{capitalised, counted, grouped};

const CALENDAR_WEEKS: u32 = 5;

pub fn view(ui: &Ui) -> Markup {
    let has_drill = ui.options.offers(View::Drill);
    html! {
        @if has_drill { (skills(ui)) }
        div.record #record { (figures(ui)) (calendar(ui)) }
        @if has_drill && !ui.progress.saved_sets().is_empty() { (ui.fold(Fold::Sets, "Your sets", &|| sets(ui))) }
    }
}

fn skills(ui: &Ui) -> Markup {
    // What is still due when a day's drill has ended waits for the next.
    let next_drill = ui.progress.next_drill(ui.today);
    html! {
        table #skills {
            thead { tr { th { "Skill" } th { "Level" } th { "Due" } } }
            tbody {
                @for skill in Skill::iter() {
                    @let standing = ui.progress.standing(skill, ui.today);
                    tr {
                        td { (skill.title()) }
                        td {
                            span.unseen { (standing.level) " of " (TOP_LEVEL) }
                            span.steps aria-hidden="true" { @for level in 1..=TOP_LEVEL { span.done[level <= standing.level] {} } }
                        }
                        td.note { @if standing.is_new { "new" } @else { (standing.due.max(next_drill).seen_from(ui.today).trim_start_matches("on ")) } }
                    }
                }
            }
        }
    }
}

fn figures(ui: &Ui) -> Markup {
    let totals = ui.progress.totals();
    let score = |score: Score| format!("{} of {}", grouped(score.right), grouped(score.tried));
    let figures = [
        ("Days in a row", grouped(ui.progress.days_in_a_row(ui.today))),
        ("Games won", score(totals.games)),
        ("Drills right", score(totals.drills)),
        ("Guesses right", score(totals.guesses)),
        ("Best run of guesses", grouped(ui.progress.best_run_of_guesses())),
        ("Submits accepted", score(totals.submits)),
    ];
    html! { dl.figures { @for (name, value) in figures { div { dt { (name) } dd { (value) } } } } }
}

fn calendar(ui: &Ui) -> Markup {
    let first = ui.today.monday().before(7 * (CALENDAR_WEEKS - 1));
    let days = || (first.0..=ui.today.0).map(Day);
    let practised = days().filter(|&day| ui.progress.has_practised(day)).count();
    html! {
        div.calendar role="img" aria-label={ "You have practised on " (counted(practised as u64, "day")) " since " (first.date()) } {
            @for initial in "MTWTFSS".chars() { b { (initial) } }
            @for day in days() { span.done[ui.progress.has_practised(day)].here[day == ui.today] title=(day.date()) {} }
        }
    }
}

fn sets(ui: &Ui) -> Markup {
    html! {
        @for (source, saved) in ui.progress.saved_sets() {
            div.row.tight {
                (ui.button(&capitalised(&source.title()), Control::OpenSet(source.clone())).quiet())
                span.note {
                    @let scores: Vec<_> = saved.attempts().map(|(_, attempt)| format!("{} of {}", attempt.score, saved.size)).collect();
                    @if !scores.is_empty() { (scores.join(", then ")) " right. " }
                    @if !saved.is_finished() { (saved.answers().len()) " of " (saved.size) " answered." }
                }
            }
        }
    }
}
