//! Solve: the verdict on whatever is in the tally box.

mod view;
mod why;

use super::Effect;
use super::action::Aim;
use super::lesson::Solution;
use super::tally_box::TallyBox;
use crate::practice::explain::Rule;
use crate::progress::{Flag, Progress, Store, Switch, Time};
use crate::reading::link::{Key, Options, View};
use crate::solver::deal;
use crate::solver::dice::Dice;
use crate::solver::position::Clerk;
use why::Why;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Surprise,
    Guess(Aim, Clerk),
    /// Opens the step-through, or closes it.
    Why,
    Step(usize),
    PlayOrPause,
    Search,
    Solution(Solution),
}

impl Control {
    pub fn is_stepper(self) -> bool {
        matches!(self, Control::Step(_))
    }
}

/// A press, with what Solve needs to know and can't change.
pub struct Asked<'a> {
    pub control: Control,
    pub options: &'a Options,
    pub now: Time,
}

#[derive(Default)]
pub struct Solve {
    /// The step-through, while it is on screen.
    why: Option<Why>,
    /// A puzzle whose answer the learner came here to see, and so isn't asked to guess.
    revealed: Option<Aim>,
    pub solution: Solution,
}

impl Solve {
    /// Whether the verdict waits for a guess.
    pub fn is_hidden(&self, tally_box: &TallyBox, progress: &Progress) -> bool {
        progress.is_on(Switch::GuessFirst)
            && self.revealed != Some(tally_box.aim())
            && tally_box.plain().is_some_and(|plain| progress.guess_on(plain).is_none())
    }

    /// Closes the step-through once its tally's verdict is no longer on screen, or it tells too much.
    pub fn follow(
        &mut self,
        tally_box: &TallyBox,
        view: View,
        options: &Options,
        progress: &Progress,
    ) {
        if self.why.as_ref().is_some_and(|why| {
            view != View::Solve
                || (why.rule == Rule::Known && options.is_on(Key::HideSolutions))
                || why.aim != tally_box.aim()
                || self.is_hidden(tally_box, progress)
        }) {
            self.why = None;
        }
    }

    pub fn press(
        &mut self,
        Asked { control, options, now }: Asked,
        tally_box: &mut TallyBox,
        store: &mut Store,
        dice: &mut Dice,
        effects: &mut Vec<Effect>,
    ) {
        match (control, &mut self.why) {
            (Control::Surprise, _) => {
                tally_box.put(deal::surprise(dice).as_str());
                tally_box.settle(store, now);
            }
            (Control::Guess(aim, clerk), _) => {
                if aim == tally_box.aim() && self.is_hidden(tally_box, store.progress()) {
                    guess(clerk, tally_box, store, now, effects);
                }
            }
            (Control::Solution(solution), _) => self.solution = solution,
            (Control::Why, None) => self.explain(tally_box, options, store, now, effects),
            (Control::Why, Some(_)) => self.why = None,
            (Control::Step(step), Some(why)) => why.stop_at(step),
            (Control::PlayOrPause, Some(why)) => why.play_or_pause(effects),
            (Control::Search, Some(why)) => why.search(),
            (Control::Step(_) | Control::PlayOrPause | Control::Search, None) => {}
        }
    }

    /// Opens the step-through. That is asking for the rule, unless solutions are hidden.
    pub fn explain(
        &mut self,
        tally_box: &TallyBox,
        options: &Options,
        store: &mut Store,
        now: Time,
        effects: &mut Vec<Effect>,
    ) {
        let Some(tally) = tally_box.tally() else { return };
        let rule = if options.is_on(Key::HideSolutions) { Rule::Secret } else { Rule::Known };
        if rule != store.progress().rule() && rule == Rule::Known {
            store.edit().raise(Flag::KnowsRule, now);
        }
        self.revealed = Some(tally_box.aim());
        self.why = Some(Why::new(tally, tally_box.aim(), rule));
        effects.extend([Effect::Focus("animate"), Effect::Reveal("answer")]);
    }

    pub fn scrub(&mut self, step: &str) {
        if let Some((why, step)) = self.why.as_mut().zip(step.parse().ok()) {
            why.stop_at(step);
        }
    }

    pub fn tick(&mut self, effects: &mut Vec<Effect>) {
        if let Some(why) = &mut self.why {
            why.tick(effects);
        }
    }
}

fn guess(clerk: Clerk, tally_box: &TallyBox, store: &mut Store, now: Time, out: &mut Vec<Effect>) {
    let Ok(reading) = tally_box.reading() else { return };
    let (plain, winner) = (reading.plain.clone(), reading.puzzle.winner());
    let tally = Some(plain.clone());
    store.edit().guess(&plain, clerk, winner, now);
    out.push(Effect::Announce { view: View::Solve, success: clerk == winner, tally });
    out.push(Effect::Focus("another"));
}
