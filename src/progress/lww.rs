//! Last-writer-wins (LWW) values, for data that can change: a setting, a draft or a game's board.
//! When two copies of such a value merge, the one that was written later is kept.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::LogicalTime;

/// A value and the time at which it was written. It is saved as the list `[at, value]`.
///
/// The derived ordering compares `at` first, so the greater register is the later one. If the times
/// are equal, the values break the tie, so that every device picks the same winner.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(LogicalTime, T)", into = "(LogicalTime, T)")]
pub struct LwwRegister<T: Clone> {
    pub at: LogicalTime,
    pub value: T,
}

impl<T: Clone> From<(LogicalTime, T)> for LwwRegister<T> {
    fn from((at, value): (LogicalTime, T)) -> LwwRegister<T> {
        LwwRegister { at, value }
    }
}

impl<T: Clone> From<LwwRegister<T>> for (LogicalTime, T) {
    fn from(register: LwwRegister<T>) -> (LogicalTime, T) {
        (register.at, register.value)
    }
}

impl<T: Clone + Ord> LwwRegister<T> {
    pub fn merge(&mut self, other: &LwwRegister<T>) {
        if other > self {
            *self = other.clone();
        }
    }
}

/// A map from strings to last-writer-wins registers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LwwMap<T: Clone>(IndexMap<String, LwwRegister<T>>);

impl<T: Clone> Default for LwwMap<T> {
    fn default() -> Self {
        LwwMap(IndexMap::new())
    }
}

impl<T: Clone + Ord> LwwMap<T> {
    pub fn get(&self, key: &str) -> Option<&LwwRegister<T>> {
        self.0.get(key)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Stores `register` under `key`, unless the map already has a later register for that key.
    pub fn insert(&mut self, key: &str, register: LwwRegister<T>) {
        if self.get(key).is_none_or(|ours| register > *ours) {
            self.0.insert(key.to_owned(), register);
        }
    }

    pub fn merge(&mut self, other: &LwwMap<T>) {
        for (key, register) in &other.0 {
            self.insert(key, register.clone());
        }
    }

    pub fn latest_first(&self) -> Vec<(&str, &LwwRegister<T>)> {
        let mut entries: Vec<_> =
            self.0.iter().map(|(key, register)| (key.as_str(), register)).collect();
        entries.sort_unstable_by_key(|&(key, register)| (Reverse(register.at), key));
        entries
    }

    pub fn latest_time(&self) -> LogicalTime {
        self.0.values().map(|register| register.at).max().unwrap_or_default()
    }

    /// Keeps the `limit` most recently written entries, and removes the rest.
    pub fn keep_latest(&mut self, limit: usize) {
        self.keep_latest_matching(limit, |_| true);
    }

    /// Of the entries whose value satisfies `matches`, keeps only the `limit` most recently
    /// written. Entries that don't match are all kept.
    pub fn keep_latest_matching(&mut self, limit: usize, matches: impl Fn(&T) -> bool) {
        let matching = self.latest_first().into_iter().filter(|(_, entry)| matches(&entry.value));
        let surplus: Vec<String> = matching.skip(limit).map(|(key, _)| key.to_owned()).collect();
        for key in surplus {
            self.0.shift_remove(&key);
        }
    }
}
