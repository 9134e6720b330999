//! A [`Control`] says what a button or a shortcut key does. On each click or key press, the control
//! is looked up in the current [`Screen`](super::Screen), so a button that is no longer shown does
//! nothing.

use fair_tally::{ByHalf, Clerk, Half};
use fair_tally_judge::{Language, Solution};
use fair_tally_practice::drill::Source;
use fair_tally_practice::game::{Difficulty, Placed, Seat};
use fair_tally_practice::route::{Part, Step};
use fair_tally_progress::{NextStep, Passed, Switch};
use fair_tally_reading::link::{Key, View};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Open(View),
    /// Opens one stage of the course: finding the rule, proving it, drilling it or coding it.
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
    /// Chooses one interpretation, by index, of ambiguous text in the tally box. The page shows a
    /// button for each way in which the text could be parsed.
    Offer(usize),
    /// Opens the Play view with a game on this tally. `Seat` says which clerk the learner plays.
    PlayTally(String, Seat),
    /// Opens the Play view at the position in a drill question. The string is that game, in the
    /// format that `Game::from_saved` parses.
    PlayQuestion(String),
    /// Opens the Play view with a game on the tally that is in the tally box.
    PlayTyped,
    /// Opens the Drill view on a fixed set of questions, made from a seed or a list of tallies.
    OpenSet(Source),
    /// Opens the Solve view with its step-by-step explanation of who wins this tally.
    OpenWalkthrough(String),
    /// Opens the Play view with new questions about changed rules.
    OpenWhatIf,
    Solve(SolveControl),
    Play(PlayControl),
    Drill(DrillControl),
    Code(CodeControl),
    Progress(ProgressControl),
    /// Turns this option on or off in the link and snippets of the Share dialog.
    ShareWith(Key, bool),
    /// Generates a set of ten drill questions from a new random seed, for the Share dialog to link
    /// to.
    MakeSetToShare,
    NextHint,
    KeepPython,
    Reload,
    /// Asks the browser for persistent storage, so that it won't clear the saved progress.
    Protect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SolveControl {
    Surprise,
    Guess(Clerk),
    /// Opens or closes the step-by-step explanation of who wins.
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
    /// Reopens the unfinished game that is saved under this key.
    Resume(String),
    /// Opens the guided path (the games that lead to the rule) or the proof, at the step where the
    /// learner left off.
    Open(Part),
    /// Marks the current step of the guided path or the proof as done or skipped, and goes to the
    /// next step.
    Pass(Passed),
    BackTo(Step),
    /// Goes through the steps that the learner skipped, and no others.
    BackToSkipped(Part),
    /// Shows the next answer in "Explain it".
    ShowAnswer,
    /// Answers a question of "What if?", or goes to the next one.
    WhatIf(DrillControl),
    Route(RouteControl),
}

/// What a button does within one step of the guided path (the games that lead to the rule) or of
/// the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RouteControl {
    /// Gives this digit as the answer to the follow-up question that the page asks after the
    /// learner wins a guided game.
    TryDigit(u8),
    TryWorth,
    Predict(Clerk),
    NextPrediction,
    TestPlan,
    /// Answers a multiple-choice question in the proof. The number is the index of the choice.
    Answer(u8),
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrillControl {
    Pick(Pick),
    Winner(Clerk),
    OneOfTwo(usize),
    /// Goes to the next question. If the learner has finished a fixed set of questions, this starts
    /// a new attempt at that set.
    Next,
    /// Ends extra practice, and shows the day's result again.
    BackToResult,
    NewSet,
    LeaveSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CodeControl {
    Choose(Language),
    /// Moves the editor's code to this language's draft (each language has its own). The page
    /// offers this when the code looks like a different language from the selected one.
    MoveTo(Language),
    /// Replaces the code with the empty function that the learner starts from.
    Reset,
    UndoReset,
    /// Restores the earlier draft whose source code has this hash.
    Restore(u32),
    /// Resets the editor to the empty function, so that the learner can write their solution again
    /// from memory. The page suggests this some days after a solution is accepted.
    Rewrite(Language),
    /// Declines today's suggestion to rewrite the solution from memory, and shows the learner's
    /// existing code.
    ShowOldCode,
    /// Shows our solution beside the accepted one.
    Compare,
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

/// A click on a game's board, or on the keypad of digits below the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Mark(usize),
    /// Shows the page of cells that contains this index, counted from the start of the half. A long
    /// half is split into pages, and the board shows one page at a time.
    Page(Half, usize),
    Digit(Placed),
}

/// Which page of cells a read-only board shows in each half of a long tally. A board that can be
/// played on uses [`Pick::Page`] instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoardPage {
    /// The hash of the tally whose pages the learner turned. A board that shows any other tally
    /// ignores `starts`, and shows the first page of each half.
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
    Search,
    Workings,
    More,
    Proof,
    Beside,
    Verdict,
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
