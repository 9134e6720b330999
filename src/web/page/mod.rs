//! The `<fair-tally>` element: it turns events into actions, and carries out effects.

mod effects;
mod element;
mod events;
mod glue;
mod runner;
mod storage;

/// Smaller than the default allocator, and a first visit has few kilobytes to spare.
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();
