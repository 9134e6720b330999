//! Reasons for someone who hasn't found the rule: what each half can reach, and the reply that wins.

use super::{after, move_words};
use crate::practice::game::taught_move;
use crate::solver::position::{Clerk, Move, Position};
use crate::solver::scan::Count;
use crate::solver::tally::{ByHalf, Half};
use crate::words::{capitalised, grouped};

/// `the left can reach 9 at most, and the right has 11`, if one half can't catch the other.
fn out_of_reach(counts: ByHalf<Count>) -> Option<String> {
    let most = |half: Half| counts[half].sum + 9 * counts[half].marks;
    let short = Half::BOTH.into_iter().find(|&half| most(half) < counts[half.other()].sum)?;
    let (verb, limit) = match counts[short].marks {
        0 => ("is stuck at", ""),
        _ => ("can reach", " at most"),
    };
    Some(format!(
        "the {} {verb} {}{limit}, and the {} has {}",
        short.name(),
        grouped(most(short)),
        short.other().name(),
        grouped(counts[short.other()].sum)
    ))
}

/// How the first clerk wins, when it is their move.
fn winning_line(counts: ByHalf<Count>) -> String {
    let play = taught_move(counts.into(), Clerk::First);
    let then = out_of_reach(after(counts, play))
        .unwrap_or_else(|| "no reply can bring the halves back together".to_owned());
    format!("The first clerk can write {}, and then {then}.", move_words(play))
}

/// For an even number of marks, and more than none.
pub fn why_winner(counts: ByHalf<Count>) -> String {
    let position = Position::from(counts);
    if let Some(reach) = out_of_reach(counts) {
        return format!("{}.", capitalised(&reach));
    }
    if position.winner(Clerk::First) == Clerk::First {
        return winning_line(counts);
    }
    let half = if position.marks.left >= position.marks.right { Half::Left } else { Half::Right };
    let tried = Move { half, digit: 7 };
    let reply = taught_move(after(counts, tried).into(), Clerk::Second);
    format!(
        "Every move has a reply that wins: {} is met by {}.",
        move_words(tried),
        move_words(reply)
    )
}

/// What a move of `clerk`'s has left, when the second clerk will move last.
pub fn why_move(counts: ByHalf<Count>, clerk: Clerk) -> String {
    let position = Position::from(counts);
    if let Some(reach) = out_of_reach(counts) {
        return format!("Then {reach}.");
    }
    match (clerk, position.winner(clerk.other())) {
        (Clerk::First, Clerk::First) => "No reply can bring the halves back together.".to_owned(),
        (Clerk::First, Clerk::Second) => format!(
            "The second clerk can answer with {}, and {}.",
            move_words(taught_move(position, Clerk::Second)),
            if position.marks_left() == 1 { "level the halves" } else { "meet every later move" }
        ),
        (Clerk::Second, Clerk::First) => winning_line(counts),
        (Clerk::Second, Clerk::Second) => "After it, every move has a reply that wins.".to_owned(),
    }
}
