//! Collects the edits that let a harness call the learner's code, and then applies them together.

use std::cmp::Reverse;
use std::ops::Range;

use crate::language::Language;
use crate::source::advice::at_line;
use crate::source::outline::Function;
use crate::source::tokens::Token;

pub struct PatchedSource<'a> {
    pub source: &'a str,
    pub tokens: &'a [Token<'a>],
    pub function: Function<'a>,
    /// Each edit is a byte range of `source`, and the text that replaces that range.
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

    /// Removes these consecutive tokens from the source.
    pub fn leave_out(&mut self, run: &[Token]) {
        self.blank(run[0].start..run[run.len() - 1].end());
    }

    /// Removes an item, such as a function or an import, together with the comments above it. The
    /// comments must go too, because in Rust a doc comment with nothing under it is a compile
    /// error.
    pub fn leave_out_with_comments(&mut self, item: &[Token]) {
        let previous = self.tokens.iter().rfind(|token| token.start < item[0].start);
        self.blank(previous.map_or(0, Token::end)..item[item.len() - 1].end());
    }

    /// Removes the text in `range` except for its line breaks, so that later lines keep their
    /// numbers.
    fn blank(&mut self, range: Range<usize>) {
        let line_breaks: String = self.source[range.clone()].matches('\n').collect();
        self.changes.push((range, line_breaks + " "));
    }

    /// Returns the source with all the edits applied.
    pub fn changed(mut self) -> String {
        // Among edits that start at the same offset, insertions come first, and then the longest
        // range.
        self.changes.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in &self.changes {
            // An edit inside a range that was already removed is skipped: its start is before
            // `done`, so `get` returns `None`.
            if let Some(kept) = self.source.get(done..range.start) {
                text.extend([kept, new]);
                done = range.end;
            }
        }
        text + &self.source[done..]
    }

    pub fn wrong_signature(&self, language: Language) -> String {
        let words = "The function must take the tally as its only argument, a string, and return a boolean. Declare it like this";
        let message = format!("{words}: {}", language.signature());
        at_line(Some(self.function.name.line(self.source)), &message)
    }
}
