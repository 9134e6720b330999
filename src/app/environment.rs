//! Where the element finds itself. None of it changes while it runs.

use super::solution::Solution;
use crate::judge::System;

#[derive(Clone, Debug)]
pub struct Environment {
    pub role: Role,
    pub framing: Framing,
    pub system: System,
    /// The address of the page that links lead to. None in a host's bundle, which has no page.
    pub site: Option<String>,
    /// The size of Python's download. None in the one-file build, which has no Python.
    pub python_bytes: Option<u32>,
    /// Returns a solution as HTML with syntax colours, line for line. The build works the colours
    /// out, so that the page needs no parser.
    pub coloured_solution: fn(Solution) -> String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The element is the whole page, and follows links.
    Page,
    /// It is in someone else's page, and follows its attributes.
    Guest,
}

/// Whether the document is in an iframe, and whose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Top,
    SameSite,
    /// Browsers keep such a frame's storage apart, and may clear it when they close.
    CrossSite,
}
