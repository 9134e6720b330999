//! What the learner can change their mind about: a setting, a draft, a game under way.

use serde::{Deserialize, Serialize};

use super::{LogicalTime, Map};

/// The later of two is the greater, so `max` merges them. The value breaks a tie, in the same way
/// on every device.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(LogicalTime, T)", into = "(LogicalTime, T)")]
pub struct Choice<T: Clone> {
    pub at: LogicalTime,
    pub value: T,
}

impl<T: Clone> From<(LogicalTime, T)> for Choice<T> {
    fn from((at, value): (LogicalTime, T)) -> Choice<T> {
        Choice { at, value }
    }
}

impl<T: Clone> From<Choice<T>> for (LogicalTime, T) {
    fn from(choice: Choice<T>) -> (LogicalTime, T) {
        (choice.at, choice.value)
    }
}

impl<T: Clone + Ord> Choice<T> {
    pub fn merge(&mut self, theirs: &Choice<T>) {
        if theirs > self {
            *self = theirs.clone();
        }
    }
}

/// Orders things by their stamps. Of two with the same stamp, the one that came second is later.
pub fn latest_first<T: Copy>(stamped: impl Iterator<Item = (LogicalTime, T)>) -> Vec<T> {
    let (stamps, things): (Vec<LogicalTime>, Vec<T>) = stamped.unzip();
    let mut order: Vec<(LogicalTime, usize)> = stamps.into_iter().zip(0..).collect();
    order.sort_unstable();
    order.into_iter().rev().map(|(_, index)| things[index]).collect()
}

/// A choice for each name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices<T: Clone>(Map<String, Choice<T>>);

impl<T: Clone> Default for Choices<T> {
    fn default() -> Self {
        Choices(Map::default())
    }
}

impl<T: Clone + Ord> Choices<T> {
    pub fn get(&self, name: &str) -> Option<&Choice<T>> {
        self.0.get(name)
    }

    /// Takes `choice`, unless the name has a later one.
    pub fn offer(&mut self, name: &str, choice: Choice<T>) {
        if self.get(name).is_none_or(|ours| choice > *ours) {
            self.0.insert(name.to_owned(), choice);
        }
    }

    pub fn merge(&mut self, other: &Choices<T>) {
        other.0.iter().for_each(|(name, theirs)| self.offer(name, theirs.clone()));
    }

    pub fn latest_first(&self) -> Vec<(&str, &Choice<T>)> {
        latest_first(self.0.iter().map(|(name, choice)| (choice.at, (name.as_str(), choice))))
    }

    pub fn latest_stamp(&self) -> Option<LogicalTime> {
        self.0.values().map(|choice| choice.at).max()
    }

    /// Of the choices that are `of_a_kind`, drops all but the latest `most`.
    pub fn keep_latest(&mut self, most: usize, of_a_kind: impl Fn(&T) -> bool) {
        let kind = self.latest_first().into_iter().filter(|(_, choice)| of_a_kind(&choice.value));
        let dropped: Vec<String> = kind.skip(most).map(|(name, _)| name.to_owned()).collect();
        for name in dropped {
            self.0.shift_remove(&name);
        }
    }
}
