//! The cases, shortest first. They are exhaustive where that is cheap, and constructed beyond.

use std::borrow::Cow;
use std::sync::OnceLock;

use crate::reading::PROBLEM_LENGTH;
use crate::solver::deal::{leaning, tally_with};
use crate::solver::position::{Clerk, Position};
use crate::solver::rng::Rng;
use crate::solver::tally::{ByHalf, Tally};

/// Up to this length every position is tried, and answers are compared with known mistakes.
pub const SMALL_LENGTH: usize = 12;
/// The half lengths of the hard cases. They lie on both sides of where 8- and 16-bit counters
/// overflow.
const HALVES: [u64; 15] = [7, 8, 10, 15, 16, 25, 32, 50, 100, 129, 256, 501, 1000, 2500, 50_000];
/// Half lengths that get fresh cases, and how many each.
const FRESH: [(u64, usize); 8] =
    [(4, 40), (6, 40), (9, 40), (20, 40), (75, 20), (400, 10), (5000, 4), (20_000, 2)];

/// A tally, and what the code returned for it.
pub type CaseAnswer<'a> = (&'a Tally, bool);

/// The fixed cases are borrowed, as they are made once and are large.
pub struct Cases(Vec<Cow<'static, Tally>>);

impl Cases {
    /// All the cases of a Submit. `seed` decides the fresh ones.
    pub fn for_submit(seed: u32) -> Cases {
        let mut rng = Rng::new(seed.into());
        let mut cases: Vec<_> = Cases::fixed().iter().map(Cow::Borrowed).collect();
        for (half, count) in FRESH {
            let place = cases.partition_point(|case| case.as_str().len() as u64 <= 2 * half);
            for index in 0..count {
                // Half have a lean of 0, which makes them wins for the second clerk.
                let lean = if index % 2 == 0 { 0 } else { rng.pick(&[-18, -2, -1, 1, 2, 18]) };
                let position = random_position(half, lean, &mut rng);
                cases.insert(place, Cow::Owned(tally_with(position, half, &mut rng)));
            }
        }
        Cases(cases)
    }

    /// The cases that every Submit has, whatever its seed.
    pub fn fixed() -> &'static [Tally] {
        static FIXED: OnceLock<Vec<Tally>> = OnceLock::new();
        FIXED.get_or_init(make_fixed)
    }

    pub fn of(tallies: Vec<Tally>) -> Cases {
        Cases(tallies.into_iter().map(Cow::Owned).collect())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Tally> {
        self.0.iter().map(|case| &**case)
    }

    /// Whether `tally` is in a Submit only because of its seed.
    pub fn is_fresh(tally: &Tally) -> bool {
        !Cases::fixed().contains(tally)
    }

    /// One tally a line.
    pub fn text(&self) -> String {
        self.iter().map(Tally::as_str).collect::<Vec<_>>().join("\n")
    }
}

pub fn is_small(tally: &Tally) -> bool {
    tally.as_str().len() <= SMALL_LENGTH
}

/// What `sum_game` should return.
pub fn expected(tally: &Tally) -> bool {
    Position::of(tally).winner(Clerk::First) == Clerk::First
}

fn make_fixed() -> Vec<Tally> {
    let mut rng = Rng::new(0);
    let mut cases: Vec<Tally> = [2, 4].into_iter().flat_map(every_tally).collect();
    // The first again, to show up code that keeps something from one call to the next.
    cases.insert(2, cases[0].clone());
    for half in 3..=SMALL_LENGTH as u64 / 2 {
        for position in every_position(half) {
            // The second clerk's wins are rare, and code that misreads a tally nearly always
            // gets them wrong, so each comes in several arrangements.
            let copies = if position.lean().doubled == 0 { 6 } else { 1 };
            cases.extend((0..copies).map(|_| tally_with(position, half, &mut rng)));
            if position.lean().doubled == 0 {
                cases.extend(rearrangements(&cases[cases.len() - 1]));
            }
        }
    }
    for half in HALVES {
        for position in hard_positions(half, &mut rng) {
            cases.push(tally_with(position, half, &mut rng));
        }
    }
    cases
}

/// `tally` with its halves swapped, and with each half turned round. Neither changes the winner.
fn rearrangements(tally: &Tally) -> [Tally; 2] {
    let (left, right) = tally.as_str().split_at(tally.as_str().len() / 2);
    let turned = left.chars().rev().chain(right.chars().rev()).collect();
    [[right, left].concat(), turned].map(|text| text.parse().expect("the same characters"))
}

fn every_tally(length: u32) -> impl Iterator<Item = Tally> {
    (0..11_usize.pow(length)).filter_map(move |number| {
        let cell = |place| char::from(b"0123456789?"[number / 11_usize.pow(place) % 11]);
        (0..length).rev().map(cell).collect::<String>().parse().ok()
    })
}

fn every_position(half: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for left in 0..=half {
        for right in 0..=half {
            for balance in -9 * (half - right) as i64..=9 * (half - left) as i64 {
                positions.push(Position::new(left, right, balance));
            }
        }
    }
    positions
}

/// A position with this doubled lean. It has few enough marks that the digits could also make the
/// opposite balance.
fn random_position(half: u64, doubled_lean: i64, rng: &mut Rng) -> Position {
    let mut marks = ByHalf::from_fn(|_| rng.between(0, half as i64 / 2 - 1) as u64);
    marks.right += (marks.left + marks.right + doubled_lean.unsigned_abs()) % 2;
    leaning(marks, doubled_lean)
}

/// The positions that nearly right code gets wrong, and that chance would seldom give.
fn hard_positions(half: u64, rng: &mut Rng) -> Vec<Position> {
    let one_sided = ByHalf { left: 0, right: half - half % 2 };
    let second_wins = random_position(half, 0, rng);
    let mut positions = vec![
        Position::new(half, half, 0),
        Position::new(0, 0, 0),
        // The largest balance that marks can make up. Code that multiplies it by their number
        // overflows 32 bits.
        leaning(one_sided, 0),
        leaning(ByHalf { left: one_sided.right, right: 0 }, 0),
        leaning(one_sided, 2),
        Position { balance: -second_wins.balance, ..second_wins },
        second_wins,
        random_position(half, -1, rng),
        // A gap that overflows to 0: 256 does in 8 bits, and 65,536 in 16, or in 32 once squared.
        Position::new(
            0,
            0,
            [65_536, 256, 9].into_iter().find(|&gap| gap <= 9 * half as i64).unwrap_or(1),
        ),
    ];
    // The longest cases take most of the time, so they get only the shapes above.
    if 2 * half < PROBLEM_LENGTH as u64 {
        positions.extend([Position::new(0, 0, -1), Position::new(0, 0, 9 * half as i64)]);
        positions.push(Position::new(half, half - 1, -4));
        positions.extend([0, 0, 0, 1, 2, -2].map(|lean| random_position(half, lean, rng)));
    }
    positions
}
