//! How moves are chosen.

use crate::solver::position::{Clerk, Move, Position};
use crate::solver::rng::Rng;

/// The computer's moves: all that win or, if none does, those that leave the fewest right replies.
pub fn best_moves(position: Position, clerk: Clerk) -> Vec<Move> {
    let winning: Vec<Move> = position.winning_moves(clerk).collect();
    if !winning.is_empty() {
        return winning;
    }
    let replies = |play: &Move| position.after(*play).winning_moves(clerk.other()).count();
    let fewest = position.moves().map(|play| replies(&play)).min();
    position.moves().filter(|play| Some(replies(play)) == fewest).collect()
}

/// The move that the lesson teaches: the first clerk takes the lean as far from 0 as it will go,
/// and the second as near. It wins whenever any move does. There must be a mark left.
pub fn taught_move(position: Position, clerk: Clerk) -> Move {
    let half = position.moves().next().expect("a mark is left").half;
    // What the digit must be worth, doubled, to leave no lean.
    let levelling = 9 - position.lean().doubled * i128::from(half.sign());
    let digit = match clerk {
        Clerk::First if levelling <= 9 => 9,
        Clerk::First => 0,
        Clerk::Second => (levelling.clamp(0, 18) / 2) as u8,
    };
    Move { half, digit }
}

/// A move for playing a game out. It is O(1) and cheap, as there may be a million to make.
pub fn quick_move(position: Position, clerk: Clerk, rng: &mut Rng) -> Move {
    let taught = taught_move(position, clerk);
    if position.winner(clerk) == clerk || clerk == Clerk::Second {
        return taught;
    }
    // Every move loses alike, so the first clerk may as well try something.
    let other = Some(taught.half.other()).filter(|&half| position.marks[half] > 0 && rng.coin());
    Move { half: other.unwrap_or(taught.half), digit: rng.between(0, 9) as u8 }
}
