//! A variant of the game that has no marks, and has any integers (weights) in place of digits.

use std::fmt;

use fair_tally::{ByHalf, Clerk, Half};

/// A list of weights. Its first half is one pile, and its second half is the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    list: Vec<i64>,
    totals: ByHalf<i128>,
}

impl Weights {
    /// Returns `None` if `list` is empty or has an odd length.
    pub fn new(list: Vec<i64>) -> Option<Weights> {
        let total = |half: Half| list[half.range(list.len())].iter().map(|&w| i128::from(w)).sum();
        let totals = ByHalf::from_fn(total);
        (!list.is_empty() && list.len().is_multiple_of(2)).then_some(Weights { list, totals })
    }

    pub fn pile(&self, half: Half) -> &[i64] {
        &self.list[half.range(self.list.len())]
    }

    pub fn totals(&self) -> ByHalf<i128> {
        self.totals
    }

    pub fn winner(&self) -> Clerk {
        if self.totals.left == self.totals.right { Clerk::Second } else { Clerk::First }
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // If every weight is a single digit, write it with a sign, as in `[+1, +2]`. Without the
        // signs, our parser would read `[1, 2]` as the tally `12`.
        let sign = if self.list.iter().all(|weight| (0..10).contains(weight)) { "+" } else { "" };
        for (index, weight) in self.list.iter().enumerate() {
            write!(f, "{}{sign}{weight}", if index == 0 { "[" } else { ", " })?;
        }
        f.write_str("]")
    }
}
