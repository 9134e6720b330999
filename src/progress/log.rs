//! Every fact, in a form that stays small and quick to save over the years.
//!
//! Answers, guesses and games come in thousands, so each is one word in its day's line of text.
//! `14e3a9c07:d3+` is a stamp, then a right answer in the daily drill on the fourth skill. Saving
//! copies the lines as they are.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::choice::latest_first;
use super::fact::{Event, Fact};
use super::games::Ending;
use super::{DAY_MS, Day, LogicalTime, Map};
use crate::practice::drill::Skill;
use crate::solver::position::Clerk;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    /// Each line has its words in the order of their stamps.
    packed: Map<Day, String>,
    /// In order.
    others: Vec<Fact>,
}

impl Log {
    /// `fact` must be later than any that is packed.
    pub fn add(&mut self, fact: Fact) {
        match pack(&fact) {
            Some(word) => {
                let line = self.packed.entry(fact.day).or_default();
                line.extend((!line.is_empty()).then_some(' '));
                line.push_str(&word);
            }
            None => insert(&mut self.others, fact),
        }
    }

    pub fn merge(&mut self, other: &Log) {
        other.others.iter().for_each(|fact| insert(&mut self.others, fact.clone()));
        for (&day, theirs) in &other.packed {
            let ours = self.packed.entry(day).or_default();
            if ours != theirs {
                let mut union = Vec::new();
                let both = unpack_line(day, ours).chain(unpack_line(day, theirs));
                both.flatten().for_each(|fact| insert(&mut union, fact));
                *ours = union.iter().filter_map(pack).collect::<Vec<_>>().join(" ");
            }
        }
    }

    /// In the order that they happened.
    pub fn facts(&self) -> Vec<Fact> {
        let packed: Vec<Fact> = self.unpacked().flatten().collect();
        let all = packed.iter().chain(&self.others).map(|fact| (fact.at, fact));
        latest_first(all).into_iter().rev().cloned().collect()
    }

    pub fn is_sound(&self) -> bool {
        self.others.is_sorted() && self.unpacked().all(|fact| fact.is_some())
    }

    fn unpacked(&self) -> impl Iterator<Item = Option<Fact>> {
        self.packed.iter().flat_map(|(&day, line)| unpack_line(day, line))
    }
}

/// Adds `item` to a sorted list, unless it is there.
pub fn insert<T: Ord>(sorted: &mut Vec<T>, item: T) {
    if let Err(place) = sorted.binary_search(&item) {
        sorted.insert(place, item);
    }
}

/// A word's stamp counts from here, to be short. It is before `day` begins in any time zone.
fn origin(day: Day) -> u64 {
    LogicalTime::at(u64::from(day.before(1).0) * DAY_MS).0
}

fn pack(fact: &Fact) -> Option<String> {
    let (kind, subject, went_well) = match fact.event {
        Event::DailyAnswer { skill, is_right } => ('d', skill as u32, is_right),
        Event::SetAnswer { skill: Some(skill), is_right } => ('s', skill as u32, is_right),
        Event::SetAnswer { skill: None, is_right } => ('t', 0, is_right),
        Event::Guess { tally, clerk: Clerk::First, is_right } => ('F', tally, is_right),
        Event::Guess { tally, clerk: Clerk::Second, is_right } => ('S', tally, is_right),
        Event::GameOver { game, ending } => ('G', game, ending == Ending::Won),
        _ => return None,
    };
    let ticks = fact.at.0.wrapping_sub(origin(fact.day));
    Some(format!("{ticks:x}:{kind}{subject:x}{}", if went_well { '+' } else { '-' }))
}

fn unpack_line(day: Day, line: &str) -> impl Iterator<Item = Option<Fact>> {
    line.split_ascii_whitespace().map(move |word| unpack(day, word))
}

fn unpack(day: Day, word: &str) -> Option<Fact> {
    let (ticks, rest) = word.split_once(':')?;
    let mut rest = rest.chars();
    let (kind, sign) = (rest.next()?, rest.next_back().filter(|sign| "+-".contains(*sign))?);
    let (subject, is_right) = (u32::from_str_radix(rest.as_str(), 16).ok()?, sign == '+');
    let skill = Skill::VARIANTS.get(subject as usize).copied();
    let event = match kind {
        'd' => Event::DailyAnswer { skill: skill?, is_right },
        's' => Event::SetAnswer { skill: Some(skill?), is_right },
        't' => Event::SetAnswer { skill: None, is_right },
        'F' => Event::Guess { tally: subject, clerk: Clerk::First, is_right },
        'S' => Event::Guess { tally: subject, clerk: Clerk::Second, is_right },
        'G' if is_right => Event::GameOver { game: subject, ending: Ending::Won },
        'G' => Event::GameOver { game: subject, ending: Ending::Lost },
        _ => return None,
    };
    let at = LogicalTime(u64::from_str_radix(ticks, 16).ok()?.wrapping_add(origin(day)));
    Some(Fact { at, day, event })
}
