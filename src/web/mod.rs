//! The wasm bindings for JavaScript. There is one module each for the judge, the `<fair-tally>`
//! element and the standalone solver, `solver.js`.

#[cfg(feature = "judge")]
mod judge;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "solver")]
mod solver;
