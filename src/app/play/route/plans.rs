//! Draws a clerk's plan. The learner fills in its blanks, and the page then tries to beat the plan.

use fair_tally::{Clerk, Position};
use fair_tally_practice::game::Game;
use fair_tally_practice::plan::{Plan, SEARCHED_LENGTH, Tested, WORTHS, heavier_half};
use fair_tally_practice::route::{Part, Step};
use fair_tally_practice::worth::Worth;
use fair_tally_progress::StepInput;
use fair_tally_reading::words::{hundredths, listed};
use maud::{Markup, html};

use super::blanks::{self, select};
use super::parts::{control, hint, leave, next, row, skip};
use crate::control::RouteControl;
use crate::parts::bars::MarkStyle;
use crate::parts::board::of_tally;
use crate::parts::picker;
use crate::parts::ui::{Ui, alert, badge, news};

const SECOND_HINTS: [&str; 2] = [
    "Try d = 2. Which digit in the other half cancels a 2? What must two marks in one half add up to?",
    "Copy d into the other half. In the same half, write 9 − d.",
];
const FIRST_HINTS: [&str; 2] = [
    "Which digit makes the larger total grow the most? Which digit keeps the smaller total lowest?",
    "Count each mark as 4½. Write 9 in the heavier half, or 0 in the lighter half.",
];

pub fn view(
    ui: &Ui,
    step: Step,
    work: &StepInput,
    hints_asked: usize,
    moves_to_show: usize,
) -> Markup {
    let plan = blanks::plan(step, work);
    let tested = plan.filter(|_| work.is_checked).map(|plan| (plan, plan.test()));
    let hints = if step == Step::SecondPlan { SECOND_HINTS } else { FIRST_HINTS };
    let test = |label| ui.button(label, control(RouteControl::TestPlan));
    html! {
        div.plan #plan tabindex="-1" data-task[!matches!(tested, Some((_, Tested::Holds { .. })))] { (sentence(step, work)) }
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
                    p {
                        "It won every tally of up to " (SEARCHED_LENGTH) " characters with "
                        (if plan.clerk() == Clerk::Second { "equal" } else { "different" }) " totals. Will it win on longer ones?"
                    }
                },
                None if work.is_checked => (alert("Fill every blank first.")),
                None if step == Step::SecondPlan => p.note { "Choose both replies. Your plan must win every tally with equal totals, like this one." },
                None => p.note { "Choose the three numbers. Your plan must win every tally with different totals, like this one." },
            }
        }
        (row(html! {
            @if let Some((_, Tested::Holds { .. })) = tested { (next(ui, Part::Proof, "Next: why it works").task()) } @else {
                (test("Test my plan").id("test-plan").primary())
                (hint(ui))
                (skip(ui))
                (leave(ui, Part::Proof))
            }
        }))
    }
}

fn sentence(step: Step, work: &StepInput) -> Markup {
    let blank = |blank, name| select(step, blank, name, work.chosen[blank]);
    html! {
        @if step == Step::SecondPlan {
            p { strong.second { (badge(Clerk::Second)) "I am the second clerk." } " The first clerk has just written a digit " i { "d" } " in one half." }
            p.clause { "I write " (blank(0, "In the other half")) " in the other half." }
            p.clause { "If the other half has no mark, " span.whole { "I write " (blank(1, "In the same half")) } " in the same half as " i { "d" } "." }
        } @else {
            p.clause {
                strong.first { (badge(Clerk::First)) "I am the first clerk." } " "
                span.whole { "I count each mark as " (blank(0, "A mark counts as")) "." }
            }
            p.clause { "I write " (blank(1, "In the heavier half")) " in the heavier half (larger total)." }
            p.clause { "If that half has no mark, " span.whole { "I write " (blank(2, "In the lighter half")) } " in the lighter half." }
        }
    }
}

/// Draws an example of a tally that the plan should win. The first clerk's plan has a blank for
/// what a mark counts as, and the example's bar chart uses the value that the learner chose there.
fn example(ui: &Ui, step: Step, work: &StepInput) -> Markup {
    let chosen_worth = work.chosen[0].and_then(|place| WORTHS.get(usize::from(place)).copied());
    let (tally, marks) = match step {
        Step::SecondPlan => ("9?0???", MarkStyle::Worth(Worth::RULE)),
        _ => ("?31???", chosen_worth.map_or(MarkStyle::Range, MarkStyle::Worth)),
    };
    tally.parse().map(|tally| of_tally(ui, &tally, marks)).unwrap_or_default()
}

/// Draws one frame of the animation of `game`, in which the last `moves_to_show` moves are still to
/// come.
fn so_far(ui: &Ui, game: &Game, moves_to_show: usize) -> Markup {
    let mut game = game.clone();
    game.go_to(game.moves().len().saturating_sub(moves_to_show));
    picker::read_only(ui, &game, MarkStyle::Worth(Worth::RULE))
}

fn how_it_lost(plan: Plan, game: &Game) -> String {
    let moves =
        game.moves().iter().enumerate().map(|(number, placed)| match game.rules().mover(number) {
            clerk if clerk == plan.clerk() => format!("your plan wrote {}", placed.digit),
            clerk => format!("the {} clerk wrote {}", clerk.name(), placed.digit),
        });
    let mut words =
        format!("On “{}”, {}.", game.start(), listed(&moves.collect::<Vec<_>>(), "and"));
    words +=
        &format!(" The sums ended at {} and {}.", game.counts().left.sum, game.counts().right.sum);
    let start = Position::of(game.start());
    if let Plan::First { worth, .. } = plan
        && heavier_half(start, worth) != heavier_half(start, Worth::RULE)
    {
        let looked = match heavier_half(start, worth) {
            Some(half) => format!("the {} half looked heavier", half.name()),
            None => "your plan could not tell which half is heavier".to_owned(),
        };
        words += &format!(" With each mark as {}, {looked}.", hundredths(worth.0.into()));
    }
    words
}
