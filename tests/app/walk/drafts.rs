//! Our own list of the code that must still exist: all that was typed, except what the learner
//! typed over while it was on screen.

use fair_tally_app::Field;
use fair_tally_judge::Language;
use fair_tally_progress::Progress;
use strum::IntoEnumIterator;

use crate::browser::Browser;

#[derive(Default)]
pub struct Drafts {
    owed: Vec<String>,
}

impl Drafts {
    /// Replaces the editor's text with `code`, which must not have been typed before.
    pub fn type_code(&mut self, page: &mut Browser, code: String) {
        self.owed.retain(|draft| draft != page.editor());
        page.fill(Field::Editor, &code);
        self.owed.push(code);
    }

    pub fn check(&self, saved: &Progress) {
        for draft in &self.owed {
            let is_kept = Language::iter().any(|language| {
                saved.draft(language) == *draft
                    || saved.earlier_drafts(language).iter().any(|kept| kept.source == draft)
            });
            assert!(is_kept, "“{draft}” disappeared, although nobody typed over it");
        }
    }
}
