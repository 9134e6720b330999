//! The state that all the views share. A view gets a `&mut Context` to handle an action, and reads
//! the context through a `Ui` to draw itself.

use fair_tally_practice::explain::Rule;
use fair_tally_practice::rng::Rng;
use fair_tally_progress::{Day, Flag, Progress, Store, Time};
use fair_tally_reading::link::{Options, View};

use super::action::{Copied, Protection};
use super::control::{BoardPage, Copyable, Fold};
use super::effect::Effect;
use super::environment::Environment;
use super::spoilers::Spoilers;
use super::tally_box::TallyBox;

pub struct Context {
    pub environment: Environment,
    /// The current options, such as `view` and `tally`. An embedded element takes them from its
    /// attributes. Our own page takes them from its URL.
    pub options: Options,
    pub store: Store,
    pub rng: Rng,
    /// The time of the current action.
    pub now: Time,
    /// The effects that the current action has produced so far.
    pub effects: Vec<Effect>,
    pub tally_box: TallyBox,
    pub open_folds: Vec<Fold>,
    pub board_page: BoardPage,
    /// Which Copy button the learner last pressed, and whether copying worked. The inner `Option`
    /// is `None` until the browser reports the result.
    pub copied: Option<(Copyable, Option<Copied>)>,
    /// The browser's answer to our request for persistent storage, if we have asked during this
    /// visit.
    pub protection: Option<Protection>,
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

    /// Whether the `rule` or `hide-solutions` option hides the rule for who wins, even from a
    /// learner who has already found that rule.
    pub fn hides_the_rule(&self) -> bool {
        self.spoilers().hides_the_rule()
    }

    pub fn rule(&self) -> Rule {
        self.spoilers().rule(self.progress().rule())
    }

    /// Saves the fact that the learner now knows the rule for who wins, for example because they
    /// found it in the guided games or their code was accepted.
    pub fn learn_the_rule(&mut self) {
        if self.progress().rule() == Rule::Secret && self.spoilers().records_the_rule() {
            self.store.edit().raise(Flag::KnowsRule, self.now);
        }
    }

    /// Saves the fact that the learner knows the rule for who wins, unless the `rule` or
    /// `hide-solutions` option prevents that. Call this when they open something that reveals the
    /// rule, such as the solutions.
    pub fn ask_for_the_rule(&mut self) {
        if !self.hides_the_rule() {
            self.learn_the_rule();
        }
    }

    /// Puts `text` in the tally box, as if the learner had typed it and pressed Enter.
    pub fn enter_tally(&mut self, text: &str) {
        self.tally_box.put(text);
        self.finish_typing();
    }

    /// Marks the text in the tally box as complete. If the text is valid, it is also added to the
    /// list of recent tallies.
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

    /// Fires the DOM event `fair-tally-result`, which tells the page that embeds the element how a
    /// guess, a game, a drill question or a Submit turned out.
    pub fn announce(&mut self, view: View, success: bool, tally: Option<&str>) {
        self.effects.push(Effect::Announce { view, success, tally: tally.map(str::to_owned) });
    }

    /// Moves the focus to where the learner must answer or move next (the element marked
    /// `data-task`), and scrolls the element with this `id` into view.
    pub fn show_task(&mut self, id: &'static str) {
        self.effects.extend([Effect::FocusTask, Effect::Reveal(id)]);
    }
}
