//! The `<fair-tally>` element.
//!
//! Events become [`action::Action`]s, which change the [`app::App`]; then it is drawn afresh as
//! markup, and the DOM is patched to match.

mod action;
mod app;
mod board;
mod element;
mod frame;
mod glue;
mod picker;
mod runner;
mod shared;
mod statement;
mod storage;
mod tally_box;
mod ui;
mod views;

/// Smaller than the default allocator, and a first visit has few kilobytes to spare.
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();
