//! A plan is a clerk's whole strategy, which the learner builds by filling in blanks. This module
//! tests a plan by searching for a game that the plan loses.

use fair_tally::{Clerk, Half, Move, Position};

use super::game::{Game, Placed, Seat};
use super::worth::Worth;
use crate::deal::{shortest_half, tally_with};
use crate::rng::Rng;
use crate::rules::GameRules;

/// A plan is tested on every position that a tally of up to this many characters can have.
pub const SEARCHED_LENGTH: u64 = 12;
const HALF: u64 = SEARCHED_LENGTH / 2;
/// The order in which the opponent tries digits when we search for a game that a plan loses. The
/// first such game is shown to the learner, so 0 and 9, which make unclear examples, come last. For
/// example, a plan that copies a 0 looks the same as a plan that always writes 0.
const DIGIT_ORDER: [u8; 10] = [2, 7, 3, 6, 1, 8, 4, 5, 0, 9];

/// How the second clerk's plan replies to a digit d.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::VariantArray)]
pub enum Reply {
    Copy,
    MakeNine,
    Zero,
    Nine,
}

impl Reply {
    pub fn label(self) -> &'static str {
        match self {
            Reply::Copy => "d",
            Reply::MakeNine => "9 − d",
            Reply::Zero => "0",
            Reply::Nine => "9",
        }
    }

    pub fn to(self, digit: u8) -> u8 {
        match self {
            Reply::Copy => digit,
            Reply::MakeNine => 9 - digit,
            Reply::Zero => 0,
            Reply::Nine => 9,
        }
    }
}

/// The choices for the blank "a mark counts as __" in the first clerk's plan, in hundredths.
pub const WORTHS: [Worth; 5] = [Worth(0), Worth(400), Worth(450), Worth(500), Worth(900)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// The second clerk replies in the other half if that half has a mark, or else in the same
    /// half.
    Second { other_half: Reply, same_half: Reply },
    /// The first clerk writes in the heavier half if that half has a mark, or else in the lighter
    /// half. If the totals are equal, the left half is treated as the heavier one.
    First { heavier: u8, lighter: u8, worth: Worth },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tested {
    /// The plan won every game. `positions` is the number of starting positions that were tried.
    Holds { positions: usize },
    /// The plan lost this game, which is the shortest counterexample.
    Loses(Game),
}

/// Returns the half with the larger total when each mark counts as `worth`, or `None` for a tie.
pub fn heavier_half(position: Position, Worth(worth): Worth) -> Option<Half> {
    let mark_difference = position.marks.difference() as i64;
    match 100 * position.balance + i64::from(worth) * mark_difference {
        0 => None,
        1.. => Some(Half::Left),
        _ => Some(Half::Right),
    }
}

impl Plan {
    pub fn clerk(self) -> Clerk {
        match self {
            Plan::Second { .. } => Clerk::Second,
            Plan::First { .. } => Clerk::First,
        }
    }

    /// Returns the plan's move at `position`. `last` is the opponent's previous move.
    pub fn play(self, position: Position, last: Option<Move>) -> Move {
        let (half, digit, otherwise) = match self {
            Plan::Second { other_half, same_half } => {
                let Move { half, digit } = last.expect("the second clerk never opens");
                (half.other(), other_half.to(digit), same_half.to(digit))
            }
            Plan::First { heavier, lighter, worth } => {
                (heavier_half(position, worth).unwrap_or(Half::Left), heavier, lighter)
            }
        };
        if position.marks[half] > 0 {
            Move { half, digit }
        } else {
            Move { half: half.other(), digit: otherwise }
        }
    }

    /// Plays the plan against every possible sequence of opposing moves. The games start from every
    /// position that the plan's clerk can win with best play, in tallies of up to `SEARCHED_LENGTH`
    /// characters.
    pub fn test(self) -> Tested {
        let mut search = PlanSearch { plan: self, plan_wins: vec![false; PlanSearch::POSITIONS] };
        let mut positions = 0;
        for start in shortest_first().filter(|start| start.winner(Clerk::First) == self.clerk()) {
            if let Some(moves) = search.beat(start, Clerk::First, None) {
                return Tested::Loses(game_of(start, &moves));
            }
            positions += 1;
        }
        Tested::Holds { positions }
    }
}

/// Lists every position that a tally of up to `SEARCHED_LENGTH` characters can have. Positions that
/// fit in shorter tallies come first, and within one length, those with fewer marks.
fn shortest_first() -> impl Iterator<Item = Position> {
    let mut positions = Vec::new();
    for half in 1..=HALF {
        for marks in 0..=2 * half {
            for left in marks.saturating_sub(half)..=marks.min(half) {
                let most = 9 * half as i64;
                let all =
                    (-most..=most).rev().map(|balance| Position::new(left, marks - left, balance));
                positions.extend(
                    all.filter(|&position| shortest_half(GameRules::STANDARD, position) == half),
                );
            }
        }
    }
    positions.into_iter()
}

/// A depth-first search, with memoisation, for a game that `plan` loses.
struct PlanSearch {
    plan: Plan,
    /// The memo table. For each position with the opponent to move, it says whether the plan is
    /// already known to win.
    plan_wins: Vec<bool>,
}

impl PlanSearch {
    const MARKS: usize = HALF as usize + 1;
    const BALANCES: usize = 18 * HALF as usize + 1;
    const POSITIONS: usize = PlanSearch::MARKS * PlanSearch::MARKS * PlanSearch::BALANCES;

    fn index(position: Position) -> usize {
        let marks =
            position.marks.left as usize * PlanSearch::MARKS + position.marks.right as usize;
        marks * PlanSearch::BALANCES + (position.balance + 9 * HALF as i64) as usize
    }

    /// Returns the remaining moves of a game that the plan loses from `position`, if there is one.
    fn beat(
        &mut self,
        position: Position,
        to_move: Clerk,
        last: Option<Move>,
    ) -> Option<Vec<Move>> {
        if position.marks_left() == 0 {
            let winner = if position.balance == 0 { Clerk::Second } else { Clerk::First };
            return (winner != self.plan.clerk()).then(Vec::new);
        }
        if to_move == self.plan.clerk() {
            return self.beat_after(position, to_move, self.plan.play(position, last));
        }
        if self.plan_wins[PlanSearch::index(position)] {
            return None;
        }
        let open = Half::BOTH.into_iter().filter(|&half| position.marks[half] > 0);
        let mut attacks = open.flat_map(|half| DIGIT_ORDER.map(|digit| Move { half, digit }));
        let game = attacks.find_map(|attack| self.beat_after(position, to_move, attack));
        self.plan_wins[PlanSearch::index(position)] = game.is_none();
        game
    }

    fn beat_after(&mut self, position: Position, clerk: Clerk, play: Move) -> Option<Vec<Move>> {
        let mut rest = self.beat(position.after(play), clerk.other(), Some(play))?;
        rest.insert(0, play);
        Some(rest)
    }
}

fn game_of(start: Position, moves: &[Move]) -> Game {
    let mut game = Game::new(tally_with(start, 1, &mut Rng::new(0)), Seat::Both);
    for &Move { half, digit } in moves {
        let index = game.open_marks(half).next().expect("the move was legal");
        game.play(Placed { index, digit });
    }
    game
}
