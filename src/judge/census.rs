//! The figures that "How this is checked" shows. They are written out so that the page needs no
//! cases, and a test holds them true.

/// Up to this length every position is tried, and answers are compared with known mistakes.
pub const SMALL_LENGTH: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    /// All the cases of a Submit: the sum of the next four.
    pub all: usize,
    /// Every tally of length 2 and 4.
    pub every_tally: usize,
    /// Every position of the other lengths up to [`SMALL_LENGTH`].
    pub every_position: usize,
    pub constructed: usize,
    pub fresh: usize,
    /// Among all but the fresh ones.
    pub second_wins: usize,
    /// The mistakes that can be named.
    pub mistakes: usize,
}

pub const CENSUS: Census = Census {
    all: 21_392,
    every_tally: 14_762,
    every_position: 6_172,
    constructed: 262,
    fresh: 196,
    second_wins: 1_373,
    mistakes: 17,
};
