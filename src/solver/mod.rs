//! Who wins: a checked tally, its position and the rule, with a naive twin that checks them.
//! Also the way back, from a position to a tally that has it.

pub mod deal;
pub mod dice;
pub mod position;
pub mod scan;
pub mod search;
pub mod tally;
pub mod weights;
