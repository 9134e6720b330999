//! What the test files share.

use std::collections::HashMap;

use fair_tally::{Clerk, Half, Move, Position};
use fair_tally_app::search::search;
use fair_tally_practice::drill::{Answer, Question, QuestionKind};
use fair_tally_practice::game::Placed;
use fair_tally_progress::{DAY_MS, Time};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1927), failure_persistence: None, ..Config::default() }
}

/// Who wins, by minimax.
pub fn oracle(position: Position, to_move: Clerk) -> Clerk {
    search(position, to_move).expect("few enough marks").winner
}

/// Minimax for the game whose digits go from 0 to `top_digit`.
pub struct Minimax {
    top_digit: u8,
    known: HashMap<(Position, Clerk), Clerk>,
}

impl Minimax {
    pub fn new(top_digit: u8) -> Minimax {
        Minimax { top_digit, known: HashMap::new() }
    }

    pub fn winner(&mut self, position: Position, to_move: Clerk) -> Clerk {
        if position.marks_left() == 0 {
            return if position.balance == 0 { Clerk::Second } else { Clerk::First };
        }
        if let Some(&winner) = self.known.get(&(position, to_move)) {
            return winner;
        }
        let can_win = !self.winning_moves(position, to_move).is_empty();
        let winner = if can_win { to_move } else { to_move.other() };
        self.known.insert((position, to_move), winner);
        winner
    }

    pub fn winning_moves(&mut self, position: Position, clerk: Clerk) -> Vec<Move> {
        let top_digit = self.top_digit;
        let legal = position.moves().filter(|play| play.digit <= top_digit);
        legal.filter(|&play| self.winner(after(position, play), clerk.other()) == clerk).collect()
    }
}

/// A tally's position, by a plain loop.
pub fn position_of(tally: &str) -> Position {
    let (left, right) = tally.split_at(tally.len() / 2);
    let marks = |half: &str| half.matches('?').count() as u64;
    let sum = |half: &str| half.chars().filter_map(|c| c.to_digit(10)).map(i64::from).sum::<i64>();
    Position::new(marks(left), marks(right), sum(left) - sum(right))
}

/// Every position that a tally of `length` can have.
pub fn positions(length: u64) -> impl Iterator<Item = Position> {
    let half = length / 2;
    let marks = (0..=half).flat_map(move |left| (0..=half).map(move |right| (left, right)));
    marks.flat_map(move |(left, right)| {
        (-9 * (half - right) as i64..=9 * (half - left) as i64)
            .map(move |balance| Position::new(left, right, balance))
    })
}

pub fn after(mut position: Position, Move { half, digit }: Move) -> Position {
    position.marks[half] -= 1;
    position.balance += i64::from(digit) * if half == Half::Left { 1 } else { -1 };
    position
}

/// The winning moves, by minimax.
pub fn winning_moves(position: Position, clerk: Clerk) -> Vec<Move> {
    position.moves().filter(|&play| oracle(after(position, play), clerk.other()) == clerk).collect()
}

/// Noon on a Monday, so many days on.
pub fn day(days: u64) -> Time {
    Time { ms: (20_822 + days) * DAY_MS + DAY_MS / 2, zone_ms: 0 }
}

/// An answer that minimax says is right, or one that it says is wrong.
pub fn answer_to(question: &Question, is_correct: bool) -> Answer {
    let (game, position) = (&question.game, position_of(&question.game.text()));
    if let Some(pair) = &question.pair {
        let second_wins = oracle(position_of(pair[0].as_str()), Clerk::First) == Clerk::Second;
        return Answer::OneOfTwo(usize::from(second_wins != is_correct));
    }
    let rules = game.rules();
    let mut minimax = Minimax::new(rules.top_digit);
    if question.kind == QuestionKind::WhoWins {
        let winner = minimax.winner(position, rules.starter);
        return Answer::Winner(if is_correct { winner } else { winner.other() });
    }
    let winning = minimax.winning_moves(position, game.to_move());
    let Move { half, digit } =
        rules.moves(position).find(|m| winning.contains(m) == is_correct).unwrap();
    Answer::Move(Placed { index: game.open_marks(half).next().unwrap(), digit })
}

/// What gives the rule away in `text`, if anything does.
pub fn spoiler(text: &str) -> Option<&'static str> {
    let has_lean = text.split(|c: char| !c.is_alphabetic()).any(|word| word == "lean");
    let signs = ["½", "4.5", "9/2", "9 / 2", "9 *", "* 9", "9 ×", "× 9"];
    signs.into_iter().find(|sign| text.contains(sign)).or(has_lean.then_some("lean"))
}
