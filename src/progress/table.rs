//! Named entries that merge without conflict: for each name, the later one wins.

use super::Time;
use crate::json::{Fields, Json};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    /// Decides which of two entries is the later. It follows the clock, but always passes that of
    /// the entry that it replaces, so an edit wins over what it edited whatever the clock says.
    pub order: u64,
    /// What the clock said when it was written, right or wrong. Dates and rests count from here.
    pub at: u64,
    /// Its `value` and any other fields, known to this release or not.
    pub fields: Fields,
}

impl Entry {
    pub fn number(&self) -> u64 {
        self.fields.number("value")
    }

    pub fn text(&self) -> &str {
        self.fields.text("value")
    }

    /// Whether it wins over `other`. Ties are broken alike on every device.
    pub fn is_later_than(&self, other: &Entry) -> bool {
        if self.order == other.order {
            self.to_json().written() > other.to_json().written()
        } else {
            self.order > other.order
        }
    }

    pub fn from_json(json: Json) -> Option<Entry> {
        let mut fields = json.into_fields()?;
        let name = fields.take("name")?.text()?.to_owned();
        let at = fields.take("at")?.number()?;
        let order = fields.take("order").map_or(Some(at), |order| order.number())?;
        Some(Entry { name, order, at, fields })
    }

    pub fn to_json(&self) -> Json {
        let mut fields = Fields::default();
        fields.set_text("name", &self.name).set_number("order", self.order);
        fields.set_number("at", self.at).fill_from(&self.fields);
        Json::Object(fields)
    }
}

/// Which version of an entry an edit was made to, and when. An edit may wait a long time to be
/// saved, and must not then overwrite what another tab has written since.
#[derive(Clone, Copy, Debug)]
pub struct Edit {
    seen: Option<u64>,
    pub time: Time,
}

/// Entries, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table(pub Vec<Entry>);

impl Table {
    pub fn get(&self, name: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.name == name)
    }

    /// The value under `name`, or 0.
    pub fn number(&self, name: &str) -> u64 {
        self.get(name).map_or(0, Entry::number)
    }

    pub fn take(&mut self, name: &str) -> Option<Entry> {
        self.0.iter().position(|entry| entry.name == name).map(|place| self.0.remove(place))
    }

    /// Makes or renews an entry, and gives its fields to be set. Those that it had are kept.
    pub fn write(&mut self, name: &str, now: Time) -> &mut Fields {
        self.write_after(self.get(name).map(|old| old.order), name, now)
    }

    /// As [`Table::write`], and the entry comes first even if the clock has gone back.
    pub fn write_first(&mut self, name: &str, now: Time) -> &mut Fields {
        self.write_after(self.0.first().map(|first| first.order), name, now)
    }

    fn write_after(&mut self, order: Option<u64>, name: &str, now: Time) -> &mut Fields {
        let order = order.map_or(now.ms, |order| now.ms.max(order.saturating_add(1)));
        let fields = self.take(name).map(|old| old.fields).unwrap_or_default();
        self.insert(Entry { name: name.to_owned(), order, at: now.ms, fields })
    }

    pub fn set_number(&mut self, name: &str, value: u64, now: Time) {
        self.write(name, now).set_number("value", value);
    }

    fn insert(&mut self, new: Entry) -> &mut Fields {
        let place = self.0.partition_point(|old| (old.order, &old.name) > (new.order, &new.name));
        self.0.insert(place, new);
        &mut self.0[place].fields
    }

    pub fn edit(&self, name: &str, time: Time) -> Edit {
        Edit { seen: self.get(name).map(|entry| entry.order), time }
    }

    /// Whether someone else has written the entry since `edit` was made.
    pub fn has_overtaken(&self, name: &str, edit: Edit) -> bool {
        self.get(name).is_some_and(|now| Some(now.order) > edit.seen && now.at > edit.time.ms)
    }

    /// Takes in an entry from elsewhere. Fields that only the loser has are kept.
    pub fn merge_entry(&mut self, theirs: &Entry) {
        self.merge_entry_by(theirs, Entry::is_later_than);
    }

    pub fn merge_entry_by(&mut self, theirs: &Entry, wins_over: fn(&Entry, &Entry) -> bool) {
        let mut winner = theirs.clone();
        if let Some(mut other) = self.take(&theirs.name) {
            if wins_over(&other, &winner) {
                std::mem::swap(&mut winner, &mut other);
            }
            winner.fields.fill_from(&other.fields);
        }
        self.insert(winner);
    }

    pub fn merge(&mut self, other: &Table) {
        other.0.iter().for_each(|theirs| self.merge_entry(theirs));
    }

    pub fn count(&self, is_of_kind: &dyn Fn(&Entry) -> bool) -> usize {
        self.0.iter().filter(|entry| is_of_kind(entry)).count()
    }

    /// Drops the oldest entry of a kind, if there are more than `most`.
    pub fn drop_oldest(&mut self, most: usize, is_of_kind: &dyn Fn(&Entry) -> bool) {
        if self.count(is_of_kind) > most
            && let Some(oldest) = self.0.iter().rposition(is_of_kind)
        {
            self.0.remove(oldest);
        }
    }
}
