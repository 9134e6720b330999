//! The test cases, ordered shortest first. Short tallies are covered exhaustively, and long ones
//! are constructed to catch particular bugs.
//!
//! For Java, C++ and Rust, the learner downloads a test program and pastes its output into the
//! page. That output includes a hash of the cases. So after any change to the cases, the page
//! refuses the output of programs that learners have already downloaded.

use std::borrow::Cow;
use std::sync::OnceLock;

use fair_tally::{ByHalf, Clerk, Position, Tally};
use fair_tally_practice::deal::{leaning, tally_with};
use fair_tally_practice::rng::Rng;
use fair_tally_reading::PROBLEM_LENGTH;

/// Tallies up to this length are called small. The cases cover every position that a small tally
/// can have. The code's answers to the small cases are also compared with `KNOWN_MISTAKES`.
pub const SMALL_LENGTH: usize = 12;
/// Long tallies are built from `hard_positions`, once for each of these half-lengths. Some of the
/// lengths are just below or just above the point where an 8-bit or 16-bit counter overflows.
const HALVES: [u64; 15] = [7, 8, 10, 15, 16, 25, 32, 50, 100, 129, 256, 501, 1000, 2500, 50_000];
/// Besides the fixed cases, each Submit has "fresh" cases, which are generated at random from its
/// seed. Each pair here is the length of one half of a tally, and how many fresh cases to generate
/// with that length.
const FRESH: [(u64, usize); 8] =
    [(4, 40), (6, 40), (9, 40), (20, 40), (75, 20), (400, 10), (5000, 4), (20_000, 2)];

/// A tally, and what the learner's code returned for it.
pub type CaseAnswer<'a> = (&'a Tally, bool);

/// A list of test cases. The fixed cases are large, so they are built once and borrowed.
pub struct Cases(Vec<Cow<'static, Tally>>);

impl Cases {
    /// Returns all the cases for a Submit: the fixed cases, and random ones generated from `seed`.
    pub fn for_submit(seed: u32) -> Cases {
        let mut rng = Rng::new(seed.into());
        let mut cases: Vec<_> = Cases::fixed().iter().map(Cow::Borrowed).collect();
        for (half, count) in FRESH {
            let place = cases.partition_point(|case| case.as_str().len() as u64 <= 2 * half);
            for index in 0..count {
                // Give half of the cases a lean of 0, so that the second clerk wins them.
                let lean = if index % 2 == 0 { 0 } else { rng.pick(&[-18, -2, -1, 1, 2, 18]) };
                let position = random_position(half, lean, &mut rng);
                cases.insert(place, Cow::Owned(tally_with(position, half, &mut rng)));
            }
        }
        Cases(cases)
    }

    /// Returns the cases that every Submit has, whatever its seed.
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

    /// Whether `tally`, which is one of a Submit's cases, was generated from the seed.
    pub fn is_fresh(tally: &Tally) -> bool {
        !Cases::fixed().contains(tally)
    }

    /// Returns the cases as text, with one tally on each line.
    pub fn text(&self) -> String {
        self.iter().map(Tally::as_str).collect::<Vec<_>>().join("\n")
    }
}

pub fn is_small(tally: &Tally) -> bool {
    tally.as_str().len() <= SMALL_LENGTH
}

/// Returns the correct answer for `tally`: whether the first clerk wins.
pub fn expected(tally: &Tally) -> bool {
    Position::of(tally).winner(Clerk::First) == Clerk::First
}

fn make_fixed() -> Vec<Tally> {
    let mut rng = Rng::new(0);
    let mut cases: Vec<Tally> = [2, 4].into_iter().flat_map(every_tally).collect();
    // Repeat the first case, to detect code that keeps state from one call to the next.
    cases.insert(2, cases[0].clone());
    for half in 3..=SMALL_LENGTH as u64 / 2 {
        for position in every_position(half) {
            // Test each position that the second clerk wins with several different tallies. Code
            // that misreads a tally nearly always concludes that the first clerk wins, so only
            // these rare positions expose such a bug.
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

/// Returns `tally` with its halves swapped, and `tally` with each half reversed. Neither change
/// affects the winner.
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

/// Returns a random position whose lean is `doubled_lean / 2`, for a tally with `half` characters
/// in each half. At most 50% of a half's characters are marks, which leaves enough digits that the
/// position is still possible if a caller negates its balance.
fn random_position(half: u64, doubled_lean: i64, rng: &mut Rng) -> Position {
    let mut marks = ByHalf::from_fn(|_| rng.between(0, half as i64 / 2 - 1) as u64);
    marks.right += (marks.left + marks.right + doubled_lean.unsigned_abs()) % 2;
    leaning(marks, doubled_lean)
}

/// Returns positions that almost-correct code gets wrong, and that random sampling would rarely
/// find.
fn hard_positions(half: u64, rng: &mut Rng) -> Vec<Position> {
    let one_sided = ByHalf { left: 0, right: half - half % 2 };
    let second_wins = random_position(half, 0, rng);
    let mut positions = vec![
        Position::new(half, half, 0),
        Position::new(0, 0, 0),
        // The next three positions have all their marks in one half, and so about the largest
        // balance that marks can cancel. Code that multiplies the balance by the number of marks
        // overflows 32 bits on them.
        leaning(one_sided, 0),
        leaning(ByHalf { left: one_sided.right, right: 0 }, 0),
        leaning(one_sided, 2),
        Position { balance: -second_wins.balance, ..second_wins },
        second_wins,
        random_position(half, -1, rng),
        // This position has no marks, and a balance that wraps to 0 in a small integer type, if the
        // tally is long enough for such a balance. 256 wraps to 0 in 8 bits, and 65,536 in 16 bits.
        // The square of 65,536 wraps to 0 in 32 bits.
        Position::new(
            0,
            0,
            [65_536, 256, 9].into_iter().find(|&gap| gap <= 9 * half as i64).unwrap_or(1),
        ),
    ];
    // Add more positions, except at the maximum length, where each case is slow to run.
    if 2 * half < PROBLEM_LENGTH as u64 {
        positions.extend([Position::new(0, 0, -1), Position::new(0, 0, 9 * half as i64)]);
        positions.push(Position::new(half, half - 1, -4));
        positions.extend([0, 0, 0, 1, 2, -2].map(|lean| random_position(half, lean, rng)));
    }
    positions
}
