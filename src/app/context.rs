//! What all the views share. A view is handed this to act, and sees it through a `Ui` to draw.

use super::action::Copied;
use super::control::{BoardPage, Copyable, Fold};
use super::effect::Effect;
use super::environment::Environment;
use super::spoilers::Spoilers;
use super::tally_box::TallyBox;
use crate::practice::explain::Rule;
use crate::progress::{Day, Flag, Progress, Store, Time};
use crate::reading::link::{Options, View};
use crate::solver::rng::Rng;

pub struct Context {
    pub environment: Environment,
    /// The attributes, or the link that was followed last.
    pub options: Options,
    pub store: Store,
    pub rng: Rng,
    /// The time of the action in hand.
    pub now: Time,
    /// What that action has asked of the world so far.
    pub effects: Vec<Effect>,
    pub tally_box: TallyBox,
    pub open_folds: Vec<Fold>,
    pub board_page: BoardPage,
    /// The last copy, and what came of it once that is known.
    pub copied: Option<(Copyable, Option<Copied>)>,
}

impl Context {
    pub fn progress(&self) -> &Progress {
        self.store.progress()
    }

    pub fn today(&self) -> Day {
        self.now.today()
    }

    pub fn spoilers(&self) -> Spoilers {
        Spoilers::from_options(&self.options)
    }

    /// Whether the rule stays secret even from a learner who knows it.
    pub fn hides_the_rule(&self) -> bool {
        self.spoilers().hides_the_rule()
    }

    pub fn rule(&self) -> Rule {
        self.spoilers().rule(self.progress().rule())
    }

    /// Records that the learner has earned the rule, on the path or with accepted code.
    pub fn learn_the_rule(&mut self) {
        if self.progress().rule() == Rule::Secret && self.spoilers().records_the_rule() {
            self.store.edit().raise(Flag::KnowsRule, self.now);
        }
    }

    /// Records that the learner has opened something that shows the rule, unless the rule is hidden.
    pub fn ask_for_the_rule(&mut self) {
        if !self.hides_the_rule() {
            self.learn_the_rule();
        }
    }

    /// Puts text in the box on the learner's behalf, as if they had entered it.
    pub fn enter_tally(&mut self, text: &str) {
        self.tally_box.put(text);
        self.finish_typing();
    }

    /// The learner has finished with the box's text, so it joins the recent tallies.
    pub fn finish_typing(&mut self) {
        self.tally_box.finish();
        if let Some(plain) = self.tally_box.plain()
            && self.store.progress().would_change_recent(plain)
        {
            self.store.edit().add_recent(plain, self.now);
        }
    }

    pub fn close_fold(&mut self, fold: Fold) {
        self.open_folds.retain(|&open| open != fold);
    }

    /// Tells the host page of a result.
    pub fn announce(&mut self, view: View, success: bool, tally: Option<&str>) {
        self.effects.push(Effect::Announce { view, success, tally: tally.map(str::to_owned) });
    }

    /// After a new task has taken the old one's place in the element with this id.
    pub fn show_task(&mut self, id: &'static str) {
        self.effects.extend([Effect::FocusTask, Effect::Reveal(id)]);
    }
}
