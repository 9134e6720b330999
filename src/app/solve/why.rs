//! Draws the walkthrough, a slide-by-slide explanation of who wins, which the "Why?" button opens.
//! It takes the place of the Solve view's board and bar chart.

use fair_tally::{ByHalf, Clerk, Position, Tally};
use fair_tally_judge::Solution;
use fair_tally_practice::explain::{Rule, Slide, Topic, Walkthrough};
use fair_tally_reading::words::{counted, grouped};
use maud::{Markup, html};

use crate::action::Field;
use crate::context::Context;
use crate::control::{Control, Fold, SolveControl};
use crate::effect::Effect;
use crate::lesson::Lesson;
use crate::parts::bars::Bars;
use crate::parts::board::{self, Board};
use crate::parts::ui::Ui;
use crate::search::{Found, MAX_MARKS, search};

/// When the walkthrough plays by itself, each slide stays for this long per character of its text.
const MS_PER_CHARACTER: u32 = 32;

pub struct Why {
    walkthrough: Walkthrough,
    pub rule: Rule,
    /// The index of the slide on screen.
    at: usize,
    is_playing: bool,
    searched: Option<SearchResult>,
}

enum SearchResult {
    Done(Found),
    TooManyMarks,
}

impl Why {
    pub fn new(tally: &Tally, rule: Rule) -> Why {
        Why {
            walkthrough: Walkthrough::of(tally, rule),
            rule,
            at: 0,
            is_playing: false,
            searched: None,
        }
    }

    fn slide(&self) -> &Slide {
        &self.walkthrough.slides[self.at]
    }

    fn last(&self) -> usize {
        self.walkthrough.slides.len() - 1
    }

    pub fn stop_at(&mut self, step: usize) {
        self.at = step.min(self.last());
        self.is_playing = false;
        self.walkthrough.sample_game.go_to(self.slide().played);
    }

    pub fn play_or_pause(&mut self, cx: &mut Context) {
        self.is_playing = !self.is_playing;
        if self.at == self.last() {
            self.at = 0;
        }
        // The next slide appears immediately, so that the learner sees that the button worked.
        self.tick(cx);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.is_playing {
            self.stop_at(self.at + 1);
            self.is_playing = self.at < self.last();
            cx.effects
                .push(Effect::Timer { ms: self.slide().text.len() as u32 * MS_PER_CHARACTER });
        }
    }

    pub fn search(&mut self) {
        let found = search(Position::of(self.walkthrough.sample_game.start()), Clerk::First);
        self.searched = Some(found.map_or(SearchResult::TooManyMarks, SearchResult::Done));
    }

    /// Whether to show the headline that says who wins. Only the first slide shows that headline.
    /// On later slides the bar chart may show just one half, or the middle of a game, and so could
    /// seem to contradict the headline.
    pub fn shows_the_verdict(&self) -> bool {
        self.at == 0
    }

    pub fn picture(&self, ui: &Ui) -> Markup {
        let (game, slide) = (&self.walkthrough.sample_game, self.slide());
        let length = game.cells().len();
        let cell = |index: usize| {
            let class = match slide.topic {
                Topic::MarkValue if game.is_open(index) => "lit",
                Topic::Total(_) if index >= slide.cells.end => "faint",
                Topic::SampleGame if slide.cells.contains(&index) => "lit",
                _ => "",
            };
            board::played_cell(game.cells()[index], class)
        };
        let windows = ByHalf::from_fn(|half| {
            let range = half.range(length);
            if range.contains(&slide.cells.start) { slide.cells.start - range.start } else { 0 }
        });
        let mut bars = Bars::in_game(game, slide.counts, self.rule.into());
        if matches!(slide.topic, Topic::MarkValue | Topic::Total(_)) {
            // These slides are still adding up the halves, so the chart doesn't yet show the gap
            // between the two totals.
            bars = bars.unfinished();
        }
        html! {
            div.picture {
                (Board { length, cell: &cell, totals: None, windows, pager: None, has_buttons: false }.view(ui))
                (bars.view())
            }
        }
    }

    pub fn player(&self, ui: &Ui) -> Markup {
        let (at, last) = (self.at, self.last());
        let step = |label, to: Option<usize>| {
            ui.button_if(label, to.map(|to| Control::Solve(SolveControl::Step(to))))
        };
        let label = if self.is_playing { "Pause" } else { "Auto-play" };
        html! {
            p.sentence.alone[!self.shows_the_verdict()] #sentence aria-live="polite" { (self.slide().text) }
            div.row #player {
                (ui.button(label, Control::Solve(SolveControl::PlayOrPause)).id("animate").primary())
                (step("‹", at.checked_sub(1)).name("Previous step"))
                input id=(Field::Step.id()) type="range" min="0" max=(last) value=(at)
                    aria-label="Step" aria-valuetext={ (at + 1) " of " (last + 1) };
                (step("›", (at < last).then_some(at + 1)).name("Next step"))
            }
        }
    }

    /// Draws our solution's code, highlighting the line that the current slide explains. Below the
    /// code is a button that checks the winner by minimax.
    pub fn workings(&self, ui: &Ui, lesson: &Lesson) -> Markup {
        let position = Position::of(self.walkthrough.sample_game.start());
        let searched = match self.searched {
            None => "The search tries moves until it finds one that wins, without using the rule."
                .to_owned(),
            Some(SearchResult::TooManyMarks) => format!(
                "The search has a limit of {}, and this tally has {}.",
                counted(MAX_MARKS, "mark"),
                grouped(position.marks_left())
            ),
            Some(SearchResult::Done(Found { winner, positions })) => format!(
                "The search {}: the {} clerk wins. It looked at {}.",
                if winner == position.winner(Clerk::First) { "agrees" } else { "disagrees" },
                winner.name(),
                counted(positions, "position")
            ),
        };
        html! {
            (ui.fold(Fold::Workings, if ui.hides_the_rule() { "Check it" } else { "Check it, and see the code" }, &|| html! {
                @if !ui.hides_the_rule() {
                    (lesson.listing(ui, Solution::default(), Some(self.slide().topic.line_start())))
                }
                div.row #search {
                    (ui.button("Check by search", Control::Solve(SolveControl::Search)))
                    p.note aria-live="polite" { (searched) }
                }
            }))
        }
    }
}
