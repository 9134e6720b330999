//! A `Set` is a fixed list of drill questions that can be shared as a link. It has either ten
//! questions that are generated from a seed, or one question for each tally that a teacher chose.

use fair_tally_reading::link::Key;
use fair_tally_reading::read_list;
use fair_tally_reading::words::{counted, shortened};
use serde::{Deserialize, Serialize};

use super::{Question, Skill};
use crate::rng::Rng;

/// The skill that each question tests, in a set that is generated from a seed. Links that people
/// have shared must keep giving the same questions, so this list must never change.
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
    /// Returns a seed for a new set of questions. The seed is a number that is short enough for a
    /// teacher to read out to a class.
    pub fn random_seed(rng: &mut Rng) -> String {
        rng.between(1000, 999_999).to_string()
    }

    /// Chooses where a set's questions come from, given the values of the `tallies` and `seed`
    /// options (from a link or from HTML attributes). `tallies` is used if both are given, and the
    /// result is `None` if both are blank.
    pub fn given(tallies: &str, seed: &str) -> Option<Source> {
        match (tallies.trim(), seed.trim()) {
            ("", "") => None,
            ("", _) => Some(Source::Seed(seed.to_owned())),
            _ => Some(Source::Tallies(tallies.to_owned())),
        }
    }

    /// Returns the option that opens this set of questions, such as `(Key::Seed, "week-4")`. An
    /// option is a link's parameter or an attribute of `<fair-tally>`.
    pub fn option(&self) -> (Key, &str) {
        match self {
            Source::Seed(seed) => (Key::Seed, seed),
            Source::Tallies(list) => (Key::Tallies, list),
        }
    }

    /// Returns a name such as `set “week-4”` or `set of 2 questions (31??, 900??0)`. A name that
    /// has to be shortened ends with a hash of the whole source, which tells similar sets apart.
    pub fn title(&self) -> String {
        let (whole, longest) = match self {
            Source::Seed(seed) => (seed.clone(), 24),
            Source::Tallies(list) => (list.replace(',', ", "), 40),
        };
        let shown = shortened(&whole, longest);
        let name = match self {
            // Replace line breaks and tabs in the seed with spaces. Teachers paste results that
            // contain this title into spreadsheets, where the text after a line break or a tab
            // would start a new cell, and could be run as a formula.
            Source::Seed(_) => {
                let is_a_break =
                    |character: char| character.is_whitespace() || character.is_control();
                format!("set “{}”", shown.replace(is_a_break, " "))
            }
            Source::Tallies(list) => {
                format!("set of {} ({shown})", counted(list.split(',').count() as u64, "question"))
            }
        };
        if shown == whole { name } else { format!("{name} #{:08x}", Rng::from_text(&whole).seed()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    /// Where the questions come from. A list of tallies is stored in a normal form, with commas and
    /// no spaces, so that two ways of typing the same list give equal sets.
    pub source: Source,
    pub questions: Vec<Question>,
}

impl Set {
    /// Builds the questions that `source` describes. If a list of tallies is invalid, the error is
    /// a message for the user that says which tally is wrong.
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
