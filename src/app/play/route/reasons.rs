//! Why the plans hold at any length, which no search can show. In each step the learner tries every
//! case with a slider.

use maud::{Markup, html};

use super::blanks::{digit, select, slider};
use super::parts::{leave, next, play_a_game, row, skip};
use crate::app::control::{Control, PlayControl};
use crate::app::parts::bars::{Bars, Marks};
use crate::app::parts::picker;
use crate::app::parts::ui::Ui;
use crate::app::play::board::button;
use crate::practice::game::{Game, Placed, Seat};
use crate::practice::plan::SEARCHED_LENGTH;
use crate::practice::route::{Part, Step};
use crate::practice::worth::Worth;
use crate::progress::{NextStep, Passed, Work};
use crate::reading::link::View;
use crate::solver::scan::Count;
use crate::solver::tally::{ByHalf, Half};
use crate::words::{counted, halved};

const MARKS: Marks = Marks::Worth(Worth::RULE);

fn game(tally: &str, moves: &[(Half, u8)]) -> Game {
    let mut game = Game::new(tally.parse().expect("the proof's tallies are sound"), Seat::Both);
    for &(half, digit) in moves {
        let index = game.open_marks(half).next().unwrap_or_default();
        game.play(Placed { index, digit });
    }
    game
}

fn bars(game: &Game) -> Markup {
    Bars::in_game(game, game.counts(), MARKS).view()
}

/// The way on becomes the main button once the learner has seen the step's point.
fn controls(ui: &Ui, has_seen_it: bool, label: &str) -> Markup {
    row(
        html! { @if has_seen_it { (next(ui, label)) } @else { (next(ui, label).quiet()) (skip(ui)) (leave(ui, Part::Proof)) } },
    )
}

pub fn staying_level(ui: &Ui, work: &Work) -> Markup {
    const LEVEL: &str = "9?0???";
    let (d, has_slid) = (digit(work, 0).unwrap_or(2), work.chosen[0].is_some());
    html! {
        p.goal {
            "The test was a search, which says nothing of tallies longer than " (SEARCHED_LENGTH) ". "
            strong { "Does your reply keep the bars level, for every " i { "d" } "?" }
        }
        (slider("The first clerk's digit, d", html! { i { "d" } " = " (d) }, 0, 9, d))
        div.pair {
            p.case { "You copy " strong.second { (d) } " into the other half" }
            (bars(&game(LEVEL, &[(Half::Right, d), (Half::Left, d)])))
            p.case { "You write " strong.second { (9 - d) } " in the same half" }
            (bars(&game(LEVEL, &[(Half::Right, d), (Half::Right, 9 - d)])))
        }
        div.verdict.status #play-status role="status" {
            @if !has_slid { p.note { "Slide " i { "d" } " from 0 to 9." } } @else { p {
                "Copying swaps 4½ for " (d) " in both halves. " (d) " and " (9 - d) " make 9, as their two marks did. "
                strong { "Level bars stay level, move after move." }
            } }
        }
        (controls(ui, has_slid, "Next step"))
    }
}

pub fn mark_to_spare(ui: &Ui, work: &Work) -> Markup {
    let (marks, has_slid) = (digit(work, 0).unwrap_or(2).clamp(1, 6), work.chosen[0].is_some());
    let doubled = 9 * u64::from(marks);
    let counts = ByHalf {
        left: Count { marks: 0, sum: doubled / 2 },
        right: Count { marks: marks.into(), sum: 0 },
    };
    html! {
        p.goal {
            "Your plan needs a mark to reply on. " strong { "With which numbers of marks can the bars be level?" }
        }
        (slider("Marks", html! { (counted(marks.into(), "mark")) }, 1, 6, marks))
        (Bars::of(counts, MARKS).view())
        div.verdict.status #play-status role="status" {
            p {
                (counted(marks.into(), "mark")) (if marks == 1 { " counts as " } else { " count as " }) (halved(doubled.into()))
                (if marks % 2 == 1 { ". Digits are whole, so they can't match that ½, wherever the marks are." } else { ", which digits can match." })
            }
            @if has_slid {
                " " p { strong { "Level bars have an even number of marks." } " So when the first clerk fills one, another is left for you." }
            }
        }
        (controls(ui, has_slid, "Next: the first clerk"))
    }
}

pub fn winning_back(ui: &Ui, work: &Work) -> Markup {
    const APART: &str = "1??0??";
    const PUSH: (Half, u8) = (Half::Left, 9);
    let reply = digit(work, 0).unwrap_or(5);
    let half = if work.chosen[1] == Some(Half::Left as u8) { Half::Left } else { Half::Right };
    let [start, pushed, replied] =
        [&[][..], &[PUSH], &[PUSH, (half, reply)]].map(|moves| game(APART, moves));
    let gap = |game: &Game| game.position().lean().doubled;
    let won_back = gap(&pushed) - gap(&replied);
    html! {
        p.goal {
            "The bars began " (halved(gap(&start))) " apart, and your " strong.first { "9" } " made that " (halved(gap(&pushed))) ". A 0 in the lighter half also adds 4½. "
            strong { "Find the reply that wins back most." }
        }
        (picker::looked_at(ui, &replied, MARKS))
        div.reply {
            (slider("The reply's digit", html! { "Reply " span.second { (reply) } }, 0, 9, reply))
            label { "on the " (select(Step::WinningBack, 1, "The reply's half", Some(half as u8))) }
        }
        div.verdict.status #play-status role="status" {
            @match won_back {
                9 => p { strong { "That wins back 4½, and no digit is further from 4½." } " So the gap never ends a turn smaller than it began, at any length." },
                1.. => p { "That wins back only " (halved(won_back)) "." },
                _ => p { "That widens the gap by " (halved(-won_back)) "." },
            }
        }
        (controls(ui, won_back == 9, "Next: the rule"))
    }
}

pub fn end_of_proof(ui: &Ui) -> Markup {
    let has_skipped =
        Part::Proof.steps().iter().any(|&step| ui.progress.passed(step) != Some(Passed::Done));
    html! {
        div.verdict.ending #play-status role="status" tabindex="-1" data-task {
            p.headline { "The second clerk wins exactly when the halves are level, with each mark as 4½." } " "
            p { "Level bars can be kept level, and bars that are apart can be kept apart." } " "
            p.note { "An odd number of marks needs no rule of its own: it leaves a ½ over, so the bars start apart." }
        }
        div.row.centred {
            @if ui.options.offers(View::Drill) { (ui.button("Drill it", Control::Next(NextStep::Drill)).primary()) }
            @if ui.options.offers(View::Code) { (ui.button("Code it", Control::Next(NextStep::WriteCode))) }
        }
        (row(html! {
            (button(ui, if has_skipped { "Go back for what you skipped" } else { "Prove it again" }, PlayControl::BackTo(first_to_redo(ui))).quiet())
            (play_a_game(ui))
        }))
    }
}

fn first_to_redo(ui: &Ui) -> Step {
    let mut steps = Part::Proof.steps().iter().copied();
    steps
        .find(|&step| ui.progress.passed(step) != Some(Passed::Done))
        .unwrap_or(Part::Proof.first_step())
}
