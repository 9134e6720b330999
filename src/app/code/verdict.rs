//! Displays the result of a Run or a Submit.

use fair_tally::Clerk;
use fair_tally_judge::{Case, Outcome, Row, Status, Task, Verdict};
use fair_tally_practice::explain::Rule;
use fair_tally_practice::game::Seat;
use fair_tally_progress::Switch;
use fair_tally_reading::link::View;
use fair_tally_reading::words::{grouped, shortened};
use maud::{Markup, html};

use super::trial::{Trial, TrialState};
use crate::control::{CodeControl, Control, Copyable, Fold};
use crate::parts::board;
use crate::parts::ui::{Ui, alert, listing, news};

const PRINTED: &str = "What your code printed";
/// A tally longer than this is shown shortened, with a button that copies all of it.
const SHOWN_LENGTH: usize = 24;

/// Draws the judge's latest result. `source` is the editor's current text. If that differs from the
/// code that was judged, the result is labelled as out of date. `buttons` go below the result.
pub fn view(ui: &Ui, trial: Option<&Trial>, source: &str, buttons: Markup) -> Markup {
    let is_old = trial.is_some_and(|trial| trial.job.source != source);
    html! {
        div.card[trial.is_some()].old[is_old] #result {
            div #judged role="status" { @if let Some(trial) = trial { (status(trial)) } }
            @if let Some(TrialState::Ended(outcome)) = trial.map(|trial| &trial.state) {
                @if is_old { p.stale { "This is an old result. You have changed your code since it was judged." } }
                @match outcome {
                    Outcome::Verdict(verdict) => (details(ui, verdict)),
                    Outcome::Refused(refusal) => (alert(&refusal.message)),
                    Outcome::File(_) => {},
                }
                (buttons)
            }
        }
    }
}

fn status(Trial { job, state }: &Trial) -> Markup {
    let is_run = matches!(job.task, Task::Run(_));
    html! {
        @match state {
            TrialState::Running => p { strong { (if is_run { "Running…" } else { "Judging…" }) } },
            TrialState::Stopped => p { strong { "Stopped." } },
            TrialState::Ended(Outcome::Refused(_)) => {},
            TrialState::Ended(Outcome::File(file)) => p { "Your browser has downloaded " code { (file.name) } "." },
            TrialState::Ended(Outcome::Verdict(verdict)) => {
                (news(match verdict.status {
                    Status::Accepted if is_run => Ok("Correct so far"),
                    Status::Accepted => Ok("Accepted"),
                    Status::WrongAnswer => Err("Wrong answer"),
                    Status::TooSlow => Err("Too slow"),
                    Status::RuntimeError => Err("Runtime error"),
                    Status::CompileError => Err("Compile error"),
                }))
                @match leading_case(verdict) {
                    Some(case) => (what_it_returned(case)),
                    None => p { (verdict.message) @if is_run && verdict.status == Status::Accepted { " Press Submit to try many more cases." } },
                }
            },
        }
    }
}

fn winner(first_wins: bool) -> Clerk {
    if first_wins { Clerk::First } else { Clerk::Second }
}

/// A Submit's "Wrong answer" leads with one failing case, and its message is in the folded details.
fn leading_case(verdict: &Verdict) -> Option<&Case> {
    let is_wrong_submit = verdict.status == Status::WrongAnswer && verdict.rows.is_empty();
    verdict.failure.as_ref().filter(|_| is_wrong_submit)
}

fn details(ui: &Ui, verdict: &Verdict) -> Markup {
    let failure = verdict.failure.as_ref().filter(|_| verdict.rows.is_empty());
    let note = html! { @if let Some(note) = &verdict.note { p.notice { (note) } } };
    let seed = html! {
        @if let Some(seed) = verdict.seed {
            p.note { "This tally is one of the random cases, which change with each Submit. The random seed was " (grouped(seed.into())) "." }
        }
    };
    if let Some(case) = leading_case(verdict) {
        let shown_pattern = verdict.pattern.as_ref().filter(|_| verdict.mistake.is_none());
        let example = shown_pattern.and_then(|pattern| pattern.example.as_ref());
        return html! {
            (board::of_tally(ui, &case.tally, ui.rule.into()))
            (explanation(ui, verdict))
            (case_buttons(ui, case, verdict.playable.as_ref()))
            (listing(PRINTED, &verdict.output))
            (ui.fold(Fold::Verdict, "More about this result", &|| html! {
                p { (verdict.message) }
                @if let Some(example) = example { p { (example) } }
                (note)
                (seed)
            }))
        };
    }
    html! {
        (note)
        @if let Some(language) = verdict.looks_like {
            div { (ui.button(&format!("Move it to {}", language.title()), Control::Code(CodeControl::MoveTo(language))).primary()) }
        }
        @if let Some(case) = failure {
            (board::of_tally(ui, &case.tally, ui.rule.into()))
            (what_it_returned(case))
            (case_buttons(ui, case, None))
        }
        @if !verdict.rows.is_empty() {
            (rows(&verdict.rows))
            @if ui.progress.is_on(Switch::GuessFirst) {
                p.note { "Guess first is on, so Run replaces each tally that you have not guessed in Solve with a different one." }
            }
        }
        (listing(PRINTED, &verdict.output))
        (seed)
    }
}

/// Explains a wrong answer by a known mistake if one matches, and otherwise by its pattern.
fn explanation(ui: &Ui, verdict: &Verdict) -> Markup {
    html! {
        @if let Some(mistake) = &verdict.mistake {
            p {
                (mistake.nudge)
                @if ui.rule == Rule::Known || !mistake.is_a_spoiler { " (" strong { (mistake.name) } ")" }
            }
        } @else if let Some(pattern) = &verdict.pattern {
            p #pattern { (pattern.summary) }
        }
    }
}

/// `playable` is a case for which the code named the wrong winner. The learner can play it as the
/// clerk that their code named, and see that clerk lose.
fn case_buttons(ui: &Ui, failure: &Case, playable: Option<&Case>) -> Markup {
    html! {
        div.row {
            @if let Some(Case { tally, expected, .. }) = playable.filter(|_| ui.options.offers(View::Play)) {
                @let label = if *tally == failure.tally { "Play this tally" } else { "Play another failing tally" };
                (ui.button(label, Control::PlayTally(tally.as_str().to_owned(), Seat::As(winner(!expected)))).primary())
            }
            @if failure.tally.as_str().len() > SHOWN_LENGTH {
                (ui.copy_button("Copy this case", Copyable::FailedCase))
            }
        }
    }
}

fn what_it_returned(case: &Case) -> Markup {
    html! {
        p {
            "On " code { (shortened(case.tally.as_str(), SHOWN_LENGTH)) }
            @match case.actual {
                Some(actual) => { ", your code returned " strong { (actual) } "." },
                None => ", your code gave no answer.",
            }
            " The correct answer is " strong { (case.expected) } ", because the " (winner(case.expected).name()) " clerk wins."
        }
    }
}

fn rows(rows: &[Row]) -> Markup {
    html! {
        table #ran {
            thead { tr { th { "Tally" } th { "Expected" } th { "Your code" } } }
            tbody {
                @for Row { case: Case { tally, expected, actual }, printed } in rows {
                    tr {
                        td { code { (shortened(tally.as_str(), SHOWN_LENGTH)) } }
                        td { (expected) }
                        @match actual {
                            Some(answer) if answer == expected => td.good { (answer) " ✓" },
                            Some(answer) => td.bad { (answer) " ✗" },
                            None => td.bad { "no answer" },
                        }
                    }
                    @if !printed.is_empty() { tr { td colspan="3" { (listing(PRINTED, printed)) } } }
                }
            }
        }
    }
}
