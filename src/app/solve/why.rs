//! "Why?": steps through the argument on Solve's own board and bars.

use maud::{Markup, html};

use crate::app::action::Field;
use crate::app::context::Context;
use crate::app::control::{Control, Fold, SolveControl};
use crate::app::effect::Effect;
use crate::app::lesson::Lesson;
use crate::app::parts::bars::{Bars, Marks};
use crate::app::parts::board::{self, Board, WINDOW};
use crate::app::parts::ui::Ui;
use crate::app::solution::Solution;
use crate::practice::explain::{Rule, Step, StepThrough, Topic};
use crate::solver::position::{Clerk, Position};
use crate::solver::search::{Found, MAX_MARKS, search};
use crate::solver::tally::{ByHalf, Tally};
use crate::words::{counted, grouped};

/// A step stays for as long as its sentence takes to read.
const MS_PER_CHARACTER: u32 = 32;

pub struct Why {
    step_through: StepThrough,
    pub rule: Rule,
    at: usize,
    is_playing: bool,
    searched: Option<Search>,
}

enum Search {
    Done(Found),
    TooManyMarks,
}

impl Why {
    pub fn new(tally: &Tally, rule: Rule) -> Why {
        Why {
            step_through: StepThrough::of(tally, rule),
            rule,
            at: 0,
            is_playing: false,
            searched: None,
        }
    }

    fn step(&self) -> &Step {
        &self.step_through.steps[self.at]
    }

    fn last(&self) -> usize {
        self.step_through.steps.len() - 1
    }

    pub fn stop_at(&mut self, step: usize) {
        (self.at, self.is_playing) = (step.min(self.last()), false);
        self.step_through.game.go_to(self.step().played);
    }

    pub fn play_or_pause(&mut self, cx: &mut Context) {
        self.is_playing = !self.is_playing;
        if self.at == self.last() {
            self.at = 0;
        }
        // The next step comes at once, so that the button is seen to work.
        self.tick(cx);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.is_playing {
            self.stop_at(self.at + 1);
            self.is_playing = self.at < self.last();
            cx.effects
                .push(Effect::Timer { ms: self.step().sentence.len() as u32 * MS_PER_CHARACTER });
        }
    }

    pub fn search(&mut self) {
        let found = search(Position::of(self.step_through.game.start()), Clerk::First);
        self.searched = Some(found.map_or(Search::TooManyMarks, Search::Done));
    }

    /// In the middle of the work the bars tell only part of the story, so no verdict stands by them.
    pub fn shows_the_verdict(&self) -> bool {
        self.at == 0
    }

    pub fn picture(&self, ui: &Ui) -> Markup {
        let (game, step) = (&self.step_through.game, self.step());
        let (length, start) = (game.cells().len(), game.start().counts());
        let cell = |index: usize| {
            let half = game.half_of(index);
            let rank =
                || game.open_marks(half).take_while(|&mark| mark < index).take(WINDOW).count();
            let class = match step.topic {
                Topic::Count if index >= step.lit.end => "faint",
                Topic::Game if step.lit.contains(&index) => "lit",
                Topic::Cancel | Topic::Pairs | Topic::Compare
                    if game.is_open(index) && (rank() as u64) < start[half.other()].marks =>
                {
                    "cancelled"
                }
                Topic::Pairs if game.is_open(index) => "lit",
                _ => "",
            };
            board::played_cell(game.cells()[index], class)
        };
        let windows = ByHalf::from_fn(|half| {
            let range = half.range(length);
            if range.contains(&step.lit.start) { step.lit.start - range.start } else { 0 }
        });
        let marks = match step.topic {
            Topic::Count | Topic::Cancel => Marks::Reach,
            _ => self.rule.into(),
        };
        let bars = Bars::in_game(game, step.counts, marks);
        html! {
            (Board { length, cell: &cell, totals: None, windows, pager: None, has_buttons: false }.view(ui))
            // Halves that are still being counted are not yet level, or apart.
            (if step.topic == Topic::Count { bars.unfinished() } else { bars }.view())
        }
    }

    pub fn player(&self, ui: &Ui) -> Markup {
        let (at, last) = (self.at, self.last());
        let step = |label, to: Option<usize>| {
            ui.button_if(label, to.map(|to| Control::Solve(SolveControl::Step(to))))
        };
        let label = if self.is_playing { "Pause" } else { "Play steps" };
        html! {
            p.sentence.alone[!self.shows_the_verdict()] #sentence aria-live="polite" { (self.step().sentence) }
            div.row #player {
                (ui.button(label, Control::Solve(SolveControl::PlayOrPause)).id("animate").primary())
                (step("‹", at.checked_sub(1)).name("Previous step"))
                input id=(Field::Step.id()) type="range" min="0" max=(last) value=(at)
                    aria-label="Step" aria-valuetext={ (at + 1) " of " (last + 1) };
                (step("›", (at < last).then_some(at + 1)).name("Next step"))
            }
        }
    }

    /// The code that does the same, and a check that knows no rule.
    pub fn workings(&self, ui: &Ui, lesson: &Lesson) -> Markup {
        let position = Position::of(self.step_through.game.start());
        let searched = match self.searched {
            None => "It tries every game, and knows no rule.".to_owned(),
            Some(Search::TooManyMarks) => format!(
                "The search stops at its limit of {}, and this has {}.",
                counted(MAX_MARKS, "mark"),
                grouped(position.marks_left())
            ),
            Some(Search::Done(Found { winner, positions })) => format!(
                "The search {}: the {} clerk wins. It needed {}.",
                if winner == position.winner(Clerk::First) { "agrees" } else { "disagrees" },
                winner.name(),
                counted(positions, "position")
            ),
        };
        html! {
            (ui.fold(Fold::Workings, if ui.hides_the_rule() { "Check it" } else { "Check it, and see the code" }, &|| html! {
                @if !ui.hides_the_rule() {
                    (lesson.listing(ui, Solution::default(), Some(self.step().topic.line_start())))
                }
                div.row #search {
                    (ui.button("Check by search", Control::Solve(SolveControl::Search)))
                    p.note aria-live="polite" { (searched) }
                }
            }))
        }
    }
}
