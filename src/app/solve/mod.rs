//! The Solve view, which says who wins the tally in the tally box.

mod example;
mod view;
mod why;

use fair_tally::Clerk;
use fair_tally_judge::Solution;
use fair_tally_practice::deal;
use fair_tally_practice::explain::Rule;
use fair_tally_progress::Switch;
use fair_tally_reading::link::View;

use super::context::Context;
use super::control::SolveControl;
use super::effect::Effect;
use why::Why;

#[derive(Default)]
pub struct Solve {
    /// The step-by-step explanation that the "Why?" button opens, or `None` while it is closed.
    why: Option<Why>,
    /// The hash of the tally for which the learner last pressed "Why?". That tally's winner is
    /// shown even if the "Guess first" setting is on, because the learner has asked for the answer.
    explained: Option<u32>,
    pub solution: Solution,
}

impl Solve {
    /// Whether the winner is hidden because the "Guess first" setting is on, and the learner hasn't
    /// yet guessed who wins this tally.
    pub fn awaits_a_guess(&self, cx: &Context) -> bool {
        cx.progress().is_on(Switch::GuessFirst)
            && self.explained != Some(cx.tally_box.fingerprint())
            && cx.tally_box.plain().is_some_and(|plain| cx.progress().guess_on(plain).is_none())
    }

    /// Closes the step-by-step explanation if the learner has left the Solve view or changed the
    /// tally. An explanation that mentions the rule for who wins is also closed if the options now
    /// hide that rule.
    pub fn close_stale_walkthrough(&mut self, view: View, cx: &Context) {
        let is_gone = view != View::Solve || self.explained != Some(cx.tally_box.fingerprint());
        let uses_the_rule = self.why.as_ref().is_some_and(|why| why.rule == Rule::Known);
        if is_gone || (uses_the_rule && cx.hides_the_rule()) {
            self.why = None;
        }
    }

    pub fn press(&mut self, control: SolveControl, cx: &mut Context) {
        match (control, &mut self.why) {
            (SolveControl::Surprise, _) => {
                let tally = deal::surprise(&mut cx.rng);
                cx.enter_tally(tally.as_str());
            }
            (SolveControl::Guess(clerk), _) => self.guess(clerk, cx),
            (SolveControl::Solution(solution), _) => self.solution = solution,
            (SolveControl::Why, None) => self.explain(cx),
            (SolveControl::Why, Some(_)) => self.why = None,
            (SolveControl::Step(step), Some(why)) => why.stop_at(step),
            (SolveControl::PlayOrPause, Some(why)) => why.play_or_pause(cx),
            (SolveControl::Search, Some(why)) => why.search(),
            (SolveControl::Step(_) | SolveControl::PlayOrPause | SolveControl::Search, None) => {}
        }
    }

    fn guess(&self, clerk: Clerk, cx: &mut Context) {
        let Some(reading) = cx.tally_box.reading().ok().filter(|_| self.awaits_a_guess(cx)) else {
            return;
        };
        let (plain, winner) = (reading.plain.clone(), reading.puzzle.winner());
        cx.store.edit().guess(&plain, clerk, winner, cx.now);
        cx.announce(View::Solve, clerk == winner, Some(&plain));
        cx.effects.push(Effect::Focus("another"));
    }

    /// Opens the step-by-step explanation. The explanation reveals the rule for who wins, so from
    /// now on the learner counts as knowing the rule, unless the options hide it.
    pub fn explain(&mut self, cx: &mut Context) {
        let Some(tally) = cx.tally_box.tally().cloned() else { return };
        cx.ask_for_the_rule();
        self.explained = Some(cx.tally_box.fingerprint());
        self.why = Some(Why::new(&tally, cx.rule()));
        cx.effects.extend([Effect::Focus("animate"), Effect::Reveal("answer")]);
    }

    /// Handles the slider of the step-by-step explanation. `step` is the slider's value, which is
    /// the index of the slide to show.
    pub fn go_to_step(&mut self, step: &str) {
        if let Some((why, step)) = self.why.as_mut().zip(step.parse().ok()) {
            why.stop_at(step);
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if let Some(why) = &mut self.why {
            why.tick(cx);
        }
    }
}
