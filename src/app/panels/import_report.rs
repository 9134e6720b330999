//! Tells the learner what an import did, and names everything that it lowered or replaced.

use fair_tally_practice::route::Part;
use fair_tally_progress::{Imported, Loss};
use fair_tally_reading::words::{counted, shortened};
use maud::{Markup, html};

pub fn view(imported: &Imported) -> Markup {
    html! {
        p { "The file was added to your progress." }
        @if imported.drafts_differed {
            " " p { "The file and this browser had different code. Both versions are kept: see “Earlier drafts” in Code." }
        }
        (losses("Compared with what this browser had:", &imported.lost_here))
        (losses("Compared with what the file has:", &imported.lost_from_file))
    }
}

fn losses(heading: &str, losses: &[Loss]) -> Markup {
    html! {
        @if !losses.is_empty() {
            " " p { (heading) }
            ul { @for loss in losses { " " li { (sentence(loss)) } } }
        }
    }
}

fn sentence(loss: &Loss) -> String {
    match loss {
        Loss::Level { skill, before, after } => format!(
            "“{}” fell from level {before} to {after}. \
             Levels now follow all your answers in date order, and a wrong answer resets a level.",
            skill.title()
        ),
        Loss::RunOfGuesses { before, after } => {
            format!("Your streak of correct guesses fell from {before} to {after}.")
        }
        Loss::Bookmark(part) => format!(
            "“{}” continues from an earlier step, because you went back to that step. \
             The steps that you finished stay finished.",
            if *part == Part::Path { "Find the rule" } else { "Prove it" }
        ),
        Loss::Game(game) => format!(
            "Your unfinished game on {}, with {}, was replaced by a more recent game.",
            shortened(game.start().as_str(), 24),
            counted(game.moves().len() as u64, "move")
        ),
    }
}
