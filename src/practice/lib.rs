//! The ways to practise: games against the computer, a guided series of games that leads the
//! learner to the 4½ rule, the proof of that rule, and drill questions. The `explain` module writes
//! the explanations for all four.

pub mod deal;
pub mod drill;
pub mod explain;
pub mod game;
pub mod path;
pub mod plan;
pub mod proof;
pub mod rng;
pub mod route;
pub mod rules;
pub mod worth;
