//! What runs only in a browser: the bindings of `solver.js` and of the judge, and the `<fair-tally>` element.

#[cfg(feature = "judge")]
mod judge;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "solver")]
mod solver;
