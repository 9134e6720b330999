//! Kinds of tally, each with its words. They speak of what can be seen, and so give no rule away.

use crate::solver::position::{Clerk, Position};
use crate::solver::tally::{ByHalf, Half, Tally};
use crate::words::grouped;

/// What the classes ask about a tally, worked out once.
pub struct Facts<'a> {
    /// The right answer.
    pub first_wins: bool,
    text: &'a [u8],
    position: Position,
    marks: u64,
    /// The left marks less the right.
    spare: i64,
    /// A bit for each digit that a half has.
    digits: ByHalf<u16>,
}

impl Facts<'_> {
    pub fn of(tally: &Tally) -> Facts<'_> {
        let (text, position) = (tally.as_str().as_bytes(), Position::of(tally));
        let digits = ByHalf::from_fn(|half| {
            let digits = text[half.range(text.len())].iter().filter(|cell| cell.is_ascii_digit());
            digits.fold(0, |bits, digit| bits | 1 << (digit - b'0'))
        });
        let spare = position.marks.difference() as i64;
        let first_wins = position.winner(Clerk::First) == Clerk::First;
        Facts { first_wins, text, position, marks: position.marks_left(), spare, digits }
    }

    /// Whether changing one digit by 1 would let the second clerk win.
    fn is_near_miss(&self) -> bool {
        [(Half::Left, Half::Right), (Half::Right, Half::Left)].into_iter().any(|(up, down)| {
            // It takes a digit below 9 to raise in one half, or one above 0 to lower in the other.
            let can_shift = self.digits[up] & !(1 << 9) != 0 || self.digits[down] & !1 != 0;
            let shifted = Position { balance: self.position.balance + up.sign(), ..self.position };
            can_shift && shifted.winner(Clerk::First) == Clerk::Second
        })
    }

    fn can_end_level(&self) -> bool {
        let Position { marks, balance } = self.position;
        (-9 * marks.left as i64..=9 * marks.right as i64).contains(&balance)
    }
}

/// How hard a class is to take in. A plain one is preferred unless another says much more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// About a number, such as "the length is at least 100".
    Counted,
    /// About one character. A few wrong answers may share such a thing by chance.
    Incidental,
}

pub struct Class {
    pub words: String,
    pub kind: Kind,
    pub holds: Box<dyn Fn(&Facts) -> bool>,
}

struct Classes(Vec<Class>);

impl Classes {
    fn add(
        &mut self,
        kind: Kind,
        words: impl Into<String>,
        holds: impl Fn(&Facts) -> bool + 'static,
    ) {
        self.0.push(Class { words: words.into(), kind, holds: Box::new(holds) });
    }
}

type Test = fn(&Facts) -> bool;

const PLAIN: [(&str, Test); 16] = [
    ("there are no marks", |it| it.marks == 0),
    ("the digits are level", |it| it.position.balance == 0),
    ("the number of marks is odd", |it| it.marks % 2 == 1),
    ("one half has more marks", |it| it.spare != 0),
    ("the number of marks is even", |it| it.marks % 2 == 0),
    ("there is a mark", |it| it.marks > 0),
    ("the digits are not level", |it| it.position.balance != 0),
    ("the halves have equally many marks", |it| it.spare == 0),
    ("both halves have marks", |it| it.position.marks.left.min(it.position.marks.right) > 0),
    ("there are no digits", |it| it.marks == it.text.len() as u64),
    ("the half with more marks also has the larger sum", |it| it.spare * it.position.balance > 0),
    ("the half with more marks has the smaller sum", |it| it.spare * it.position.balance < 0),
    ("changing one digit by 1 would let the second clerk win", |it| it.is_near_miss()),
    ("whichever clerk moved first would win", |it| {
        Clerk::BOTH.into_iter().all(|clerk| it.position.winner(clerk) == clerk)
    }),
    ("the halves can still end level", |it| it.can_end_level()),
    ("the halves can never end level", |it| !it.can_end_level()),
];

/// The classes, plainest first. Those with a number take it from the `wrong` tallies.
pub fn classes(wrong: &[&Facts]) -> Vec<Class> {
    let mut all = Classes(Vec::new());
    for (words, holds) in PLAIN {
        all.add(Kind::Plain, words, holds);
    }
    for half in Half::BOTH {
        let (name, sign) = (half.name(), half.sign());
        all.add(Kind::Plain, format!("the {name} half has more marks"), move |it| {
            sign * it.spare > 0
        });
        all.add(Kind::Plain, format!("the {name} half has the larger sum"), move |it| {
            sign * it.position.balance > 0
        });
        all.add(Kind::Plain, format!("the {name} half has a mark"), move |it| {
            it.position.marks[half] > 0
        });
        all.add(Kind::Plain, format!("the {name} half has no marks"), move |it| {
            it.position.marks[half] == 0
        });
    }
    add_counted(&mut all, wrong);
    add_incidental(&mut all);
    all.0
}

/// A number that can be read off a tally.
struct Measure {
    words: &'static str,
    of: fn(&Facts) -> u64,
    /// Below this, "at least" is true of too many tallies to be worth saying.
    large: u64,
    /// Whether stating a smaller value would give the rule away.
    is_secret_when_small: bool,
}

const MEASURES: [Measure; 4] = [
    Measure {
        words: "the length is",
        of: |it| it.text.len() as u64,
        large: 6,
        is_secret_when_small: false,
    },
    Measure {
        words: "the number of marks is",
        of: |it| it.marks,
        large: 2,
        is_secret_when_small: false,
    },
    Measure {
        words: "the halves' numbers of marks differ by",
        of: |it| it.spare.unsigned_abs(),
        large: 3,
        is_secret_when_small: false,
    },
    // "The sums differ by 9", beside a number of marks, is the rule.
    Measure {
        words: "the sums differ by",
        of: |it| it.position.balance.unsigned_abs(),
        large: 100,
        is_secret_when_small: true,
    },
];

fn add_counted(all: &mut Classes, wrong: &[&Facts]) {
    for Measure { words, of, large, is_secret_when_small } in MEASURES {
        let least = wrong.iter().map(|it| of(it)).min().unwrap_or(0);
        let most = wrong.iter().map(|it| of(it)).max().unwrap_or(0);
        if is_secret_when_small && least < large {
            continue;
        }
        let (words, range) = if least == most {
            (format!("{words} {}", grouped(least)), least..=least)
        } else if least >= large {
            (format!("{words} at least {}", grouped(least)), least..=u64::MAX)
        } else {
            (format!("{words} at most {}", grouped(most)), 0..=most)
        };
        all.add(Kind::Counted, words, move |it| range.contains(&of(it)));
    }
    all.add(Kind::Counted, "a half's length is odd", |it| it.text.len() % 4 == 2);
    all.add(Kind::Counted, "a half's length is even", |it| it.text.len() % 4 == 0);
}

fn add_incidental(all: &mut Classes) {
    type Place = fn(usize) -> usize;
    let places: [(&str, Place); 4] = [
        ("the first character", |_| 0),
        ("the last character", |length| length - 1),
        ("the left half's last character", |length| length / 2 - 1),
        ("the right half's first character", |length| length / 2),
    ];
    for (name, place) in places {
        let cell = move |it: &Facts| it.text[place(it.text.len())];
        all.add(Kind::Incidental, format!("{name} is a mark"), move |it| cell(it) == b'?');
        all.add(Kind::Incidental, format!("{name} is a digit"), move |it| cell(it) != b'?');
        all.add(Kind::Incidental, format!("{name} is 0"), move |it| cell(it) == b'0');
        all.add(Kind::Incidental, format!("{name} is not 0"), move |it| cell(it) != b'0');
    }
    for digit in 0..10 {
        all.add(Kind::Incidental, format!("the digit {digit} appears"), move |it| {
            (it.digits.left | it.digits.right) >> digit & 1 == 1
        });
    }
}
