//! Draws the end of the day's drill: the score, each skill's level, and what to do next.

use fair_tally_practice::drill::Skill;
use fair_tally_progress::{KNOWN_LEVEL, Round};
use fair_tally_reading::words::grouped;
use maud::{Markup, html};
use strum::IntoEnumIterator;

use crate::parts::ui::{Button, Ui, level_dots};

/// `go_on` is the button that starts extra practice.
pub fn view(ui: &Ui, round: &Round, go_on: Button) -> Markup {
    let next_step = ui.next_steps().next().filter(|_| !ui.is_compact());
    html! {
        div.summary role="status" tabindex="-1" data-task {
            div.verdict {
                @if round.score.tried == 0 { p.headline { "You have nothing to practise today" } } @else {
                    p.note { "Done for today" } " "
                    p.headline { (grouped(round.score.succeeded)) " of " (grouped(round.score.tried)) " correct" }
                }
            }
            table #levels {
                @for skill in Skill::iter() {
                    tr {
                        td { (skill.title()) }
                        td.change {
                            @match round.gains[skill as usize] {
                                1.. => span.good role="img" aria-label="rose today" { "↑" },
                                ..0 => span.bad role="img" aria-label="fell today" { "↓" },
                                0 => {},
                            }
                        }
                        td { (level_dots(ui.progress.standing(skill, ui.today).level)) }
                    }
                }
            }
            div.goal #come-back {
                p.note { "A skill goes up one level a day, and a wrong answer resets it. From level " (KNOWN_LEVEL) ", a skill counts as known." }
                p { "Come back " strong { (ui.progress.next_drill(ui.today).seen_from(ui.today)) } "." }
            }
        }
        div.row.centred {
            @match next_step {
                Some(step) => { (ui.step_button(step).primary()) (go_on.quiet()) },
                None => (go_on),
            }
        }
    }
}
