//! A [`Control`] is what a button or a shortcut key does. Every press is looked up in the current
//! [`Screen`](super::Screen), so a button that is no longer shown does nothing.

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
    /// Goes to this stage of the route.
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
    /// Chooses the suggested reading with this index, when the text in the tally box is ambiguous.
    Offer(usize),
    /// Opens Play on this tally.
    PlayTally(String, Seat),
    /// Opens Play on a drill question's game. The string is in the format of `Game::from_saved`.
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
    /// Turns this option on or off in the link and snippets of the Share dialog.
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
    /// Goes back to just before the learner's blunder.
    TryAgain,
    Restart,
    Hint,
    PlayOut,
    Sit(Seat),
    Deal(Difficulty),
    /// Starts a game on the tally in the box.
    Typed,
    /// Reopens the unfinished game in this slot.
    Resume(String),
    /// Opens the path or the proof at the step where the learner left it.
    Open(Part),
    /// Marks the current step as done or skipped, and goes to the next step.
    Pass(Passed),
    BackTo(Step),
    Route(RouteControl),
}

/// A press within a step of the path or the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RouteControl {
    /// Answers the question that the path asks after a won game.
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
    /// Goes to the next question. At the end of a set, it starts a new attempt.
    Next,
    NewSet,
    LeaveSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CodeControl {
    Choose(Language),
    /// Moves the code to this language's editor, because the code seems to be written in this language.
    MoveTo(Language),
    /// Replaces the code with the empty function that the learner starts from.
    Reset,
    UndoReset,
    /// Brings back the earlier draft with this fingerprint.
    Restore(u32),
    /// Accepts the offer to write the solution again from memory.
    Rewrite(Language),
    /// Declines the offer to write it again for now, and shows the old code.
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
    /// Confirms the import of a progress file that was dropped on the page.
    Import,
    Cancel,
}

/// A press on a game's board or pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Mark(usize),
    /// Shows the page of a long half that starts at this index in the half.
    Page(Half, usize),
    Digit(Placed),
}

/// Which part of a long, read-only board is shown. A board that can be played on uses [`Pick::Page`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoardPage {
    /// The fingerprint of the board's tally. A board with any other tally is shown from its beginning.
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

    /// Returns the `id` of the button that opens this dialog.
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

/// A collapsible section of the page.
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

/// What a Copy button copies. The text can be long, so it is built only when the button is pressed.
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
