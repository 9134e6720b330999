//! A clerk's plan: the learner fills its blanks, and the page tries to beat it.

use maud::{Markup, html};

use super::blanks::{self, select};
use super::parts::{control, leave, next, row, skip};
use crate::app::control::RouteControl;
use crate::app::parts::bars::Marks;
use crate::app::parts::board::of_tally;
use crate::app::parts::picker;
use crate::app::parts::ui::{Ui, alert, badge, news};
use crate::practice::game::{Game, mover};
use crate::practice::plan::{Plan, SEARCHED_LENGTH, Tested, WORTHS, heavier_half};
use crate::practice::route::{Part, Step};
use crate::practice::worth::Worth;
use crate::progress::Work;
use crate::solver::position::{Clerk, Position};
use crate::words::{hundredths, listed};

const SECOND_HINTS: [&str; 2] = [
    "try d = 2. What undoes a 2 from the other half? And what must two marks of one half add up to?",
    "copy d into the other half. In the same half, write 9 − d.",
];
const FIRST_HINTS: [&str; 2] = [
    "which digit makes the heavier half heavier still? Which keeps the lighter one lightest?",
    "write 9 in the heavier half, or 0 in the lighter, and count a mark as 4½.",
];

pub fn view(ui: &Ui, step: Step, work: &Work, hints_asked: usize, moves_to_show: usize) -> Markup {
    let plan = blanks::plan(step, work);
    let tested = plan.filter(|_| work.is_checked).map(|plan| (plan, plan.test()));
    let hints = if step == Step::SecondPlan { SECOND_HINTS } else { FIRST_HINTS };
    let test = |label| ui.button(label, control(RouteControl::TestPlan));
    html! {
        p.plan #plan tabindex="-1" data-task[!matches!(tested, Some((_, Tested::Holds { .. })))] { (sentence(step, work)) }
        @match &tested {
            Some((_, Tested::Loses(game))) => (so_far(ui, game, moves_to_show)),
            _ => (example(ui, step, work)),
        }
        div.verdict.status #play-status role="status" {
            @match &tested {
                _ if hints_asked > 0 => p { strong { "Hint: " } (hints[hints_asked.min(hints.len()) - 1]) },
                Some((plan, Tested::Loses(game))) => { (news(Err("Your plan loses"))) p { (how_it_lost(*plan, game)) } },
                Some((plan, Tested::Holds { .. })) => {
                    (news(Ok("Your plan holds")))
                    p { "It wins every game, on every tally up to length " (SEARCHED_LENGTH) " that the " (plan.clerk().name()) " clerk should win." }
                },
                None if work.is_checked => (alert("Fill every blank first.")),
                None => p.note { "Your plan must work on any such tally, not only this one." },
            }
        }
        (row(html! {
            @if let Some((_, Tested::Holds { .. })) = tested { (next(ui, "Next: longer tallies").task()) } @else {
                (test("Test my plan").id("test-plan").primary())
                (ui.button_with_shortcut("Hint", control(RouteControl::Hint), 'h').id("hint").quiet())
                (skip(ui))
                (leave(ui, Part::Proof))
            }
        }))
    }
}

fn sentence(step: Step, work: &Work) -> Markup {
    let blank = |blank, name| select(step, blank, name, work.chosen[blank]);
    html! {
        @if step == Step::SecondPlan {
            strong.second { (badge(Clerk::Second)) "I am second," } " and the bars are level. The first clerk writes a digit " i { "d" }
            ". If the other half has a mark, I write " (blank(0, "In the other half")) " there. If not, I write "
            (blank(1, "In the same half")) " in the same half."
        } @else {
            strong.first { (badge(Clerk::First)) "I am first." } " With each mark as " (blank(0, "A mark counts as"))
            ", one half is heavier. I write " (blank(1, "In the heavier half")) " in it. If it has no mark, I write "
            (blank(2, "In the lighter half")) " in the lighter half."
        }
    }
}

/// A tally that the plan should win. The first clerk's is weighed as their plan weighs it.
fn example(ui: &Ui, step: Step, work: &Work) -> Markup {
    let chosen_worth = work.chosen[0].and_then(|place| WORTHS.get(usize::from(place)).copied());
    let (tally, marks) = match step {
        Step::SecondPlan => ("9?0???", Marks::Worth(Worth::RULE)),
        _ => ("?31???", chosen_worth.map_or(Marks::Reach, Marks::Worth)),
    };
    tally.parse().map(|tally| of_tally(ui, &tally, marks)).unwrap_or_default()
}

fn so_far(ui: &Ui, game: &Game, moves_to_show: usize) -> Markup {
    let mut game = game.clone();
    game.go_to(game.moves().len().saturating_sub(moves_to_show));
    picker::looked_at(ui, &game, Marks::Worth(Worth::RULE))
}

fn how_it_lost(plan: Plan, game: &Game) -> String {
    let moves = game.moves().iter().enumerate().map(|(number, placed)| match mover(number) {
        clerk if clerk == plan.clerk() => format!("your plan wrote {}", placed.digit),
        clerk => format!("the {} clerk wrote {}", clerk.name(), placed.digit),
    });
    let mut words =
        format!("On “{}”, {}.", game.start(), listed(&moves.collect::<Vec<_>>(), "and"));
    words +=
        &format!(" The halves end {} and {}.", game.counts().left.sum, game.counts().right.sum);
    let start = Position::of(game.start());
    if let Plan::First { worth, .. } = plan
        && heavier_half(start, worth) != heavier_half(start, Worth::RULE)
    {
        let looked = match heavier_half(start, worth) {
            Some(half) => format!("the {} looked heavier", half.name()),
            None => "neither began heavier, so it took the left".to_owned(),
        };
        words += &format!(" At {} a mark, {looked}.", hundredths(worth.0.into()));
    }
    words
}
