//! Merges an exported file into the learner's progress, and reports any side effects that the page
//! should tell the learner about.

use strum::IntoEnumIterator;

use super::record::{MergeKind, Record};
use super::{LoadError, MAX_BYTES, Progress, Time};
use crate::practice::drill::Skill;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Whether the file and this browser had different drafts of code in some language. If so, the
    /// older draft was moved to "Earlier drafts".
    pub drafts_differed: bool,
    pub lowered_skills: Vec<LoweredSkill>,
}

/// A skill whose level fell, because the imported file holds a wrong answer that came after some
/// of the correct answers in this browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoweredSkill {
    pub skill: Skill,
    pub level_before: u64,
    pub level_after: u64,
}

impl Progress {
    /// Merges an exported progress file, which may have any version of the save format. If this
    /// returns an error, nothing has changed.
    pub fn import(&mut self, text: &str, now: Time) -> Result<Imported, LoadError> {
        let today = now.today();
        let file = Record::from_json(text, now)?;
        let mut record = self.record.clone();
        record.merge(&file, MergeKind::SeparateHistories);
        let mut merged = Progress { rng: self.rng.clone(), ..Progress::new(0) };
        merged.replace_record(record, today);
        if merged.to_json().len() > MAX_BYTES {
            return Err(LoadError::NoRoom);
        }

        let lowered_skills = Skill::iter()
            .map(|skill| LoweredSkill {
                skill,
                level_before: self.standing(skill, today).level,
                level_after: merged.standing(skill, today).level,
            })
            .filter(|change| change.level_after < change.level_before)
            .collect();
        let drafts_differed = self.record.has_other_drafts_than(&file);
        *self = merged;
        Ok(Imported { drafts_differed, lowered_skills })
    }
}
