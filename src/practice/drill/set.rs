//! A fixed run of questions: ten dealt from a seed, or the tallies that a teacher chose.

use serde::{Deserialize, Serialize};

use super::{Question, Skill};
use crate::reading::link::Key;
use crate::reading::read_list;
use crate::solver::rng::Rng;
use crate::words::{counted, shortened};

/// What a seed draws from. Links in teachers' hands depend on it, so a new skill never joins it.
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

    /// A list outranks a seed. Either may be blank.
    pub fn given(tallies: &str, seed: &str) -> Option<Source> {
        match (tallies.trim(), seed.trim()) {
            ("", "") => None,
            ("", _) => Some(Source::Seed(seed.to_owned())),
            _ => Some(Source::Tallies(tallies.to_owned())),
        }
    }

    /// The attribute that asks for this set, and its value.
    pub fn option(&self) -> (Key, &str) {
        match self {
            Source::Seed(seed) => (Key::Seed, seed),
            Source::Tallies(list) => (Key::Tallies, list),
        }
    }

    /// `set “week-4”`, or `set of 2 questions (31??, 900??0)`.
    pub fn title(&self) -> String {
        match self {
            // On one line, or a spreadsheet would take the rest for a cell of its own, perhaps a formula.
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
    /// A list is in its plain form here, so that however it was written it is the same set.
    pub source: Source,
    pub questions: Vec<Question>,
}

impl Set {
    /// Fails with a sentence that names the bad entry.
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
