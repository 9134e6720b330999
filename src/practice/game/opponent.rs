//! Chooses moves for the computer opponent, for hints, and for finishing a game automatically.

use fair_tally::{Clerk, Move, Position};

use crate::rng::Rng;

/// Returns the moves that the computer chooses from: every winning move or, in a lost position, the
/// moves that leave its opponent the fewest winning replies.
pub fn best_moves(position: Position, clerk: Clerk) -> Vec<Move> {
    let winning: Vec<Move> = position.winning_moves(clerk).collect();
    if !winning.is_empty() {
        return winning;
    }
    let replies = |play: &Move| position.after(*play).winning_moves(clerk.other()).count();
    let fewest = position.moves().map(|play| replies(&play)).min();
    position.moves().filter(|play| Some(replies(play)) == fewest).collect()
}

/// Returns the move given by the strategy that we teach. The first clerk moves the lean as far from
/// 0 as possible, and the second clerk moves the lean as close to 0 as possible. This move wins
/// whenever any move wins. At least one mark must be left.
pub fn taught_move(position: Position, clerk: Clerk) -> Move {
    let half = position.moves().next().expect("a mark is left").half;
    // `equalising / 2` is the digit that would make the lean 0 if it were written in `half`. That
    // value may be below 0 or above 9.
    let equalising = 9 - position.lean().doubled * i128::from(half.sign());
    let digit = match clerk {
        Clerk::First if equalising <= 9 => 9,
        Clerk::First => 0,
        Clerk::Second => (equalising.clamp(0, 18) / 2) as u8,
    };
    Move { half, digit }
}

/// Chooses a move for `Game::play_out`, which finishes a game automatically. This function must be
/// fast, because a game can have a million moves.
pub fn quick_move(position: Position, clerk: Clerk, rng: &mut Rng) -> Move {
    let taught = taught_move(position, clerk);
    if position.winner(clerk) == clerk || clerk == Clerk::Second {
        return taught;
    }
    // The first clerk is to move and will lose whatever they write, so choose a random move to make
    // the game more varied.
    let other = Some(taught.half.other()).filter(|&half| position.marks[half] > 0 && rng.coin());
    Move { half: other.unwrap_or(taught.half), digit: rng.between(0, 9) as u8 }
}
