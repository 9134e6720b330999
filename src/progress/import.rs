//! Merges an exported file into the learner's progress, and reports whatever the merged progress
//! lacks, compared with either the file or this browser.

use fair_tally_practice::drill::Skill;
use fair_tally_practice::game::Game;
use fair_tally_practice::route::Part;
use strum::IntoEnumIterator;

use super::merge_kind::MergeKind;
use super::record::Record;
use super::{Day, LoadError, MAX_BYTES, Progress, Time};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Whether the file and this browser had different drafts of code in some language. If so, the
    /// older draft was moved to "Earlier drafts".
    pub drafts_differed: bool,
    /// What this browser had before the import, and no longer has.
    pub lost_here: Vec<Loss>,
    /// What the file has, and the merged progress doesn't.
    pub lost_from_file: Vec<Loss>,
}

/// Something that one record had, and that a more recent event in the other record has replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// A wrong answer lowered a skill's level.
    Level { skill: Skill, before: u64, after: u64 },
    /// A wrong guess ended a streak of correct guesses.
    RunOfGuesses { before: u64, after: u64 },
    /// The learner had gone back to an earlier step of the guided path or the proof.
    Bookmark(Part),
    /// Another game took the place of this unfinished one.
    Game(Game),
}

impl Progress {
    /// Merges an exported progress file, which may have any version of the save format. If this
    /// returns an error, nothing has changed.
    pub fn import(&mut self, text: &str, now: Time) -> Result<Imported, LoadError> {
        let today = now.today();
        let file = self.with_record(Record::from_json(text, now)?, today);
        let mut record = self.record.clone();
        record.merge(&file.record, MergeKind::Import);
        let merged = self.with_record(record, today);
        if merged.to_json().len() > MAX_BYTES {
            return Err(LoadError::NoRoom);
        }

        let imported = Imported {
            drafts_differed: self.record.has_other_drafts_than(&file.record),
            lost_here: self.losses_in(&merged, today),
            lost_from_file: file.losses_in(&merged, today),
        };
        *self = merged;
        Ok(imported)
    }

    fn with_record(&self, record: Record, today: Day) -> Progress {
        let mut progress = Progress { rng: self.rng.clone(), ..Progress::new(0) };
        progress.replace_record(record, today);
        progress
    }

    /// Lists what `self` has and `merged` lacks.
    fn losses_in(&self, merged: &Progress, today: Day) -> Vec<Loss> {
        let mut losses = Vec::new();
        for skill in Skill::iter() {
            let [before, after] = [self, merged].map(|it| it.standing(skill, today).level);
            if after < before {
                losses.push(Loss::Level { skill, before, after });
            }
        }
        let [before, after] = [self, merged].map(Progress::run_of_guesses);
        if after < before {
            losses.push(Loss::RunOfGuesses { before, after });
        }
        for part in [Part::Path, Part::Proof] {
            if merged.bookmark(part) < self.bookmark(part) {
                losses.push(Loss::Bookmark(part));
            }
        }
        for (slot, saved) in self.saved_games().filter(|(_, saved)| saved.is_under_way) {
            let Some(game) = saved.game() else { continue };
            let kept = merged.saved_game(slot).and_then(|kept| kept.game());
            if !kept.is_some_and(|kept| kept.moves().starts_with(game.moves())) {
                losses.push(Loss::Game(game));
            }
        }
        losses
    }
}
