//! The ways to practise: games, the guided path to the rule, the proof and drill questions. The
//! `explain` module writes the explanations that all of them show.

pub mod drill;
pub mod explain;
pub mod game;
pub mod path;
pub mod plan;
pub mod proof;
pub mod route;
pub mod worth;
