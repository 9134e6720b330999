//! Components that several views share.

pub mod bars;
pub mod board;
pub mod entry;
pub mod picker;
pub mod question;
pub mod ui;
