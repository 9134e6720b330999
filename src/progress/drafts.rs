//! Code's part of progress. No draft is ever simply replaced: what gives way is set aside.

use super::table::{Edit, Entry};
use super::{Flag, Progress, Score, Time, fingerprint};
use crate::judge::{Language, MAX_SOURCE, Status};
use crate::reading::link::View;

/// How many set-aside drafts are kept for each language, besides the accepted one.
pub const MAX_EARLIER: usize = 8;
/// How many Submits are remembered, so that a result pasted again isn't counted again.
const MAX_SUBMITS: usize = 20;
const SUBMIT: &str = "submit-";

/// A draft that was set aside, or the code that was accepted last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Earlier<'a> {
    pub source: &'a str,
    pub at: u64,
    pub was_accepted: bool,
}

fn solved_name(language: Language) -> String {
    format!("solved-{}", language.name())
}

fn accepted_name(language: Language) -> String {
    format!("accepted-{}", language.name())
}

/// Its name is the language's, a hyphen and anything else.
fn is_set_aside(entry: &Entry, language: Language) -> bool {
    entry.name.strip_prefix(language.name()).is_some_and(|rest| rest.starts_with('-'))
}

impl Progress {
    /// What the editor holds: the signature, until there is a draft.
    pub fn draft(&self, language: Language) -> String {
        let saved = self.drafts.get(language.name());
        saved.map_or_else(|| language.starter(), |entry| entry.text().to_owned())
    }

    /// The latest first, each text once, and none that is the draft itself.
    pub fn earlier_drafts(&self, language: Language) -> Vec<Earlier<'_>> {
        let (draft, accepted) = (self.draft(language), self.drafts.get(&accepted_name(language)));
        let set_aside = self.drafts.0.iter().filter(|entry| is_set_aside(entry, language));
        let mut earlier: Vec<Earlier> = Vec::new();
        for entry in set_aside.chain(accepted) {
            let source = entry.text();
            if source != draft && earlier.iter().all(|listed| listed.source != source) {
                let accepted = accepted.filter(|accepted| accepted.text() == source);
                let at = accepted.unwrap_or(entry).at;
                earlier.push(Earlier { source, at, was_accepted: accepted.is_some() });
            }
        }
        earlier
    }

    pub fn draft_edit(&self, language: Language, now: Time) -> Edit {
        self.drafts.edit(language.name(), now)
    }

    /// A draft past [`MAX_SOURCE`] isn't saved. One that another tab has overtaken is set aside.
    pub fn save_draft(&mut self, language: Language, source: &str, edit: Edit) {
        if self.drafts.has_overtaken(language.name(), edit) {
            self.set_aside(language, source, edit.time);
        } else if source.len() <= MAX_SOURCE {
            self.drafts.write(language.name(), edit.time).set_text("value", source);
        }
    }

    /// Keeps `source` among the earlier drafts, if it is anyone's work.
    pub fn set_aside(&mut self, language: Language, source: &str, now: Time) {
        if let Some(name) = aside_name(language, source) {
            self.drafts.write_first(&name, now).set_text("value", source);
            self.drafts.drop_oldest(MAX_EARLIER, &|entry| is_set_aside(entry, language));
        }
    }

    /// Where both records have a draft, the one that loses is set aside.
    pub(super) fn merge_drafts(&mut self, other: &Progress) {
        for language in Language::ALL {
            for name in [language.name(), &accepted_name(language)] {
                let Some((ours, theirs)) = self.drafts.get(name).zip(other.drafts.get(name)) else {
                    continue;
                };
                let loser = if ours.is_later_than(theirs) { theirs } else { ours };
                if ours.text() != theirs.text()
                    && let Some(name) = aside_name(language, loser.text())
                {
                    self.drafts.merge_entry(&Entry { name, ..loser.clone() });
                }
            }
        }
        self.drafts.merge(&other.drafts);
    }

    /// Whether the Submit with this `ticket` has been counted.
    pub fn has_counted_submit(&self, ticket: u32) -> bool {
        self.numbers.get(&format!("{SUBMIT}{ticket}")).is_some()
    }

    /// Counts a Submit of `source`, once for each `ticket`.
    pub fn submit(
        &mut self,
        language: Language,
        source: &str,
        status: Status,
        ticket: u32,
        now: Time,
    ) {
        if self.has_counted_submit(ticket) {
            return;
        }
        self.numbers.write_first(&format!("{SUBMIT}{ticket}"), now);
        self.numbers.drop_oldest(MAX_SUBMITS, &|entry| entry.name.starts_with(SUBMIT));
        self.count(View::Code, Score::one(status == Status::Accepted), now);
        if status == Status::Accepted {
            let solved = self.numbers.write(&solved_name(language), now);
            solved.set_number("value", 1).set_number("rewriting", 0);
            self.drafts.write(&accepted_name(language), now).set_text("value", source);
            self.raise(Flag::KnowsRule, now);
        }
    }

    /// When code in this language was last accepted.
    pub fn solved_at(&self, language: Language) -> Option<u64> {
        let solved = self.numbers.get(&solved_name(language));
        solved.filter(|entry| entry.number() == 1).map(|entry| entry.at)
    }

    /// Notes that the learner has taken up the offer to write it again, which then isn't repeated.
    pub fn start_rewrite(&mut self, language: Language) {
        if let Some(mut solved) = self.numbers.get(&solved_name(language)).cloned() {
            // Its date stays that of the accepted code.
            solved.order = solved.order.saturating_add(1);
            solved.fields.set_number("rewriting", 1);
            self.numbers.merge_entry(&solved);
        }
    }

    pub fn is_rewriting(&self, language: Language) -> bool {
        let solved = self.numbers.get(&solved_name(language));
        solved.is_some_and(|entry| entry.fields.number("rewriting") == 1)
    }
}

fn aside_name(language: Language, source: &str) -> Option<String> {
    let is_work = !source.trim().is_empty() && source != language.starter();
    (is_work && source.len() <= MAX_SOURCE)
        .then(|| format!("{}-{}", language.name(), fingerprint(source)))
}
