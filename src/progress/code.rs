//! The Code view's part of progress: drafts, the language in use, and what is solved.

use super::Progress;
use super::table::{Entry, Table};
use crate::judge::Language;
use crate::judge::MAX_SOURCE;
use crate::reading::link::View;

const LANGUAGE: &str = "language";
const BEFORE_RESET: &str = "-before-reset";

fn solved_name(language: Language) -> String {
    format!("solved-{}", language.name())
}

impl Progress {
    pub fn draft(&self, language: Language) -> Option<&str> {
        self.drafts.entry(language.name()).map(|entry| entry.value.as_str())
    }

    /// A draft past [`MAX_SOURCE`] leaves the one before it in place.
    pub fn save_draft(&mut self, language: Language, source: &str, now: u64) {
        if source.len() <= MAX_SOURCE {
            self.drafts.set(language.name(), source.to_owned(), now);
        }
    }

    /// What a reset replaced, until the starter that it left is edited.
    pub fn before_reset(&self, language: Language) -> Option<&str> {
        let before = self.drafts.entry(&format!("{}{BEFORE_RESET}", language.name()))?;
        (self.draft(language)? == language.starter()).then_some(&before.value)
    }

    /// Puts the starter back, and keeps the draft for an undo.
    pub fn reset_draft(&mut self, language: Language, now: u64) {
        let starter = language.starter();
        if let Some(draft) = self.draft(language).filter(|draft| **draft != starter) {
            self.drafts.set(&format!("{}{BEFORE_RESET}", language.name()), draft.to_owned(), now);
            self.save_draft(language, &starter, now);
        }
    }

    pub fn language(&self) -> Option<Language> {
        self.numbers.entry(LANGUAGE).map(|entry| Language::ALL[entry.value as usize])
    }

    pub fn choose(&mut self, language: Language, now: u64) {
        self.numbers.set(LANGUAGE, language as u32, now);
    }

    pub fn submit(&mut self, language: Language, accepted: bool, now: u64) {
        self.count(View::Code, accepted);
        if accepted {
            self.set_solved(language, true, now);
        }
    }

    pub fn is_solved(&self, language: Language) -> bool {
        self.number(&solved_name(language)) == 1
    }

    pub fn set_solved(&mut self, language: Language, solved: bool, now: u64) {
        self.numbers.set(&solved_name(language), solved.into(), now);
    }
}

pub(super) fn is_number(name: &str, value: u32) -> bool {
    let is_solved = Language::ALL.into_iter().any(|language| solved_name(language) == name);
    (is_solved && value <= 1) || (name == LANGUAGE && (value as usize) < Language::ALL.len())
}

pub(super) fn is_draft(entry: &Entry<String>) -> bool {
    let language = entry.name.strip_suffix(BEFORE_RESET).unwrap_or(&entry.name);
    Language::named(language).is_some() && entry.value.len() <= MAX_SOURCE
}
