//! What runs only in a browser: the bindings of `solver.js`, and the `<fair-tally>` element.

#[cfg(feature = "page")]
mod page;
#[cfg(feature = "solver")]
mod solver;
