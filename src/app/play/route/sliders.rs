//! Draws the steps of the proof that show why each clerk's plan wins on a tally of any length, and
//! not only on the short tallies that "Test my plan" tries. In each step, the learner tries every
//! case with a slider, answers one question, and then sees the conclusion.

use fair_tally::{ByHalf, Count, Half};
use fair_tally_practice::game::{Game, Placed, Seat};
use fair_tally_practice::proof::ProofQuestion;
use fair_tally_practice::route::{Part, Step};
use fair_tally_practice::worth::Worth;
use fair_tally_progress::{Passed, StepInput};
use fair_tally_reading::words::{counted, halved};
use maud::{Markup, html};

use super::blanks::{digit, select, slider};
use super::parts::{control, hint, leave, next, row};
use crate::control::{PlayControl, RouteControl};
use crate::parts::bars::{Bars, MarkStyle};
use crate::parts::ui::Ui;
use crate::play::board::button;

const MARKS: MarkStyle = MarkStyle::Worth(Worth::RULE);
/// The learner's multiple-choice answer is saved at this index in `StepInput::chosen`. Index 0
/// holds the slider's value, and index 1 holds the `<select>`'s.
pub const ANSWER: usize = 2;

pub fn view(ui: &Ui, question: &ProofQuestion, work: &StepInput, wants_hint: bool) -> Markup {
    let (experiment, next_label) = match question.step {
        Step::StayingLevel => (both_replies(work), "Next step"),
        Step::MarkToSpare => (number_of_marks(work), "Next: the first clerk"),
        _ => (closing_the_gap(work), "Next: explain it"),
    };
    let answer = work.chosen[ANSWER];
    let is_correct = answer == Some(question.correct);
    html! {
        (experiment)
        div.verdict #play-status role="status" {
            @if is_correct { p { strong.good { "✓ Correct. " } (question.conclusion) } }
            @else if answer.is_some() { p { strong.bad { "✗ Not correct. " } (question.hint) } }
            @else if wants_hint { p { strong { "Hint: " } (question.hint) } }
        }
        @if is_correct {
            (row(html! { (next(ui, Part::Proof, next_label)) }))
        } @else {
            p.ask #proof-question { (question.question) }
            div.row.centred #choices role="group" aria-labelledby="proof-question" {
                @for (index, choice) in (0..).zip(question.choices) {
                    (ui.button(choice, control(RouteControl::Answer(index))).pressed(answer == Some(index)))
                }
            }
            (row(html! {
                (hint(ui))
                (button(ui, "Next (skip this)", PlayControl::Pass(Passed::Skipped)).quiet())
                (leave(ui, Part::Proof))
            }))
        }
    }
}

/// Returns the game on `tally` after `moves`. Each move fills the first open mark of its half.
fn game(tally: &str, moves: &[(Half, u8)]) -> Game {
    let mut game = Game::new(tally.parse().expect("the proof's tallies are valid"), Seat::Both);
    for &(half, digit) in moves {
        let index = game.open_marks(half).next().expect("the proof's moves are legal");
        game.play(Placed { index, digit });
    }
    game
}

/// Draws the bar chart of a game's two halves. The scale is fixed, so that a mark's 4½ has the same
/// length in every chart on the screen.
fn bars(game: &Game) -> Markup {
    const LARGEST_TOTAL: i128 = 21;
    Bars::in_game(game, game.counts(), MARKS).scaled_to(LARGEST_TOTAL).view()
}

/// The second clerk's plan answers a digit d with d in the other half, or else with 9 − d in the
/// same half. This draws an example of each reply.
fn both_replies(work: &StepInput) -> Markup {
    let d = digit(work, 0).unwrap_or(2);
    let copied = game("9?0???", &[(Half::Right, d), (Half::Left, d)]);
    let made_nine = game("900??0", &[(Half::Right, d), (Half::Right, 9 - d)]);
    let label = html! { "The first clerk writes " span.first { i { "d" } " = " (d) } };
    html! {
        (slider("The first clerk's digit, d", label, 0, 9, d))
        div.pair {
            p.case { "Case 1: the other half has a mark. Copy " strong.second { (d) } "." }
            (bars(&copied))
            p.case { "Case 2: the other half is full. Write 9 − " (d) " = " strong.second { (9 - d) } "." }
            (bars(&made_nine))
        }
    }
}

/// Draws a right half that has only marks, and a left half whose digits add up to 4½ for each of
/// those marks, rounded down. The totals are equal only for an even number of marks.
fn number_of_marks(work: &StepInput) -> Markup {
    let marks = digit(work, 0).unwrap_or(3).clamp(1, 6);
    let counts = ByHalf {
        left: Count { marks: 0, sum: 9 * u64::from(marks) / 2 },
        right: Count { marks: marks.into(), sum: 0 },
    };
    html! {
        p.goal { "Your plan starts from equal totals, and needs an empty mark for every reply. Move the slider to see which numbers of marks allow equal totals." }
        (slider("Marks", html! { (counted(marks.into(), "mark")) }, 1, 6, marks))
        div.picture { (Bars::of(counts, MARKS).view()) }
    }
}

/// Draws the gap between the halves' totals in an example game: at the start, after the first clerk
/// writes a 9, and after a reply that the learner chooses with a slider.
fn closing_the_gap(work: &StepInput) -> Markup {
    const TALLY: &str = "3??2??";
    const NINE: (Half, u8) = (Half::Left, 9);
    let reply = digit(work, 0).unwrap_or(7);
    let half = if work.chosen[1] == Some(Half::Left as u8) { Half::Left } else { Half::Right };
    let start = game(TALLY, &[]);
    let after_nine = game(TALLY, &[NINE]);
    let after_reply = game(TALLY, &[NINE, (half, reply)]);
    let gap = |game: &Game| halved(game.position().lean().doubled);
    html! {
        p.goal { "You are the first clerk. You write " strong.first { "9" } " in the heavier half, in place of a 4½." }
        div.pair.moments {
            p.case { "Before: the gap is " (gap(&start)) }
            (bars(&start))
            p.case { "After your move: the gap is " (gap(&after_nine)) }
            (bars(&after_nine))
            p.case { "After the reply: the gap is " (gap(&after_reply)) }
            (bars(&after_reply))
        }
        div.reply {
            (slider("The reply's digit", html! { "Reply: " span.second { (reply) } }, 0, 9, reply))
            label { "on the " (select(Step::WinningBack, 1, "The reply's half", Some(half as u8))) }
        }
    }
}
