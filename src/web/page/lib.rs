//! The Rust side of the `<fair-tally>` element. It turns DOM events into `Action`s for the app, and
//! carries out the `Effect`s that the app returns.

mod driver;
mod effects;
mod element;
mod events;
mod glue;
mod judge_client;
mod storage;
