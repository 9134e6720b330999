//! Chooses positions for questions under changed rules. A random position would teach nothing,
//! because the first clerk would win it under any rules. So we look for traps: positions in which a
//! learner who applies the usual rule without thinking names the wrong winner.

use fair_tally::{ByHalf, Clerk, Position};

use crate::rng::Rng;
use crate::rules::GameRules;

/// Returns a position with these `marks` that `winner` wins under `rules`, or `None` if that clerk
/// can't win with those marks. The position is a trap if there is one. Otherwise the gap between its
/// totals is as small as it can be.
pub fn position_for(
    rules: GameRules,
    marks: ByHalf<u64>,
    winner: Clerk,
    rng: &mut Rng,
) -> Option<Position> {
    // These balances include every one that the second clerk can win, under any rules.
    let reach = 9 * (marks.left + marks.right) as i64;
    let mut won: Vec<Position> =
        (-reach..=reach).map(|balance| Position { marks, balance }).collect();
    won.retain(|&position| rules.winner(position, rules.starter) == winner);

    let mut choices = won.clone();
    choices.retain(|position| position.winner(Clerk::First) != winner);
    if choices.is_empty() {
        let gap = |position: &Position| rules.doubled_lean(*position).abs();
        let smallest = won.iter().map(gap).min()?;
        choices = won.into_iter().filter(|position| gap(position) == smallest).collect();
    }
    Some(rng.pick(&choices))
}
