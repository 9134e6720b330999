//! "Why?": a player for the step-through of the learner's own tally, and "Check by search".

use gloo_timers::callback::Timeout;
use maud::{Markup, html};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::practice::explain::{Stage, Step, Walk};
use crate::solver::search::{Found, MAX_MARKS, search};
use crate::web::page::action::{Action, WhyAction};
use crate::web::page::board::{self, Board, WINDOW};
use crate::web::page::shared::Shared;
use crate::web::page::ui::Ui;
use crate::words::{counted, grouped, signed};
use crate::{ByHalf, Clerk, Half, Position, solutions};

pub const FOLD: &str = "why";
/// Each speed's label, and its milliseconds for each character of a step's sentence.
const SPEEDS: [(&str, u32); 4] = [("1×", 36), ("2×", 18), ("4×", 9), ("½×", 72)];

#[derive(Default)]
pub struct Why {
    /// Only while it is on screen.
    shown: Option<Shown>,
    speed: usize,
}

struct Shown {
    puzzle_number: u32,
    walk: Walk,
    step: usize,
    /// Dropping it pauses.
    timer: Option<Timeout>,
    searched: Option<Option<Found>>,
}

impl Why {
    /// Follows the tally box, and lets go when out of sight.
    pub fn sync(&mut self, shared: &Shared, visible: bool) {
        let puzzle_number = shared.typed.puzzle_number;
        let tally = shared.tally().filter(|_| visible && shared.is_open(FOLD));
        if tally.is_none() || self.shown.as_ref().is_none_or(|s| s.puzzle_number != puzzle_number) {
            self.shown = tally.map(|tally| {
                let mut walk = Walk::of(tally);
                walk.game.go_to(0);
                Shown { puzzle_number, walk, step: 0, timer: None, searched: None }
            });
        }
    }

    pub fn update(&mut self, shared: &Shared, action: WhyAction) {
        let Some(shown) = &mut self.shown else { return };
        let last = shown.walk.steps.len() - 1;
        let mut playing = shown.timer.take().is_some();
        match action {
            WhyAction::Step(step) => (shown.step, playing) = (step.min(last), false),
            WhyAction::Tick => shown.step = last.min(shown.step + 1),
            WhyAction::PlayOrPause => {
                playing = !playing;
                // Something happens at once, so that the button is seen to work.
                if playing {
                    shown.step = (shown.step + 1) % (last + 1);
                }
            }
            WhyAction::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            WhyAction::Search => {
                shown.searched = Some(search(Position::of(shown.walk.game.start()), Clerk::First));
            }
        }
        let step = &shown.walk.steps[shown.step];
        shown.walk.game.go_to(step.played);
        if playing && shown.step < last {
            let (send, wait) =
                (shared.send.clone(), step.sentence.len() as u32 * SPEEDS[self.speed].1);
            shown.timer = Some(Timeout::new(wait, move || send(Action::Why(WhyAction::Tick))));
        }
    }

    pub fn view(&self, ui: &Ui, hidden: bool) -> Markup {
        ui.fold(FOLD, "Why? Step through it", &|| match &self.shown {
            Some(shown) => self.player(ui, shown),
            None => html! { p.note { (match ui.shared.reading() {
                None => "Type a tally above, or pick an example, to step through it.",
                Some(_) if hidden => "Make your guess first.",
                Some(_) => "Weights have no marks, so there are no moves: add up each pile, and compare.",
            }) } },
        })
    }

    fn player(&self, ui: &Ui, shown: &Shown) -> Markup {
        let (at, last) = (shown.step, shown.walk.steps.len() - 1);
        let step = &shown.walk.steps[at];
        let button = |label, action| ui.button(label, Action::Why(action));
        let scrub = ui.handle(|_, input| {
            let step = input.unchecked_ref::<HtmlInputElement>().value().parse().ok()?;
            Some(Action::Why(WhyAction::Step(step)))
        });
        let speed = format!("Speed {}", SPEEDS[self.speed].0);
        html! {
            div.row #player {
                (button(if shown.timer.is_some() { "Pause" } else { "Play steps" }, WhyAction::PlayOrPause).id("animate").primary())
                (button("‹", WhyAction::Step(at.saturating_sub(1))).name("Previous step").enabled(at > 0))
                (button("›", WhyAction::Step(at + 1)).name("Next step").enabled(at < last))
                (button(&speed, WhyAction::Speed))
                input #scrub type="range" min="0" max=(last) value=(at) data-input=(scrub)
                    aria-label="Step" aria-valuetext={ (at + 1) " of " (last + 1) };
            }
            div.card {
                (walk_board(ui, &shown.walk, step))
                dl.figures.centred {
                    div { dt { "Balance" } dd { (signed(step.position.balance)) } }
                    div { dt { "Left marks" } dd { (grouped(step.position.marks.left)) } }
                    div { dt { "Right marks" } dd { (grouped(step.position.marks.right)) } }
                    div { dt { "Lean" } dd { @if step.stage >= Stage::Pairs { (step.position.lean()) } @else { "…" } } }
                }
                p.sentence #sentence aria-live="polite" {
                    span.note { (at + 1) " of " (last + 1) ". " } (step.sentence)
                }
            }
            @if !ui.shared.options.hides_solutions() {
                pre.listing tabindex="0" role="group" aria-label="The solution in Python" { code {
                    @for (number, line) in solutions::PYTHON.lines().enumerate() {
                        @if step.stage.line() == Some(number) { mark { (line) } } @else { span { (line) } }
                    }
                } }
            }
            div.row #search {
                (button("Check by search", WhyAction::Search))
                p.note aria-live="polite" { (searched(shown)) }
            }
        }
    }
}

fn searched(shown: &Shown) -> String {
    let position = Position::of(shown.walk.game.start());
    match shown.searched {
        None => "It tries every game, and knows no rule.".to_owned(),
        Some(None) => format!(
            "The search stops at its limit of {MAX_MARKS} marks, and this has {}.",
            grouped(position.marks_left())
        ),
        Some(Some(Found { winner, positions })) => format!(
            "The search {}: the {} clerk wins. It needed {}.",
            if winner == position.winner(Clerk::First) { "agrees" } else { "disagrees" },
            winner.name(),
            counted(positions, "position")
        ),
    }
}

fn walk_board(ui: &Ui, Walk { game, .. }: &Walk, step: &Step) -> Markup {
    let length = game.cells().len();
    let marks = game.position().marks;
    let weighing = (Stage::Cancel..=Stage::Compare).contains(&step.stage);
    let cell = |index: usize| {
        let half = if index < length / 2 { Half::Left } else { Half::Right };
        let rank = || game.open_marks(half).take_while(|&mark| mark < index).take(WINDOW).count();
        let class = match step.stage {
            _ if step.lit.contains(&index) => "lit",
            stage if stage < Stage::Cancel && index >= step.lit.end => "faint",
            _ if !weighing || !game.is_open(index) => "",
            _ if (rank() as u64) < marks[half.other()] => "cancelled",
            Stage::Cancel => "",
            _ => "lit",
        };
        board::played_cell(game.cells()[index], class)
    };
    let window = ByHalf::from_fn(|half| {
        let range = half.range(length);
        if range.contains(&step.lit.start) { step.lit.start - range.start } else { 0 }
    });
    let captions = board::captions(game.counts());
    Board { length, cell: &cell, captions, window, pager: None, interactive: false }.view(ui)
}
