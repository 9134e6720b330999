//! What came of a Run or a Submit.

use maud::{Markup, html};

use super::Stage;
use crate::Clerk;
use crate::judge::{Case, Outcome, Row, Status, Verdict};
use crate::practice::game::{Game, Seat};
use crate::reading::link::View;
use crate::web::page::action::Action;
use crate::web::page::board;
use crate::web::page::ui::{Ui, alert};
use crate::words::shortened;

pub fn view(ui: &Ui, stage: &Stage) -> Markup {
    let shown = !matches!(stage, Stage::Idle);
    html! {
        div.card[shown] #result {
            div #judged role="status" {
                @match stage {
                    Stage::Idle | Stage::Finished { outcome: Outcome::Refused(_), .. } => {},
                    Stage::Running { seed } => p.turn { (if seed.is_some() { "Judging…" } else { "Running…" }) },
                    Stage::Stopped => p.turn { "Stopped." },
                    Stage::Finished { outcome: Outcome::File(file), .. } => p { (file.name) " is downloaded. In its folder, run " code { (file.command) } "." },
                    Stage::Finished { seed, outcome: Outcome::Verdict(verdict) } => (headline(verdict, seed.is_some())),
                }
            }
            @match stage {
                Stage::Finished { outcome: Outcome::Refused(refusal), .. } => (alert(&refusal.message)),
                Stage::Finished { outcome: Outcome::Verdict(verdict), .. } if verdict.rows.is_empty() => (submitted(ui, verdict)),
                Stage::Finished { outcome: Outcome::Verdict(verdict), .. } => (ran(&verdict.rows)),
                _ => {},
            }
        }
    }
}

fn headline(report: &Verdict, submitted: bool) -> Markup {
    let title = match report.status {
        Status::Accepted if !submitted => "Right so far",
        Status::Accepted => "Accepted",
        Status::WrongAnswer => "Wrong answer",
        Status::TooSlow => "Too slow",
        Status::RuntimeError => "Runtime error",
        Status::CompileError => "Compile error",
    };
    let good = report.status == Status::Accepted;
    html! {
        p.headline.good[good].bad[!good] { (if good { "✓ " } else { "✗ " }) (title) } " "
        p { (report.message) @if good && !submitted { " Submit tries many more." } }
    }
}

fn submitted(ui: &Ui, report: &Verdict) -> Markup {
    html! {
        @if let Some(mistake) = &report.mistake {
            div.notice { p { strong { (mistake.name) ". " } (mistake.nudge) } }
        }
        @if let Some(Case { tally, expected, actual }) = &report.failure {
            p { "The shortest case that failed: " code { (shortened(tally.as_str(), 40)) } }
            (board::of_tally(ui, tally))
            dl.figures.centred {
                div { dt { "Expected" } dd { (expected) } }
                div { dt { "Your code" } dd { @if let Some(actual) = actual { (actual) } @else { "no answer" } } }
            }
            div.row { (ui.copy_button("copy-case", "Copy this case", Action::Copy("copy-case", tally.to_string()))) }
        }
        @if let Some(Case { tally, expected, .. }) = report.playable.as_ref().filter(|_| ui.shared.offers(View::Play)) {
            @let backed = if *expected { Clerk::Second } else { Clerk::First };
            div.row {
                p { "Your code says that the " (backed.name()) " clerk wins " code { (shortened(tally.as_str(), 24)) } ". Take that side, and try." }
                (ui.button("Play this tally", Action::PlayGame(Box::new(Game::new(tally.clone(), Seat::As(backed))))).primary())
            }
        }
        (printed(&report.output))
        @if let Some(seed) = report.seed { p.note { "Seed of the fresh cases: " (seed) } }
    }
}

fn ran(rows: &[Row]) -> Markup {
    html! {
        table #ran {
            thead { tr { th { "Tally" } th { "Expected" } th { "Your code" } } }
            tbody {
                @for Row { case: Case { tally, expected, actual }, printed: output } in rows {
                    tr {
                        td { code { (shortened(tally.as_str(), 20)) } }
                        td { (expected) }
                        @match actual {
                            Some(answer) if answer == expected => td.good { (answer) " ✓" },
                            Some(answer) => td.bad { (answer) " ✗" },
                            None => td.bad { "no answer" },
                        }
                    }
                    @if !output.is_empty() { tr { td colspan="3" { (printed(output)) } } }
                }
            }
        }
    }
}

fn printed(output: &str) -> Markup {
    html! {
        @if !output.is_empty() {
            pre.listing.printed tabindex="0" role="group" aria-label="What your code printed" { code { (output) } }
        }
    }
}
