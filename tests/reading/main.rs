//! The code that reads what people type, paste or link to.

mod links;
mod typed;
