//! The two occasions on which saved progress is merged.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MergeKind {
    /// The copies come from two tabs of one browser. This merge is commutative, so all tabs end up
    /// with the same progress. It keeps only the later of two drafts, so the caller must first deal
    /// with drafts that conflict: see `conflicts.rs`.
    Tabs,
    /// The other copy is an imported file. If the copies have different drafts of code, each may
    /// hold work that the other lacks, so the older draft is kept in "Earlier drafts". Also, a
    /// question set that the learner is in the middle of stays on the same screen.
    Import,
}
