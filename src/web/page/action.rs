//! Everything that can happen to the element.

use std::rc::Rc;

use web_sys::File;

use crate::link::{Key, View};
use crate::progress::Switch;
use crate::{Clerk, Half};

#[derive(Clone)]
pub enum Action {
    Attribute(Key, Option<String>),
    Follow(String),
    Open(View),
    TogglePanel(Panel),
    Fold(&'static str, bool),
    Switch(Switch, bool),
    /// Moves a half's window on the board.
    Page(Half, usize),
    /// A button's id, and the text that it copies.
    Copy(&'static str, String),
    CopyLink,
    Copied(&'static str, bool),
    /// We hold the lock.
    Save,
    /// Another tab or element has saved.
    Refresh,
    /// The page is going away, or out of sight.
    Leave,
    Tally(TallyAction),
    Solve(SolveAction),
    Progress(ProgressAction),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Progress,
}

#[derive(Clone)]
pub enum TallyAction {
    Typed(String),
    Pasted(String),
    Settle,
    Enter,
    Replace(String),
    Dropped(File),
    Refuse(String),
}

#[derive(Clone)]
pub enum SolveAction {
    Surprise,
    Guess(Clerk),
}

#[derive(Clone)]
pub enum ProgressAction {
    Export,
    DownloadUnreadable,
    Chosen(File),
    Import(Result<String, &'static str>),
    AskReset(bool),
    Reset,
}

/// Hands an action to the element. It does nothing once the element is gone.
pub type Sender = Rc<dyn Fn(Action)>;
