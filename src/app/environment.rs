//! Describes where the `<fair-tally>` element is running, such as whether it is in an iframe. None
//! of this changes while the element runs.

use fair_tally_judge::{Solution, System};

#[derive(Clone, Debug)]
pub struct Environment {
    pub role: Role,
    pub framing: Framing,
    pub system: System,
    /// The URL of Fair Tally's own page, which is the base of every shared link. The URL is unknown
    /// (`None`) if another site has included the element in its own JavaScript bundle.
    pub site: Option<String>,
    /// The download size of the Python runtime. It is `None` when the app is built as a single HTML
    /// file, because that build has no Python.
    pub python_bytes: Option<u32>,
    /// Returns one of our solutions as syntax-highlighted HTML, with one line of HTML for each line
    /// of source. The highlighting is done at build time, so that the page needs no parser for it.
    pub coloured_solution: fn(Solution) -> String,
}

impl Environment {
    /// Whether Fair Tally has the browser tab to itself: it is neither embedded nor in an iframe.
    pub fn is_own_tab(&self) -> bool {
        self.role == Role::Page && self.framing == Framing::Top
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The element is the whole page, and takes its options from the URL.
    Page,
    /// The element is embedded in someone else's page, and takes its options from its attributes.
    Guest,
}

/// Whether the document is in an iframe, and whether that iframe is on another site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Top,
    SameSite,
    /// The iframe is on another site. Browsers give such a frame separate storage, and may clear
    /// that storage when the browser closes.
    CrossSite,
}
