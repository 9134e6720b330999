//! Chooses moves for the computer opponent, for hints, and for finishing a game automatically.

use fair_tally::{Clerk, Move, Position};

use crate::rng::Rng;
use crate::rules::GameRules;

/// Returns the moves that the computer chooses from: every winning move or, in a lost position, the
/// moves that leave its opponent the fewest winning replies.
pub fn best_moves(rules: GameRules, position: Position, clerk: Clerk) -> Vec<Move> {
    let winning: Vec<Move> = rules.winning_moves(position, clerk).collect();
    if !winning.is_empty() {
        return winning;
    }
    let replies = |play: &Move| rules.winning_moves(position.after(*play), clerk.other()).count();
    let fewest = rules.moves(position).map(|play| replies(&play)).min();
    rules.moves(position).filter(|play| Some(replies(play)) == fewest).collect()
}

/// Returns the move given by the strategy that we teach. The first clerk moves the lean as far from
/// 0 as possible, and the second clerk moves the lean as close to 0 as possible. This move wins
/// whenever any move wins. At least one mark must be left.
pub fn taught_move(rules: GameRules, position: Position, clerk: Clerk) -> Move {
    let half = position.moves().next().expect("a mark is left").half;
    // `equalising / 2` is the digit that would make the lean 0 if it were written in `half`. That
    // value may be below 0 or above the top digit.
    let top = i128::from(rules.top_digit);
    let equalising = top - rules.doubled_lean(position) * i128::from(half.sign());
    let digit = match clerk {
        Clerk::First if equalising <= top => rules.top_digit,
        Clerk::First => 0,
        Clerk::Second => (equalising.clamp(0, 2 * top) / 2) as u8,
    };
    Move { half, digit }
}

/// Chooses a move for `Game::play_out`, which finishes a game automatically. This function must be
/// fast, because a game can have a million moves.
pub fn quick_move(rules: GameRules, position: Position, clerk: Clerk, rng: &mut Rng) -> Move {
    let taught = taught_move(rules, position, clerk);
    if rules.winner(position, clerk) == clerk || clerk == Clerk::Second {
        return taught;
    }
    // The first clerk is to move and will lose whatever they write, so choose a random move to make
    // the game more varied.
    let other = Some(taught.half.other()).filter(|&half| position.marks[half] > 0 && rng.coin());
    Move { half: other.unwrap_or(taught.half), digit: rng.between(0, rules.top_digit.into()) as u8 }
}
