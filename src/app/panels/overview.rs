//! Draws the top part of the Progress dialog: the learner's level in each drill skill, their
//! totals, a calendar of practice days, and the sets of questions that they have opened.

use fair_tally_practice::drill::Skill;
use fair_tally_progress::{Day, SavedSet, Score};
use fair_tally_reading::link::View;
use fair_tally_reading::words::{capitalised, counted, grouped};
use maud::{Markup, html};
use strum::IntoEnumIterator;

use crate::control::{Control, Fold};
use crate::parts::ui::{Ui, level_dots};

const CALENDAR_WEEKS: u32 = 5;

pub fn view(ui: &Ui) -> Markup {
    let has_drill = ui.options.offers(View::Drill);
    html! {
        @if has_drill { (skills(ui)) }
        div.record #record { (figures(ui)) (calendar(ui)) }
        p.note { "“Days in a row” counts your practice days. It goes back to 0 only if you miss your next practice date." }
        @if has_drill && !ui.progress.saved_sets().is_empty() { (ui.fold(Fold::Sets, "Your sets", &|| sets(ui))) }
    }
}

fn skills(ui: &Ui) -> Markup {
    // Never list a skill's next practice as earlier than the next daily drill. A skill's own due
    // date can be earlier, because today's drill can end while some skills are still due.
    let next_drill = ui.progress.next_drill(ui.today);
    html! {
        table #skills {
            thead { tr { th { "Drill skill" } th { "Level" } th { "Next practice" } } }
            tbody {
                @for skill in Skill::iter() {
                    @let standing = ui.progress.standing(skill, ui.today);
                    tr {
                        td { (skill.title()) }
                        td { (level_dots(standing.level)) }
                        td.note { @if standing.is_new { "not started" } @else { (standing.due.max(next_drill).seen_from(ui.today).trim_start_matches("on ")) } }
                    }
                }
            }
        }
    }
}

fn figures(ui: &Ui) -> Markup {
    let totals = ui.progress.totals();
    let in_words =
        |score: Score| format!("{} of {}", grouped(score.succeeded), grouped(score.tried));
    // These three rows are part of the documented interface (`docs/interface.md`), so they are
    // shown even when they are zero.
    let mut figures = vec![
        ("Days in a row", grouped(ui.progress.days_in_a_row(ui.today))),
        ("Games won", in_words(totals.games)),
        ("Drills right", in_words(totals.drills)),
    ];
    for (name, score) in [("Guesses correct", totals.guesses), ("Submits accepted", totals.submits)]
    {
        if score.tried > 0 {
            figures.push((name, in_words(score)));
        }
    }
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
            div.saved-set {
                (ui.button(&capitalised(&source.title()), Control::OpenSet(source.clone())).quiet())
                p.note { (set_summary(saved)) }
            }
        }
    }
}

/// Summarises the learner's attempts at a set of questions, such as `You got 7 of 10, then 9 of 10.
/// You have answered 3 of 10 in an unfinished attempt.`
fn set_summary(saved: &SavedSet) -> Markup {
    let scores: Vec<String> = saved
        .attempts()
        .map(|(_, attempt)| format!("{} of {}", attempt.score, saved.size))
        .collect();
    let answered = saved.unfinished_answers().len();
    html! {
        @if !scores.is_empty() { "You got " (scores.join(", then ")) ". " }
        @if answered > 0 { "You have answered " (answered) " of " (saved.size) " in an unfinished attempt." }
        @else if scores.is_empty() { "You haven't started this set." }
    }
}
