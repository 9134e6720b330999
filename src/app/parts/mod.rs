//! What more than one view draws with.

pub mod bars;
pub mod board;
pub mod picker;
pub mod ui;
