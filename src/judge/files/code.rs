//! The learner's code, and the changes that let a harness call it.

use std::cmp::Reverse;
use std::ops::Range;

use crate::judge::language::Language;
use crate::judge::source::advice::at_line;
use crate::judge::source::outline::Function;
use crate::judge::source::tokens::Token;

pub struct PatchedSource<'a> {
    pub source: &'a str,
    pub tokens: &'a [Token<'a>],
    pub function: Function<'a>,
    /// Ranges of `source`, each with the text that replaces it.
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> PatchedSource<'a> {
    pub fn new(
        source: &'a str,
        tokens: &'a [Token<'a>],
        function: Function<'a>,
    ) -> PatchedSource<'a> {
        PatchedSource { source, tokens, function, changes: Vec::new() }
    }

    pub fn insert(&mut self, place: usize, text: &str) {
        self.changes.push((place..place, text.to_owned()));
    }

    /// Leaves out a run of tokens, but not its line breaks.
    pub fn leave_out(&mut self, run: &[Token]) {
        let range = run[0].start..run[run.len() - 1].end();
        let breaks = self.source[range.clone()].matches('\n').collect();
        self.changes.push((range, breaks));
    }

    pub fn changed(mut self) -> String {
        // Of those at one place, insertions come first, and then the longest run.
        self.changes.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in &self.changes {
            // A change within a run that is left out goes with it.
            if let Some(kept) = self.source.get(done..range.start) {
                text.extend([kept, new]);
                done = range.end;
            }
        }
        text + &self.source[done..]
    }

    pub fn wrong_signature(&self, language: Language) -> String {
        let words = "The function must take the tally alone, as text, and return a boolean";
        let message = format!("{words}: {}", language.signature());
        at_line(Some(self.function.name.line(self.source)), &message)
    }
}
