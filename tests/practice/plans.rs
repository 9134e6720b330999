//! The plan checker against a plain search that remembers nothing, and against minimax.

use fair_tally::{Clerk, Half, Move, Position};
use fair_tally_practice::plan::{Plan, Reply, Tested, WORTHS};
use fair_tally_practice::worth::Worth;
use fair_tally_tests::{after, oracle, positions};
use strum::IntoEnumIterator;

fn every_plan() -> Vec<Plan> {
    let mut plans = Vec::new();
    for other_half in Reply::iter() {
        plans.extend(Reply::iter().map(|same_half| Plan::Second { other_half, same_half }));
    }
    for (heavier, lighter) in (0..100).map(|digits| (digits / 10, digits % 10)) {
        plans.extend(WORTHS.map(|worth| Plan::First { heavier, lighter, worth }));
    }
    plans
}

/// The plan's sentence, read afresh.
fn follow(plan: Plan, position: Position, last: Option<Move>) -> Move {
    let (wanted, digits) = match plan {
        Plan::Second { other_half, same_half } => {
            let d = last.unwrap().digit;
            let read = |reply: Reply| match reply.label() {
                "d" => d,
                "9 − d" => 9 - d,
                digit => digit.parse().unwrap(),
            };
            (last.unwrap().half.other(), [read(other_half), read(same_half)])
        }
        Plan::First { heavier, lighter, worth } => {
            let weight = |marks| marks as f64 * f64::from(worth.0) / 100.0;
            let is_left = position.balance as f64 + weight(position.marks.left)
                >= weight(position.marks.right);
            (if is_left { Half::Left } else { Half::Right }, [heavier, lighter])
        }
    };
    match position.marks[wanted] {
        0 => Move { half: wanted.other(), digit: digits[1] },
        _ => Move { half: wanted, digit: digits[0] },
    }
}

fn always_wins(plan: Plan, position: Position, to_move: Clerk, last: Option<Move>) -> bool {
    let wins_after = |play| always_wins(plan, after(position, play), to_move.other(), Some(play));
    match position.marks_left() {
        0 => (position.balance == 0) == (plan.clerk() == Clerk::Second),
        _ if to_move == plan.clerk() => wins_after(follow(plan, position, last)),
        _ => position.moves().all(wins_after),
    }
}

#[test]
fn every_plan_holds_or_loses_its_shortest_game_as_a_plain_search_says() {
    let winnable = |length, clerk| {
        positions(length).filter(move |&start| oracle(start, Clerk::First) == clerk)
    };
    let starts = [2, 4, 6].map(|length| {
        (length, Clerk::BOTH.map(|clerk| winnable(length, clerk).collect::<Vec<_>>()))
    });
    let mut holding = Vec::new();
    for plan in every_plan() {
        let loses_from = |&start: &Position| !always_wins(plan, start, Clerk::First, None);
        let shortest =
            starts.iter().find(|(_, starts)| starts[plan.clerk() as usize].iter().any(loses_from));
        match plan.test() {
            Tested::Holds { positions } => {
                assert!(shortest.is_none(), "{plan:?}");
                assert_eq!(positions, winnable(12, plan.clerk()).count());
                holding.push(plan);
            }
            Tested::Loses(game) => {
                assert_eq!(
                    Some(game.cells().len() as u64),
                    shortest.map(|&(length, _)| length),
                    "{plan:?}"
                );
                let (mut position, mut last) = (Position::of(game.start()), None);
                assert_eq!(
                    (oracle(position, Clerk::First), game.winner()),
                    (plan.clerk(), Some(plan.clerk().other()))
                );
                for (&placed, &clerk) in game.moves().iter().zip(Clerk::BOTH.iter().cycle()) {
                    let play = game.as_move(placed);
                    assert!(
                        clerk != plan.clerk() || play == follow(plan, position, last),
                        "{plan:?}"
                    );
                    (position, last) = (after(position, play), Some(play));
                }
            }
        }
    }
    let second = Plan::Second { other_half: Reply::Copy, same_half: Reply::MakeNine };
    assert_eq!(holding, [second, Plan::First { heavier: 9, lighter: 0, worth: Worth::RULE }]);
}
