//! The saved log of events ([`Fact`]s), in a form that stays small and quick to save after years of
//! use.
//!
//! There can be thousands of answers, guesses and games, so each is packed into one short word, and
//! each day has one line of such words. For example, `14e3a9c07:d3+` is a logical time in hex, then
//! `d` for the daily drill, `3` for the skill's index, and `+` for a correct answer. The lines stay
//! packed in memory, so that saving only has to copy them.

use std::collections::BTreeSet;

use fair_tally::Clerk;
use fair_tally_practice::drill::Skill;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::fact::{Event, Fact};
use super::game_result::GameResult;
use super::{DAY_MS, Day, LogicalTime};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    /// For each day, that day's answers, guesses and game results, each encoded by `pack`. They are
    /// separated by spaces, and are in order of logical time.
    packed: IndexMap<Day, String>,
    /// The rarer events, which `pack` doesn't encode.
    others: BTreeSet<Fact>,
}

impl Log {
    /// Adds an event to the log. An event that `pack` can encode is appended to its day's string
    /// without sorting, so it must be later than every event in that string.
    pub fn add(&mut self, fact: Fact) {
        let Some(word) = pack(&fact) else {
            self.others.insert(fact);
            return;
        };
        let line = self.packed.entry(fact.day).or_default();
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(&word);
    }

    pub fn merge(&mut self, other: &Log) {
        self.others.extend(other.others.iter().cloned());
        for (&day, theirs) in &other.packed {
            let ours = self.packed.entry(day).or_default();
            if ours != theirs {
                let both = unpack_line(day, ours).chain(unpack_line(day, theirs));
                let union: BTreeSet<Fact> = both.flatten().collect();
                *ours = union.iter().filter_map(pack).collect::<Vec<_>>().join(" ");
            }
        }
    }

    pub fn in_logical_order(&self) -> Vec<Fact> {
        let mut facts: Vec<Fact> =
            self.unpacked().flatten().chain(self.others.iter().cloned()).collect();
        facts.sort_unstable();
        facts
    }

    /// Returns the logged events sorted by date, and by logical time within a date.
    ///
    /// The date comes first because logical time can't be compared across devices: if a device's
    /// clock was ever ahead, its logical time stays ahead after the clock is corrected.
    ///
    /// An event that is dated after `today` has a wrong date, and sorting by that date would let it
    /// override all new events. So it is sorted as if it had the date of the next correctly dated
    /// event in logical order, or `today` if there is none.
    pub fn in_replay_order(&self, today: Day) -> Vec<Fact> {
        let mut dated = Vec::new();
        let mut date = today;
        for fact in self.in_logical_order().into_iter().rev() {
            if fact.day <= today {
                date = fact.day;
            }
            dated.push((date, fact));
        }
        dated.sort_unstable();
        dated.into_iter().map(|(_, fact)| fact).collect()
    }

    /// Whether every event in `packed` can be decoded.
    pub fn is_valid(&self) -> bool {
        self.unpacked().all(|fact| fact.is_some())
    }

    fn unpacked(&self) -> impl Iterator<Item = Option<Fact>> {
        self.packed.iter().flat_map(|(&day, line)| unpack_line(day, line))
    }
}

/// Returns the logical time from which the events of `day` are measured. `pack` stores each event's
/// time as an offset from this origin, which takes fewer digits. The origin is the start of the
/// previous day in UTC, which is before `day` begins in any time zone.
fn origin(day: Day) -> u64 {
    LogicalTime::from_ms(u64::from(day.before(1).0) * DAY_MS).0
}

/// Encodes `fact` as a short string, such as `14e3a9c07:d3+`. Returns `None` for the rarer kinds of
/// event, which are saved as ordinary JSON.
fn pack(fact: &Fact) -> Option<String> {
    let (kind, subject, is_success) = match fact.event {
        Event::DailyAnswer { skill, is_correct } => ('d', skill as u32, is_correct),
        Event::SetAnswer { skill: Some(skill), is_correct } => ('s', skill as u32, is_correct),
        Event::SetAnswer { skill: None, is_correct } => ('t', 0, is_correct),
        Event::Guess { tally, clerk: Clerk::First, is_correct } => ('F', tally, is_correct),
        Event::Guess { tally, clerk: Clerk::Second, is_correct } => ('S', tally, is_correct),
        Event::GameOver { game, best } => ('G', game, best == GameResult::Won),
        _ => return None,
    };
    let ticks = fact.at.0.wrapping_sub(origin(fact.day));
    Some(format!("{ticks:x}:{kind}{subject:x}{}", if is_success { '+' } else { '-' }))
}

fn unpack_line(day: Day, line: &str) -> impl Iterator<Item = Option<Fact>> {
    line.split_ascii_whitespace().map(move |word| unpack(day, word))
}

fn unpack(day: Day, word: &str) -> Option<Fact> {
    let (ticks, rest) = word.split_once(':')?;
    let mut rest = rest.chars();
    let kind = rest.next()?;
    let is_correct = match rest.next_back()? {
        '+' => true,
        '-' => false,
        _ => return None,
    };
    let subject = u32::from_str_radix(rest.as_str(), 16).ok()?;
    let skill = Skill::VARIANTS.get(subject as usize).copied();
    let event = match kind {
        'd' => Event::DailyAnswer { skill: skill?, is_correct },
        's' => Event::SetAnswer { skill: Some(skill?), is_correct },
        't' => Event::SetAnswer { skill: None, is_correct },
        'F' => Event::Guess { tally: subject, clerk: Clerk::First, is_correct },
        'S' => Event::Guess { tally: subject, clerk: Clerk::Second, is_correct },
        'G' if is_correct => Event::GameOver { game: subject, best: GameResult::Won },
        'G' => Event::GameOver { game: subject, best: GameResult::Lost },
        _ => return None,
    };
    let at = LogicalTime(u64::from_str_radix(ticks, 16).ok()?.wrapping_add(origin(day)));
    Some(Fact { at, day, event })
}
