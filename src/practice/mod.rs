//! What a learner does with tallies: games, the route to the rule and its proof, drill questions,
//! and the reasons that go with them.

pub mod drill;
pub mod explain;
pub mod game;
pub mod path;
pub mod plan;
pub mod route;
pub mod worth;
