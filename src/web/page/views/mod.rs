//! The views and panels. None imports another: they meet in `app.rs`, through actions.

pub mod code;
pub mod drill;
pub mod lesson;
pub mod offline;
pub mod play;
pub mod progress;
pub mod share;
pub mod solve;
pub mod why;
