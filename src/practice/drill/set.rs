//! A set is a fixed list of questions: either ten that a seed generates, or tallies that a teacher chose.

use serde::{Deserialize, Serialize};

use super::{Question, Skill};
use crate::reading::link::Key;
use crate::reading::read_list;
use crate::solver::rng::Rng;
use crate::words::{counted, shortened};

/// The skills of a seeded set's questions. Existing links depend on this list, so it must never change.
const SEEDED_SKILLS: [Skill; 10] = {
    use Skill::*;
    [NoMarks, OddMarks, Cancel, Nines, Direction, Replies, Cancel, Nines, Direction, Replies]
};
pub const SET_SIZE: usize = SEEDED_SKILLS.len();

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Seed(String),
    Tallies(String),
}

impl Source {
    /// A seed for a new set. It is a number that is short enough to read out to a class.
    pub fn random_seed(rng: &mut Rng) -> String {
        rng.between(1000, 999_999).to_string()
    }

    /// Builds the source from the `tallies` and `seed` options. If both are given, `tallies` is used.
    pub fn given(tallies: &str, seed: &str) -> Option<Source> {
        match (tallies.trim(), seed.trim()) {
            ("", "") => None,
            ("", _) => Some(Source::Seed(seed.to_owned())),
            _ => Some(Source::Tallies(tallies.to_owned())),
        }
    }

    /// Returns the attribute that opens this set, and the value to give that attribute.
    pub fn option(&self) -> (Key, &str) {
        match self {
            Source::Seed(seed) => (Key::Seed, seed),
            Source::Tallies(list) => (Key::Tallies, list),
        }
    }

    /// Returns a name such as `set “week-4”` or `set of 2 questions (31??, 900??0)`.
    pub fn title(&self) -> String {
        match self {
            // Line breaks and tabs become spaces. Teachers paste results into spreadsheets, where the
            // text after a break would start a new cell, and could be run as a formula.
            Source::Seed(seed) => {
                let is_a_break =
                    |character: char| character.is_whitespace() || character.is_control();
                format!("set “{}”", shortened(seed, 24).replace(is_a_break, " "))
            }
            Source::Tallies(list) => {
                let size = counted(list.split(',').count() as u64, "question");
                format!("set of {size} ({})", shortened(&list.replace(',', ", "), 40))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    /// A list of tallies is normalised here, so that two spellings of one list are the same set.
    pub source: Source,
    pub questions: Vec<Question>,
}

impl Set {
    /// Builds the set's questions. The error is a message for the user that names the invalid entry.
    pub fn of(source: Source) -> Result<Set, String> {
        match &source {
            Source::Seed(seed) => {
                let (mut rng, mut skills) = (Rng::from_text(seed.trim()), SEEDED_SKILLS);
                rng.shuffle(&mut skills);
                let questions = skills.iter().map(|&skill| Question::new(skill, 0, &mut rng));
                Ok(Set { questions: questions.collect(), source })
            }
            Source::Tallies(list) => {
                let (mut plain, mut questions) = (Vec::new(), Vec::new());
                for tally in read_list(list).map_err(|error| error.to_string())? {
                    plain.push(tally.as_str().to_owned());
                    questions.push(Question::who_wins(tally));
                }
                Ok(Set { source: Source::Tallies(plain.join(",")), questions })
            }
        }
    }
}
