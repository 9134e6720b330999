//! Everything that can happen to the element.

use std::rc::Rc;

use web_sys::File;

use crate::judge::{Language, Outcome, Python};
use crate::practice::drill::Answer;
use crate::practice::game::{Game, Level, Placed, Seat};
use crate::progress::Switch;
use crate::reading::link::{Key, View};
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
    /// Opens Play on a game that another view has set up.
    PlayGame(Box<Game>),
    /// Opens Play on what is in the tally box.
    PlayTyped,
    /// Opens Solve's step-through on this tally.
    StepThrough(String),
    Solve(SolveAction),
    Why(WhyAction),
    Lesson(LessonAction),
    Play(PlayAction),
    Drill(DrillAction),
    Code(CodeAction),
    Progress(ProgressAction),
    Share(ShareAction),
    Offline(OfflineAction),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Progress,
    Share,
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
pub enum WhyAction {
    Step(usize),
    PlayOrPause,
    Tick,
    Speed,
    Search,
}

#[derive(Clone)]
pub enum LessonAction {
    Hint,
    Solution(usize),
}

#[derive(Clone)]
pub enum PlayAction {
    Select(usize),
    Place(Placed),
    /// Undo, redo or "try again from here": how many moves should stand.
    GoTo(usize),
    Restart(Seat),
    /// Restarts, unless this is the seat already.
    Sit(Seat),
    Hint,
    PlayOut,
    Deal(Level),
    Typed,
}

#[derive(Clone)]
pub enum DrillAction {
    Select(usize),
    Answer(Answer),
    Next,
    /// Starts the set with this seed, or endless questions.
    Start(Option<String>),
    /// Takes the set from its first question.
    Repeat,
    NewSet,
}

#[derive(Clone)]
pub enum CodeAction {
    Choose(Language),
    Edit(String),
    /// Puts the signature back, or undoes that.
    Reset,
    Warm,
    Python(Python),
    Run,
    Submit,
    Stop,
    Ended(Outcome),
    TickJava(bool),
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

#[derive(Clone)]
pub enum ShareAction {
    OneView,
    HideSolutions,
}

#[derive(Clone)]
pub enum OfflineAction {
    /// What is ready, and whether a newer build is.
    State(String, bool),
    /// Whether Python is kept, its bytes so far while it is fetched, and why that failed.
    Python(bool, Option<u32>, String),
    KeepPython,
    Reload,
}

/// Hands an action to the element. It does nothing once the element is gone.
pub type Sender = Rc<dyn Fn(Action)>;
