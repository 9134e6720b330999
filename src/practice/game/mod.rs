//! A game on one tally, with its move history. That one history serves for undoing moves, stepping
//! through a sample game, finding the losing move, and saving the game.

mod difficulty;
mod opponent;
mod review;
mod saved;

use fair_tally::{ByHalf, Clerk, Count, Half, Move, Position, Tally};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

pub use difficulty::Difficulty;
pub use opponent::{best_moves, taught_move};
pub use review::Blunder;

use crate::rng::Rng;
use crate::rules::GameRules;

/// Once the computer has chosen a half, it picks a random mark within this many cells of that
/// half's first unfilled mark. The page shows only a few cells of a long tally at a time, so this
/// keeps the computer's move near the cells that the learner is looking at.
const REACH: usize = 6;

/// Which clerk the learner plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The learner is this clerk, against the computer.
    As(Clerk),
    /// Two people share the device.
    Both,
}

impl Seat {
    pub const ALL: [Seat; 3] = [Seat::As(Clerk::First), Seat::As(Clerk::Second), Seat::Both];

    pub fn name(self) -> &'static str {
        self.learner().map_or("both", Clerk::name)
    }

    pub fn named(name: &str) -> Option<Seat> {
        Seat::ALL.into_iter().find(|seat| seat.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn learner(self) -> Option<Clerk> {
        match self {
            Seat::As(clerk) => Some(clerk),
            Seat::Both => None,
        }
    }
}

/// A digit written on a particular mark.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize_tuple, Deserialize_tuple,
)]
pub struct Placed {
    pub index: usize,
    pub digit: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: GameRules,
    start: Tally,
    seat: Seat,
    /// The moves that are on the board, followed by any moves that have been undone.
    history: Vec<Placed>,
    /// How many moves of `history` are on the board.
    played: usize,
    /// If `play_out` finished the game automatically, this is the index in `history` of the first
    /// move that `play_out` made. A single Undo removes all of those automatic moves.
    played_out_from: Option<usize>,
    /// Each cell's character, and the clerk who wrote it.
    cells: Vec<(u8, Option<Clerk>)>,
    counts: ByHalf<Count>,
}

impl Game {
    /// Creates a standard game with no moves. If the computer begins, call [`Game::reply`] to make
    /// its move.
    pub fn new(start: Tally, seat: Seat) -> Game {
        Game::under(GameRules::STANDARD, start, seat)
    }

    pub fn under(rules: GameRules, start: Tally, seat: Seat) -> Game {
        let cells = start.as_str().bytes().map(|byte| (byte, None)).collect();
        let counts = start.counts();
        Game {
            rules,
            start,
            seat,
            history: Vec::new(),
            played: 0,
            played_out_from: None,
            cells,
            counts,
        }
    }

    pub fn rules(&self) -> GameRules {
        self.rules
    }

    pub fn start(&self) -> &Tally {
        &self.start
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn cells(&self) -> &[(u8, Option<Clerk>)] {
        &self.cells
    }

    /// Returns the tally with the moves so far written into it.
    pub fn text(&self) -> String {
        self.cells.iter().map(|cell| char::from(cell.0)).collect()
    }

    pub fn counts(&self) -> ByHalf<Count> {
        self.counts
    }

    pub fn position(&self) -> Position {
        self.counts.into()
    }

    /// Returns the moves that are on the board, without any that have been undone.
    pub fn moves(&self) -> &[Placed] {
        &self.history[..self.played]
    }

    pub fn to_move(&self) -> Clerk {
        self.rules.mover(self.played)
    }

    /// Returns the winner, or `None` while any mark is left.
    pub fn winner(&self) -> Option<Clerk> {
        (self.position().marks_left() == 0).then(|| self.position().winner(Clerk::First))
    }

    /// Whether a person, rather than the computer, made any of the moves on the board.
    pub fn has_own_moves(&self) -> bool {
        let before_theirs = usize::from(self.seat == Seat::As(self.rules.mover(1)));
        self.played.min(self.played_out_from.unwrap_or(usize::MAX)) > before_theirs
    }

    pub fn is_under_way(&self) -> bool {
        self.has_own_moves() && self.winner().is_none()
    }

    pub fn was_played_out(&self) -> bool {
        self.played_out_from.is_some_and(|from| from < self.played)
    }

    pub fn as_move(&self, Placed { index, digit }: Placed) -> Move {
        Move { half: self.half_of(index), digit }
    }

    pub fn half_of(&self, index: usize) -> Half {
        if index < self.cells.len() / 2 { Half::Left } else { Half::Right }
    }

    pub fn is_open(&self, index: usize) -> bool {
        self.cells.get(index).is_some_and(|cell| cell.0 == b'?')
    }

    /// Lists the indexes of the marks in `half` that have no digit yet.
    pub fn open_marks(&self, half: Half) -> impl Iterator<Item = usize> {
        half.range(self.cells.len()).filter(|&index| self.is_open(index))
    }

    pub fn is_legal(&self, placed: Placed) -> bool {
        self.is_open(placed.index) && placed.digit <= self.rules.top_digit
    }

    /// Whether `placed` is a winning move for the clerk whose turn it is, assuming best play
    /// afterwards.
    pub fn keeps_the_win(&self, placed: Placed) -> bool {
        self.rules
            .winning_moves(self.position(), self.to_move())
            .any(|play| play == self.as_move(placed))
    }

    /// Makes a move for the clerk whose turn it is. An illegal move changes nothing and returns
    /// false.
    pub fn play(&mut self, placed: Placed) -> bool {
        let legal = self.is_legal(placed);
        if legal {
            self.history.truncate(self.played);
            self.played_out_from = None;
            self.history.push(placed);
            self.go_to(self.played + 1);
        }
        legal
    }

    fn is_computers_turn(&self) -> bool {
        self.winner().is_none() && self.seat == Seat::As(self.to_move().other())
    }

    /// Lets the computer move, if it is its turn.
    pub fn reply(&mut self, rng: &mut Rng) {
        if self.is_computers_turn() {
            let (position, clerk) = (self.position(), self.to_move());
            let Move { half, digit } = if clerk == Clerk::Second && position.marks_left() == 1 {
                // This is the last move. Even if no digit makes the sums equal, the computer writes
                // the digit that brings them closest.
                taught_move(self.rules, position, clerk)
            } else {
                rng.pick(&best_moves(self.rules, position, clerk))
            };
            let marks: Vec<usize> = self.open_marks(half).take(REACH).collect();
            let near = marks.partition_point(|&index| index < marks[0] + REACH);
            self.play(Placed { index: rng.pick(&marks[..near]), digit });
        }
    }

    /// Finishes the game with best play for both clerks. This function must choose the same moves
    /// in every release, because a saved game omits these moves, and loading calls this function
    /// again to recreate them.
    pub fn play_out(&mut self) {
        let (from, mut rng) = (self.played, Rng::new(0));
        let mut next = ByHalf::from_fn(|half| half.range(self.cells.len()).start);
        while self.winner().is_none() {
            let Move { half, digit } =
                opponent::quick_move(self.rules, self.position(), self.to_move(), &mut rng);
            while !self.play(Placed { index: next[half], digit }) {
                next[half] += 1;
            }
        }
        if from < self.played {
            self.played_out_from = Some(from);
        }
    }

    /// Whether Undo may stop with `played` moves on the board. Undo never stops on the computer's
    /// turn, or partway through the moves that `play_out` made to finish the game automatically.
    fn is_a_stop(&self, played: usize) -> bool {
        self.played_out_from.is_none_or(|from| played <= from)
            && self.seat != Seat::As(self.rules.mover(played).other())
    }

    /// Returns how many moves would be left after Undo, or `None` if there is nothing to undo.
    pub fn undo_point(&self) -> Option<usize> {
        let end = self.played_out_from.map_or(self.played, |from| self.played.min(from + 1));
        (0..end).rev().find(|&played| self.is_a_stop(played))
    }

    /// Undoes or redoes moves until `played` moves are on the board.
    pub fn go_to(&mut self, played: usize) {
        while self.played < played.min(self.history.len()) {
            let placed = self.history[self.played];
            let half = self.as_move(placed).half;
            self.cells[placed.index] = (b'0' + placed.digit, Some(self.to_move()));
            self.counts[half].marks -= 1;
            self.counts[half].sum += u64::from(placed.digit);
            self.played += 1;
        }
        while self.played > played {
            self.played -= 1;
            let placed = self.history[self.played];
            let half = self.as_move(placed).half;
            self.cells[placed.index] = (b'?', None);
            self.counts[half].marks += 1;
            self.counts[half].sum -= u64::from(placed.digit);
        }
    }

    /// Whether the learner's side loses this tally against best play.
    pub fn is_lost_from_the_start(&self) -> bool {
        self.seat == Seat::As(self.winner_from_the_start().other())
    }

    /// Returns the clerk who wins this tally if both clerks play their best from the first move.
    pub fn winner_from_the_start(&self) -> Clerk {
        self.rules.winner(Position::of(&self.start), self.rules.starter)
    }
}
