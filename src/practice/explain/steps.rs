//! The step-through: the argument for one tally's winner, and then a sample game.

use std::ops::Range;

use super::{Rule, move_words, why_move, why_winner};
use crate::practice::game::{Game, Seat, mover};
use crate::solver::position::{Clerk, Position};
use crate::solver::scan::Count;
use crate::solver::tally::{ByHalf, Half, Tally};
use crate::words::{counted, grouped, halved};

/// A longer game shows its opening and its ending, and skips the middle.
const OPENING: usize = 6;
const ENDING: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// The whole reason, in a sentence.
    Summary,
    Count,
    Cancel,
    Pairs,
    Compare,
    /// Why the winner's plan works.
    Plan,
    Game,
}

impl Topic {
    /// How the line of the Python solution that does this begins.
    pub fn line_start(self) -> &'static str {
        match self {
            Topic::Count => "for ",
            Topic::Cancel => "spare_marks = ",
            Topic::Pairs => "doubled_lean = ",
            Topic::Summary | Topic::Compare | Topic::Plan | Topic::Game => "return ",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub topic: Topic,
    pub sentence: String,
    /// What the bars show.
    pub counts: ByHalf<Count>,
    /// The cells that this step is about.
    pub lit: Range<usize>,
    /// How many moves of the sample game stand.
    pub played: usize,
}

pub struct StepThrough {
    pub steps: Vec<Step>,
    /// The sample game.
    pub game: Game,
}

impl StepThrough {
    /// While the rule is secret, the argument is left out, and only the sample game remains.
    pub fn of(tally: &Tally, rule: Rule) -> StepThrough {
        let mut through =
            StepThrough { steps: Vec::new(), game: Game::new(tally.clone(), Seat::Both) };
        through.add(Topic::Summary, why_winner(tally, rule), tally.counts(), 0..0);
        if rule == Rule::Known {
            through.count(tally);
            through.weigh(tally.counts());
        }
        through.play(rule);
        through.game.go_to(0);
        through
    }

    fn add(&mut self, topic: Topic, sentence: String, counts: ByHalf<Count>, lit: Range<usize>) {
        self.steps.push(Step { topic, sentence, counts, lit, played: self.game.moves().len() });
    }

    fn count(&mut self, tally: &Tally) {
        let mut counts = ByHalf::default();
        for half in Half::BOTH {
            let Count { marks, sum } = tally.counts()[half];
            counts[half] = Count { marks, sum };
            let marks = if marks == 0 { "no marks".to_owned() } else { counted(marks, "mark") };
            let sentence =
                format!("The {} half has digits worth {}, and {marks}.", half.name(), grouped(sum));
            self.add(Topic::Count, sentence, counts, half.range(tally.as_str().len()));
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
            self.add(Topic::Cancel, sentence, rest, 0..0);
        }
        let spare = rest.left.marks + rest.right.marks;
        if spare > 0 {
            let half = if rest.left.marks > 0 { Half::Left } else { Half::Right };
            let sentence = format!(
                "Two marks in one half are worth 9: the second clerk can answer d with 9 − d. So count each as 4½. The {} half has {} to spare, worth {}.",
                half.name(),
                counted(spare, "mark"),
                halved(i128::from(9 * spare))
            );
            self.add(Topic::Pairs, sentence, rest, 0..0);
        }
        let gap = halved(position.lean().doubled.abs());
        let winner = position.winner(Clerk::First);
        let sentence = match winner {
            Clerk::Second => "The bars are level, so the second clerk wins.".to_owned(),
            Clerk::First if spare % 2 == 1 => format!(
                "One mark has no partner, and leaves a ½ that no digits can match. The bars are {gap} apart, so the first clerk wins."
            ),
            Clerk::First => format!("The bars are {gap} apart, so the first clerk wins."),
        };
        self.add(Topic::Compare, sentence, rest, 0..0);
        if position.marks_left() > 0 {
            plan(winner)
                .into_iter()
                .for_each(|sentence| self.add(Topic::Plan, sentence.to_owned(), counts, 0..0));
        }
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
                    self.add(Topic::Game, sentence, self.game.counts(), 0..0);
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
            self.add(Topic::Game, sentence, self.game.counts(), placed.index..placed.index + 1);
        }
    }
}

/// The winner's plan, and why it can't fail.
fn plan(winner: Clerk) -> [&'static str; 2] {
    match winner {
        Clerk::Second => [
            "The plan: answer any digit d with d in the other half, or with 9 − d in the same half. Either leaves the bars level.",
            "Level bars have an even number of marks, so there is always one left to answer on.",
        ],
        Clerk::First => [
            "The plan: write 9 in the heavier half, or 0 in the lighter. Either pushes the bars 4½ further apart.",
            "A reply swaps a 4½ for a digit, so it wins back 4½ at most. The gap can never close.",
        ],
    }
}
