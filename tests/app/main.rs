//! The page, used as a person would use it, in a small browser of our own.

mod browser;
mod markup;
mod person;

mod bars;
mod code;
mod drill;
mod guests;
mod lesson;
mod offline;
mod path;
mod play;
mod presses;
mod proof;
mod saving;
mod secrets;
mod sets;
mod share;
mod solve;
mod tabs;
mod walk;
mod what_if;
