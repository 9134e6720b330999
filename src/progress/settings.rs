//! The learner's settings, which can change, and their flags, which stay set once they are set.

use fair_tally_judge::Language;
use fair_tally_practice::explain::Rule;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::fact::Event;
use super::lww::LwwRegister;
use super::{LogicalTime, Progress, Time};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Settings {
    pub guess_first: LwwRegister<bool>,
    pub show_digits: LwwRegister<bool>,
    pub language: LwwRegister<Option<Language>>,
}

impl Settings {
    pub fn merge(&mut self, other: &Settings) {
        self.guess_first.merge(&other.guess_first);
        self.show_digits.merge(&other.show_digits);
        self.language.merge(&other.language);
    }

    pub fn latest_time(&self) -> LogicalTime {
        self.guess_first.at.max(self.show_digits.at).max(self.language.at)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Switch {
    GuessFirst,
    ShowDigits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flag {
    /// The learner has discovered the rule for who wins, has asked to see it, or has had code
    /// accepted. Until then, the page keeps the rule secret.
    KnowsRule,
}

impl Progress {
    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::GuessFirst => self.record.settings.guess_first.value,
            Switch::ShowDigits => self.record.settings.show_digits.value,
        }
    }

    pub fn toggle(&mut self, switch: Switch, now: Time) {
        let toggled = self.newest(!self.is_on(switch), now);
        match switch {
            Switch::GuessFirst => self.record.settings.guess_first = toggled,
            Switch::ShowDigits => self.record.settings.show_digits = toggled,
        }
    }

    pub fn language(&self) -> Option<Language> {
        self.record.settings.language.value
    }

    pub fn choose(&mut self, language: Language, now: Time) {
        self.record.settings.language = self.newest(Some(language), now);
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.summary.flags.contains(&flag)
    }

    pub fn raise(&mut self, flag: Flag, now: Time) {
        if !self.has(flag) {
            self.log(Event::Flag(flag), now);
        }
    }

    pub fn rule(&self) -> Rule {
        if self.has(Flag::KnowsRule) { Rule::Known } else { Rule::Secret }
    }
}
