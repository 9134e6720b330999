//! The step-through: the solver's work on one tally, in a few dozen steps at most.

use std::ops::Range;

use super::{move_words, why_move};
use crate::practice::game::{Game, Seat, mover};
use crate::solutions;
use crate::solver::position::{Clerk, Position};
use crate::solver::tally::{Half, Pass, Tally};
use crate::words::{counted, grouped, signed};

/// A longer half is read in this many stretches.
const READS_PER_HALF: usize = 8;
/// A longer game shows its opening and its ending, and skips the middle.
const OPENING: usize = 6;
const ENDING: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Start,
    ReadDigit,
    ReadMark(Half),
    ReadStretch,
    Cancel,
    Pairs,
    Compare,
    Game,
}

impl Stage {
    /// The line of the Python solution that does this, counted from 0.
    pub fn line(self) -> Option<usize> {
        let start = match self {
            Stage::Start => "balance = ",
            Stage::ReadDigit => "balance += ",
            Stage::ReadMark(Half::Left) => "left_marks += ",
            Stage::ReadMark(Half::Right) => "right_marks += ",
            Stage::ReadStretch => "for ",
            Stage::Cancel => "spare_marks = ",
            Stage::Pairs => "doubled_lean = ",
            Stage::Compare | Stage::Game => "return ",
        };
        solutions::PYTHON.lines().position(|line| line.trim_ascii_start().starts_with(start))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub stage: Stage,
    pub sentence: String,
    /// The three numbers, so far.
    pub position: Position,
    /// The cells that this step is about.
    pub lit: Range<usize>,
    /// How many moves of the sample game stand.
    pub played: usize,
}

pub struct Walk {
    pub steps: Vec<Step>,
    /// The sample game.
    pub game: Game,
}

impl Walk {
    pub fn of(tally: &Tally) -> Walk {
        let mut walk = Walk { steps: Vec::new(), game: Game::new(tally.clone(), Seat::Both) };
        let start = "Three numbers start at 0: the balance, which is the left digits less the \
                     right digits, and the marks in each half.";
        walk.add(Stage::Start, start.to_owned(), Position::default(), 0..0);
        walk.read(tally.as_str().as_bytes());
        walk.weigh(Position::of(tally));
        walk.play();
        walk
    }

    fn add(&mut self, stage: Stage, sentence: String, position: Position, lit: Range<usize>) {
        self.steps.push(Step { stage, sentence, position, lit, played: self.game.moves().len() });
    }

    /// Feeds the solver's own pass, and reports what it has counted.
    fn read(&mut self, bytes: &[u8]) {
        let mut pass = Pass::new(bytes.len() as u64);
        for half in Half::BOTH {
            let (range, side) = (half.range(bytes.len()), half.name());
            let stretch = range.len().div_ceil(READS_PER_HALF);
            for start in range.clone().step_by(stretch) {
                let lit = start..range.end.min(start + stretch);
                let before = pass.counts()[half];
                pass.feed(&bytes[lit.clone()]).expect("a checked tally");
                let (now, position) = (pass.counts()[half], Position::from(pass.counts()));
                let (balance, sum) = (signed(position.balance), grouped(now.sum - before.sum));
                let (stage, sentence) = match bytes[lit.clone()] {
                    [b'?'] => (
                        Stage::ReadMark(half),
                        format!("A mark on the {side}: that makes {} there.", now.marks),
                    ),
                    [_] => (
                        Stage::ReadDigit,
                        format!("The digit {sum} on the {side} leaves the balance at {balance}."),
                    ),
                    _ => (
                        Stage::ReadStretch,
                        format!(
                            "Characters {} to {}, on the {side}, hold {} and digits worth {sum}. The balance is {balance}.",
                            grouped(lit.start as u64 + 1),
                            grouped(lit.end as u64),
                            counted(now.marks - before.marks, "mark")
                        ),
                    ),
                };
                self.add(stage, sentence, position, lit);
            }
        }
    }

    fn weigh(&mut self, position: Position) {
        let marks = position.marks;
        let (cancelled, spare) = (marks.left.min(marks.right), marks.left.abs_diff(marks.right));
        let side = if marks.left > marks.right { "left" } else { "right" };
        let rest = Position::new(marks.left - cancelled, marks.right - cancelled, position.balance);
        let sentence = match cancelled {
            0 => "Marks in opposite halves would cancel, but here no mark has one opposite."
                .to_owned(),
            _ => format!(
                "Marks in opposite halves cancel, as the second clerk can copy a digit across. That takes {} from each half.",
                counted(cancelled, "mark")
            ),
        };
        self.add(Stage::Cancel, sentence, rest, 0..0);

        let mut sentence = match spare / 2 {
            0 => "Two marks in one half would be worth 9, but no such pair is left.".to_owned(),
            pairs => format!(
                "Two marks in one half are worth 9, as the second clerk can answer d with 9 − d. The {side} half has {}, worth {}.",
                counted(pairs, "pair"),
                grouped(9 * pairs)
            ),
        };
        if spare % 2 == 1 {
            sentence += &format!(" One mark is left over on the {side}, and counts as 4½.");
        }
        let (balance, lean) = (signed(position.balance), position.lean());
        let worth = Position::new(spare, 0, 0).lean();
        sentence += &match (spare, side) {
            (0, _) => format!(" So the balance, {balance}, is all that counts: call it the lean."),
            (_, "left") => {
                format!(" Add that to the balance for the lean: {balance} + {worth} = {lean}.")
            }
            _ => format!(" Take that from the balance for the lean: {balance} − {worth} = {lean}."),
        };
        self.add(Stage::Pairs, sentence, rest, 0..0);

        let sentence = match position.winner(Clerk::First) {
            Clerk::First => format!("The lean is {lean}, not 0, so the first clerk wins."),
            Clerk::Second => "The lean is 0, so the second clerk wins.".to_owned(),
        };
        self.add(Stage::Compare, sentence, rest, 0..0);
    }

    fn play(&mut self) {
        self.game.play_out();
        let moves = self.game.moves().to_vec();
        let winner = self.game.position().winner(Clerk::First);
        let skipped = OPENING..moves.len().saturating_sub(ENDING);
        for (number, &placed) in moves.iter().enumerate() {
            if skipped.len() > 1 && skipped.contains(&number) {
                if number + 1 == skipped.end {
                    self.game.go_to(skipped.end);
                    let count = counted(skipped.len() as u64, "more move");
                    self.add(
                        Stage::Game,
                        format!("{count} go the same way."),
                        self.game.position(),
                        0..0,
                    );
                }
                continue;
            }
            self.game.go_to(number);
            let (before, clerk, play) =
                (self.game.position(), mover(number), self.game.as_move(placed));
            self.game.go_to(number + 1);
            let mut sentence = format!(
                "{}The {} clerk {} {}. {}",
                if number == 0 { "A sample game. " } else { "" },
                clerk.name(),
                if clerk == winner { "writes" } else { "tries" },
                move_words(play),
                why_move(before, clerk, play)
            );
            if number + 1 == moves.len() {
                sentence += &format!(" The {} clerk has won.", winner.name());
            }
            self.add(Stage::Game, sentence, self.game.position(), placed.index..placed.index + 1);
        }
    }
}
