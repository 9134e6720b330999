//! Converts records of older formats to the current format. `docs/progress.md` describes them.
//!
//! A migration depends only on the old record and the time zone. So importing the same file twice
//! gives the same facts twice, and the second import adds nothing.

pub mod format_3;
pub mod formats_1_and_2;
