//! What more than one view draws with.

pub mod bars;
pub mod board;
pub mod entry;
pub mod picker;
pub mod route;
pub mod ui;
