//! What a learner does with tallies: games, the guided path, drill questions, and the reasons that go with them.

pub mod drill;
pub mod explain;
pub mod game;
pub mod path;
