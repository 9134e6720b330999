//! The `<fair-tally>` element. It turns events into actions, and carries out effects.

mod driver;
mod effects;
mod element;
mod events;
mod glue;
mod judge_client;
mod storage;
