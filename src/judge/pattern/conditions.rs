//! The conditions that can complete the hint "Your code is wrong only when…", such as "the number
//! of marks is odd". They describe only what anyone can see in a tally, so none of them gives away
//! the rule for who wins.

use fair_tally::{Clerk, Half, Position, Tally};

/// The properties of one tally that the conditions test.
pub struct Features<'a> {
    text: &'a [u8],
    position: Position,
    /// The number of marks in the whole tally.
    marks: u64,
    /// The number of left marks minus the number of right marks.
    extra_on_left: i64,
    balance: i64,
}

impl Features<'_> {
    pub fn of(tally: &Tally) -> Features<'_> {
        let position = Position::of(tally);
        Features {
            text: tally.as_str().as_bytes(),
            position,
            marks: position.marks_left(),
            extra_on_left: position.marks.difference() as i64,
            balance: position.balance,
        }
    }

    /// Whether changing one digit by 1 would let the second clerk win.
    fn is_near_miss(&self) -> bool {
        let cells = |half: Half| self.text[half.range(self.text.len())].iter();
        Half::BOTH.into_iter().any(|half| {
            // `half` gains 1 on the other half if we raise one of its digits, or lower one of the
            // other half's digits.
            let can_raise = cells(half).any(|cell| (b'0'..=b'8').contains(cell));
            let can_lower = cells(half.other()).any(|cell| (b'1'..=b'9').contains(cell));
            let shifted = Position { balance: self.balance + half.sign(), ..self.position };
            (can_raise || can_lower) && shifted.winner(Clerk::First) == Clerk::Second
        })
    }

    fn can_end_equal(&self) -> bool {
        let marks = self.position.marks;
        (-9 * marks.left as i64..=9 * marks.right as i64).contains(&self.balance)
    }
}

/// The words that complete "Your code is wrong only when…", and the test that they describe.
pub type Condition = (&'static str, fn(&Features) -> bool);

/// If two conditions describe the failing cases equally well, the earlier one is shown. So the
/// simplest conditions come first.
pub const CONDITIONS: &[Condition] = &[
    ("the tally has no marks", |it| it.marks == 0),
    ("the digits of the two halves have equal sums", |it| it.balance == 0),
    ("the number of marks is odd", |it| it.marks % 2 == 1),
    ("one half has more marks than the other", |it| it.extra_on_left != 0),
    ("the number of marks is even", |it| it.marks % 2 == 0),
    ("the tally has a mark", |it| it.marks > 0),
    ("the digits of the two halves have different sums", |it| it.balance != 0),
    ("the two halves have the same number of marks", |it| it.extra_on_left == 0),
    ("both halves have marks", |it| it.position.marks.left.min(it.position.marks.right) > 0),
    ("the tally has no digits", |it| it.marks == it.text.len() as u64),
    ("the tally has at least 2 marks", |it| it.marks >= 2),
    ("the tally has at least 4 marks", |it| it.marks >= 4),
    ("one half has at least 2 more marks than the other", |it| it.extra_on_left.abs() >= 2),
    ("one half has at least 3 more marks than the other", |it| it.extra_on_left.abs() >= 3),
    ("the half with more marks also has the larger sum of digits", |it| {
        it.extra_on_left * it.balance > 0
    }),
    ("the half with more marks has the smaller sum of digits", |it| {
        it.extra_on_left * it.balance < 0
    }),
    ("changing one digit by 1 would let the second clerk win", |it| it.is_near_miss()),
    ("the two sums can still become equal", |it| it.can_end_equal()),
    ("the two sums can never become equal", |it| !it.can_end_equal()),
    ("the length of a half is odd", |it| it.text.len() % 4 == 2),
    ("the length of a half is even", |it| it.text.len() % 4 == 0),
];
