//! Facts about the element's surroundings, which don't change while it runs.

use super::solution::Solution;
use crate::judge::System;

#[derive(Clone, Debug)]
pub struct Environment {
    pub role: Role,
    pub framing: Framing,
    pub system: System,
    /// The URL of our page, which shared links point to. It is `None` if a host has bundled the element.
    pub site: Option<String>,
    /// The size of Python's download. It is `None` in the one-file build, which has no Python.
    pub python_bytes: Option<u32>,
    /// Returns a solution as HTML with syntax colours, line for line. The build works the colours
    /// out, so that the page needs no parser.
    pub coloured_solution: fn(Solution) -> String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The element is the whole page, and follows links.
    Page,
    /// The element is embedded in someone else's page, and follows its attributes.
    Guest,
}

/// Whether the document is in an iframe, and whether that iframe is on another site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Top,
    SameSite,
    /// Browsers give a cross-site frame separate storage, which they may clear when they close.
    CrossSite,
}
