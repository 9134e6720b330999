//! Decides who wins a tally. `tally` checks the text, `scan` counts each half's digits and marks,
//! and `position` finds the winner from those counts.

pub mod position;
pub mod scan;
pub mod tally;
