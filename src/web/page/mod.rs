//! The `<fair-tally>` element: it turns events into actions, and carries out effects.

mod effects;
mod element;
mod events;
mod glue;
mod runner;
mod storage;
