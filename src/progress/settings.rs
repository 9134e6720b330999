//! What the learner has chosen, and what has happened to them once and for all.

use super::{Progress, Time};
use crate::judge::Language;
use crate::practice::explain::Rule;
use crate::practice::path::Stage;

const LANGUAGE: &str = "language";
const PATH: &str = "path";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Switch {
    GuessFirst,
    ShowDigits,
}

impl Switch {
    pub fn name(self) -> &'static str {
        match self {
            Switch::GuessFirst => "guess-first",
            Switch::ShowDigits => "show-digits",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    /// They have found the rule, asked for it, or had code accepted.
    KnowsRule,
    /// They have been told how to protect their progress.
    ToldOfStorage,
}

impl Flag {
    pub(super) fn name(self) -> &'static str {
        match self {
            Flag::KnowsRule => "knows-rule",
            Flag::ToldOfStorage => "told-of-storage",
        }
    }
}

impl Progress {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings.number(switch.name()) == 1
    }

    pub fn turn_on(&mut self, switch: Switch, now: Time) {
        self.settings.set_number(switch.name(), 1, now);
    }

    pub fn turn_off(&mut self, switch: Switch, now: Time) {
        self.settings.set_number(switch.name(), 0, now);
    }

    pub fn language(&self) -> Option<Language> {
        Language::named(self.settings.get(LANGUAGE)?.text())
    }

    pub fn choose(&mut self, language: Language, now: Time) {
        self.settings.write(LANGUAGE, now).set_text("value", language.name());
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.numbers.number(flag.name()) == 1
    }

    pub fn raise(&mut self, flag: Flag, now: Time) {
        if !self.has(flag) {
            self.numbers.set_number(flag.name(), 1, now);
        }
    }

    pub fn rule(&self) -> Rule {
        if self.has(Flag::KnowsRule) { Rule::Known } else { Rule::Secret }
    }

    /// How far along the guided path the learner is.
    pub fn path_stage(&self) -> Stage {
        Stage::numbered(self.numbers.number(PATH))
    }

    /// The worth that they last tried for a mark, as they typed it.
    pub fn tried_worth(&self) -> &str {
        self.numbers.get(PATH).map_or("", |path| path.fields.text("tried"))
    }

    /// Moves along the path, unless another tab has already left `from`.
    pub fn walk_path(&mut self, from: Stage, to: Stage, tried: &str, now: Time) {
        if self.path_stage() == from {
            self.numbers.write(PATH, now).set_number("value", to.number()).set_text("tried", tried);
            if to == Stage::Found {
                self.raise(Flag::KnowsRule, now);
            }
        }
    }
}
