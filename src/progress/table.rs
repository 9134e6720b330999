//! Named values that merge without conflict: for each name, the newest wins.

use miniserde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry<T> {
    pub name: String,
    /// Milliseconds since 1970.
    pub at: u64,
    pub value: T,
}

/// Entries kept newest first, so that equal tables are written alike.
pub trait Table<T> {
    fn entry(&self, name: &str) -> Option<&Entry<T>>;
    /// The entry becomes the newest, even if the clock has gone back.
    fn set(&mut self, name: &str, value: T, now: u64);
    fn merge(&mut self, other: &Self);
    /// Whether it is in order, and holds each name once.
    fn is_sound(&self) -> bool;
}

impl<T: Clone + Ord> Table<T> for Vec<Entry<T>> {
    fn entry(&self, name: &str) -> Option<&Entry<T>> {
        self.iter().find(|entry| entry.name == name)
    }

    fn set(&mut self, name: &str, value: T, now: u64) {
        let at = self.first().map_or(now, |newest| now.max(newest.at.saturating_add(1)));
        put(self, Entry { name: name.to_owned(), at, value });
    }

    fn merge(&mut self, other: &Self) {
        for new in other {
            if self.entry(&new.name).is_none_or(|old| (old.at, &old.value) < (new.at, &new.value)) {
                put(self, new.clone());
            }
        }
    }

    fn is_sound(&self) -> bool {
        let mut rebuilt = Vec::new();
        rebuilt.merge(self);
        rebuilt == *self
    }
}

fn put<T>(table: &mut Vec<Entry<T>>, new: Entry<T>) {
    if let Some(old) = table.iter().position(|old| old.name == new.name) {
        table.remove(old);
    }
    table.insert(table.partition_point(|old| (old.at, &old.name) > (new.at, &new.name)), new);
}
