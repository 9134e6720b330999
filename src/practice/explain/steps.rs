//! The step-through: the solver's work on one tally, in a few dozen steps at most.

use std::ops::Range;

use super::{Rule, move_words, why_move, why_winner};
use crate::practice::game::{Game, Seat, mover};
use crate::solver::position::{Clerk, Position};
use crate::solver::scan::Count;
use crate::solver::tally::{ByHalf, Half, Pass, Tally};
use crate::words::{counted, grouped, halved};

/// A longer half is read in this many stretches.
const READS_PER_HALF: usize = 8;
/// A longer game shows its opening and its ending, and skips the middle.
const OPENING: usize = 6;
const ENDING: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The whole reason, in a sentence.
    Summary,
    ReadDigit,
    ReadMark(Half),
    ReadStretch,
    Cancel,
    Pairs,
    Compare,
    Game,
}

impl Stage {
    /// How the line of the Python solution that does this begins.
    pub fn line_start(self) -> &'static str {
        match self {
            Stage::ReadDigit => "balance += ",
            Stage::ReadMark(Half::Left) => "left_marks += ",
            Stage::ReadMark(Half::Right) => "right_marks += ",
            Stage::ReadStretch => "for ",
            Stage::Cancel => "spare_marks = ",
            Stage::Pairs => "doubled_lean = ",
            Stage::Summary | Stage::Compare | Stage::Game => "return ",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub stage: Stage,
    pub sentence: String,
    /// What the bars show.
    pub counts: ByHalf<Count>,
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
    /// While the rule is secret, the solver's work is left out, and only the sample game remains.
    pub fn of(tally: &Tally, rule: Rule) -> Walk {
        let mut walk = Walk { steps: Vec::new(), game: Game::new(tally.clone(), Seat::Both) };
        walk.add(Stage::Summary, why_winner(tally, rule), tally.counts(), 0..0);
        if rule == Rule::Known {
            walk.read(tally.as_str().as_bytes());
            walk.weigh(tally.counts());
        }
        walk.play(rule);
        walk.game.go_to(0);
        walk
    }

    fn add(&mut self, stage: Stage, sentence: String, counts: ByHalf<Count>, lit: Range<usize>) {
        self.steps.push(Step { stage, sentence, counts, lit, played: self.game.moves().len() });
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
                // A tally has been checked already.
                _ = pass.feed(&bytes[lit.clone()]);
                let now = pass.counts()[half];
                let sum = grouped(now.sum - before.sum);
                let (stage, sentence) = match bytes[lit.clone()] {
                    [b'?'] => (
                        Stage::ReadMark(half),
                        format!("A mark adds anything from 0 to 9 to the {side} half."),
                    ),
                    [_] => (
                        Stage::ReadDigit,
                        format!("The {sum} brings the {side} digits to {}.", grouped(now.sum)),
                    ),
                    _ => (
                        Stage::ReadStretch,
                        format!(
                            "Characters {} to {}, on the {side}, hold {} and digits worth {sum}.",
                            grouped(lit.start as u64 + 1),
                            grouped(lit.end as u64),
                            counted(now.marks - before.marks, "mark")
                        ),
                    ),
                };
                self.add(stage, sentence, pass.counts(), lit);
            }
        }
    }

    fn weigh(&mut self, counts: ByHalf<Count>) {
        let position = Position::from(counts);
        let cancelled = position.marks.left.min(position.marks.right);
        let rest = ByHalf::from_fn(|half| Count {
            marks: counts[half].marks - cancelled,
            sum: counts[half].sum,
        });
        if cancelled > 0 {
            let sentence = format!(
                "Marks in opposite halves cancel, as the second clerk can copy a digit across. That takes {} from each half.",
                counted(cancelled, "mark")
            );
            self.add(Stage::Cancel, sentence, rest, 0..0);
        }
        let spare = rest.left.marks + rest.right.marks;
        if spare > 0 {
            let sentence = format!(
                "The second clerk can make two marks of a half add up to 9, so each is worth 4½. The {} half has {} to spare, worth {}.",
                if rest.left.marks > 0 { "left" } else { "right" },
                counted(spare, "mark"),
                halved(i128::from(9 * spare))
            );
            self.add(Stage::Pairs, sentence, rest, 0..0);
        }
        let sentence = format!(
            "The left bar less the right is {}: call that the lean. {}",
            halved(position.lean().doubled),
            match position.winner(Clerk::First) {
                Clerk::First => "It isn't 0, so the first clerk wins.",
                Clerk::Second => "It is 0, so the second clerk wins.",
            }
        );
        self.add(Stage::Compare, sentence, rest, 0..0);
    }

    fn play(&mut self, rule: Rule) {
        self.game.play_out();
        let moves = self.game.moves().to_vec();
        let winner = self.game.position().winner(Clerk::First);
        let skipped = OPENING..moves.len().saturating_sub(ENDING);
        for (number, &placed) in moves.iter().enumerate() {
            if skipped.len() > 1 && skipped.contains(&number) {
                if number + 1 == skipped.end {
                    self.game.go_to(skipped.end);
                    let sentence = counted(skipped.len() as u64, "more move") + " go the same way.";
                    self.add(Stage::Game, sentence, self.game.counts(), 0..0);
                }
                continue;
            }
            self.game.go_to(number);
            let (before, clerk, play) =
                (self.game.counts(), mover(number), self.game.as_move(placed));
            self.game.go_to(number + 1);
            let mut sentence = format!(
                "{}The {} clerk {} {}. {}",
                if number == 0 { "A sample game. " } else { "" },
                clerk.name(),
                if clerk == winner { "writes" } else { "tries" },
                move_words(play),
                why_move(before, clerk, play, rule)
            );
            if number + 1 == moves.len() {
                sentence += &format!(" The {} clerk has won.", winner.name());
            }
            self.add(Stage::Game, sentence, self.game.counts(), placed.index..placed.index + 1);
        }
    }
}
