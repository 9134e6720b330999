//! Converts saved progress from older versions of the save format to the current version.
//! `docs/progress.md` describes the versions.
//!
//! A migration depends only on the old data and the time zone. So importing the same file twice
//! produces identical log entries, and the second import adds nothing.

pub mod format_3;
pub mod formats_1_and_2;
mod rests;
