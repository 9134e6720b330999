//! Explains a finished game. These sentences cite only moves that were played, so that the learner
//! can check each of them on the board.

use fair_tally::{Clerk, Position};
use fair_tally_reading::words::{capitalised, grouped};

use super::{Rule, after, by_sight, move_words, why_move, why_winner};
use crate::game::{Blunder, Game};

/// Returns the words for whoever played `clerk`: `you`, `the computer`, or a name such as
/// `the first clerk`.
fn player(game: &Game, clerk: Clerk) -> String {
    match game.seat().learner() {
        Some(learner) if learner == clerk && game.has_own_moves() => "you".to_owned(),
        Some(learner) if learner != clerk => "the computer".to_owned(),
        _ => format!("the {} clerk", clerk.name()),
    }
}

/// Says how a finished game ended, as in `The sums ended at 4 and 9.`
pub fn final_sums(game: &Game) -> String {
    let (left, right) = (grouped(game.counts().left.sum), grouped(game.counts().right.sum));
    if left == right {
        format!("Both sums ended at {left}.")
    } else {
        format!("The sums ended at {left} and {right}.")
    }
}

/// Says what the blunder was, and how the other player took advantage of it.
pub fn why_blunder_lost(game: &Game, blunder: Blunder, rule: Rule) -> String {
    let play = game.as_move(blunder.placed);
    let counts = after(blunder.before, play);
    let marks_left = Position::from(counts).marks_left();
    let consequence = match (game.moves().get(blunder.number + 1), rule) {
        (None, _) => final_sums(game),
        (Some(_), Rule::Known) => why_move(game.rules(), blunder.before, blunder.clerk, play, rule),
        (Some(&reply), Rule::Secret) => {
            let reply = game.as_move(reply);
            let result = match by_sight::out_of_reach(game.rules(), after(counts, reply)) {
                Some(clause) if marks_left > 1 => format!("After that move, {clause}."),
                _ => final_sums(game),
            };
            let opponent = player(game, blunder.clerk.other());
            format!("Then {opponent} wrote {}. {result}", move_words(reply))
        }
    };
    let blunderer = capitalised(&player(game, blunder.clerk));
    format!("{blunderer} wrote {}. {consequence}", move_words(play))
}

/// Explains the result of a finished game in which the first clerk began, and nobody blundered.
pub fn why_game_ended(game: &Game, rule: Rule) -> String {
    let start = game.start().counts();
    let mut moves = game.moves().iter().map(|&placed| game.as_move(placed));
    let Some(opening) = moves.next() else { return why_winner(game.rules(), game.start(), rule) };
    let began =
        format!("{} began with {}", capitalised(&player(game, Clerk::First)), move_words(opening));
    let Some(reply) = moves.next().filter(|_| game.winner() == Some(Clerk::Second)) else {
        return format!("{began}. {}", why_move(game.rules(), start, Clerk::First, opening, rule));
    };
    let why = match rule {
        Rule::Known => why_move(game.rules(), after(start, opening), Clerk::Second, reply, rule),
        Rule::Secret => "On this tally, every move has a winning reply.".to_owned(),
    };
    format!(
        "{began}, and {} replied with {}. {why}",
        player(game, Clerk::Second),
        move_words(reply)
    )
}
