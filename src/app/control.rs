//! What pressing something means. A control is only ever taken from the screen as it stands.

use super::solution::Solution;
use crate::judge::Language;
use crate::practice::drill::Source;
use crate::practice::game::{Difficulty, Placed, Seat};
use crate::practice::route::{Part, Step};
use crate::progress::{NextStep, Passed, Switch};
use crate::reading::link::{Key, View};
use crate::solver::position::Clerk;
use crate::solver::tally::{ByHalf, Half};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Open(View),
    Next(NextStep),
    Panel(Panel),
    ClosePanel,
    ShareTab(ShareTab),
    Fold(Fold),
    Switch(Switch),
    TurnPage(BoardPage),
    Copy(Copyable),
    /// Puts this text in the tally box.
    Put(String),
    /// Takes one of the readings that are offered for ambiguous text.
    Offer(usize),
    /// Opens Play on this tally.
    PlayTally(String, Seat),
    /// Opens Play on the game of a drill question, given as saved text.
    PlayQuestion(String),
    /// Opens Play on what is in the tally box.
    PlayTyped,
    /// Opens Drill on this set.
    OpenSet(Source),
    /// Opens Solve's step-through on this tally.
    StepThrough(String),
    Solve(SolveControl),
    Play(PlayControl),
    Drill(DrillControl),
    Code(CodeControl),
    Progress(ProgressControl),
    /// Turns this option on or off in what Share offers.
    ShareWith(Key, bool),
    /// Makes Share offer a new seeded set of ten questions.
    MakeSetToShare,
    NextHint,
    KeepPython,
    Reload,
    /// Asks the browser not to clear our storage.
    Protect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SolveControl {
    Surprise,
    Guess(Clerk),
    /// Opens the step-through, or closes it.
    Why,
    Step(usize),
    PlayOrPause,
    Search,
    Solution(Solution),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PlayControl {
    Pick(Pick),
    Undo,
    /// Goes back to just before the move that threw the game.
    TryAgain,
    Restart,
    Hint,
    PlayOut,
    Sit(Seat),
    Deal(Difficulty),
    /// Starts on what is in the tally box.
    Typed,
    /// Reopens the unfinished game in this slot.
    Resume(String),
    /// Opens the path or the proof where it was left.
    Open(Part),
    /// Goes on from the step on screen.
    Pass(Passed),
    BackTo(Step),
    Route(RouteControl),
}

/// A press within a step of the path or the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RouteControl {
    /// Answers the question that follows a win.
    TryDigit(u8),
    TryWorth,
    Predict(Clerk),
    NextPrediction,
    TestPlan,
    /// Answers a slider step's question with the choice that has this index.
    Answer(u8),
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrillControl {
    Pick(Pick),
    Winner(Clerk),
    OneOfTwo(usize),
    /// Goes on from feedback, from the day's end, or from a set's end to a new attempt.
    Next,
    NewSet,
    LeaveSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CodeControl {
    Choose(Language),
    /// Takes the code to the language that it seems to be in.
    MoveTo(Language),
    /// Puts the bare signature back.
    Reset,
    UndoReset,
    /// Brings back the earlier draft with this fingerprint.
    Restore(u32),
    /// Takes up the offer to write it again.
    Rewrite(Language),
    /// Declines that offer for now, and shows the old code.
    ShowOldCode,
    LoadPython,
    Run,
    Submit,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ProgressControl {
    Export,
    DownloadUnreadable,
    AskReset,
    Reset,
    /// Merges the file that was dropped on the page.
    Import,
    Cancel,
}

/// A press on a game's board or pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Mark(usize),
    /// Shows a long half from this place in it.
    Page(Half, usize),
    Digit(Placed),
}

/// Which part of a long board is in view, where the board is only looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoardPage {
    /// The fingerprint of that board's text. Any other board is shown from its beginning.
    pub board: u32,
    pub starts: ByHalf<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Panel {
    Progress,
    Share,
}

impl Panel {
    pub fn title(self) -> &'static str {
        match self {
            Panel::Progress => "Progress",
            Panel::Share => "Share",
        }
    }

    /// Of the button that opens it.
    pub fn id(self) -> &'static str {
        match self {
            Panel::Progress => "progress",
            Panel::Share => "share",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ShareTab {
    #[default]
    Link,
    Embed,
    Set,
}

/// A section that opens and closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Problem,
    Hints,
    Idea,
    Solutions,
    Workings,
    More,
    Proof,
    Beside,
    Earlier,
    Checked,
    Sets,
    Attempts,
}

/// What a Copy button takes. The text is worked out only when it is pressed, as it may be long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Copyable {
    Link,
    Element,
    Iframe,
    Solution,
    SetResult,
    FailedCase,
    Command,
}
