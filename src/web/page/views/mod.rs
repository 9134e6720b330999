//! The views and panels. None imports another: they meet in `app.rs`, through actions.

pub mod progress;
pub mod solve;
