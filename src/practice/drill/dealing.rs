//! Generates drill questions. They are built so that counting the marks doesn't reveal the answer.
//!
//! A teacher can share a `Set` of questions as a link that holds only an RNG seed, so a seed must
//! give the same questions in every release. Those questions use difficulty level 0. So at level 0,
//! the calls to the RNG here and in `deal.rs` must never change, not even their order.
//! `tests/data/seeded-drills.txt` records the questions of some seeds, and a test checks that they
//! stay the same.

use fair_tally::{ByHalf, Clerk, Half, Position};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{Question, QuestionKind, Skill, TOP_LEVEL, traps};
use crate::deal::{leaning, leaning_under, tally_under, tally_with};
use crate::explain::Rule;
use crate::game::{Game, Placed, Seat};
use crate::rng::Rng;
use crate::rules::GameRules;

/// No question has more marks than this in one half.
const MOST_MARKS: u64 = 8;

/// What a question asks, apart from its digits. A missed question comes back with the same shape.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple,
)]
pub struct Shape {
    pub kind: QuestionKind,
    /// How many marks each half has. The smaller number comes first.
    pub marks: (u64, u64),
    pub rules: GameRules,
}

impl Shape {
    fn choose(kind: QuestionKind, skill: Skill, level: u64, rng: &mut Rng) -> Shape {
        Shape { kind, marks: marks(skill, kind, level, rng), rules: GameRules::STANDARD }
    }

    /// Chooses a shape with changed rules. The new rule is the difficulty, so the tally is short.
    fn with_changed_rules(kind: QuestionKind, skill: Skill, rng: &mut Rng) -> Shape {
        let kind = if kind == QuestionKind::WhichOfTwo { QuestionKind::WhoWins } else { kind };
        let mut shape = Shape::choose(kind, skill, 0, rng);
        if kind == QuestionKind::WhoWins && rng.coin() {
            // A second clerk who starts can win only with an odd number of marks. So add a mark half
            // of the time, to ask about both odd and even numbers.
            shape.rules = GameRules::SECOND_STARTS;
            shape.marks.1 += rng.pick(&[0, 1]);
        } else {
            shape.rules = GameRules::digits_up_to(rng.between(4, 8) as u8);
        }
        shape
    }

    /// Whether a question can have this shape. A shape from a damaged file may be impossible.
    pub fn is_valid(self) -> bool {
        let (fewer, more) = self.marks;
        let is_playable = match self.kind {
            QuestionKind::WhoWins | QuestionKind::WhichOfTwo => true,
            QuestionKind::Equalise | QuestionKind::FindMove => more > 0,
        };
        self.rules.is_valid() && fewer <= more && more <= MOST_MARKS && is_playable
    }
}

impl Question {
    /// Generates a question for a `Set`, which is a fixed list of questions made from a seed.
    pub fn new(skill: Skill, level: u64, rng: &mut Rng) -> Question {
        let level = level.min(TOP_LEVEL);
        let shape = Shape::choose(rng.pick(kinds(skill)), skill, level, rng);
        Question::of_shape(shape, skill, level, rng)
    }

    /// Generates a question for the daily drill. `level` is the learner's level in `skill`. Above
    /// level 0, more of the questions ask for a move or for a choice between two tallies. If the
    /// learner also knows the rule, half of those questions have changed rules.
    pub fn daily(skill: Skill, level: u64, rule: Rule, rng: &mut Rng) -> Question {
        use QuestionKind::{Equalise, FindMove, WhichOfTwo, WhoWins};
        let kinds = match skill {
            _ if level == 0 => kinds(skill),
            Skill::NoMarks => &[WhoWins, WhichOfTwo],
            Skill::Cancel | Skill::Nines | Skill::Direction => {
                &[WhoWins, WhichOfTwo, FindMove, FindMove]
            }
            Skill::OddMarks => &[WhoWins, Equalise, Equalise, Equalise],
            Skill::Replies => kinds(skill),
        };
        let kind = rng.pick(kinds);
        let changes_rules = rule == Rule::Known && level > 0 && rng.coin();
        // A tally with no marks is too easy for a learner who knows the rule. So they add up totals
        // that have marks in them.
        let marks_like =
            if (skill, rule) == (Skill::NoMarks, Rule::Known) { Skill::Nines } else { skill };
        let (shape, level) = if changes_rules {
            (Shape::with_changed_rules(kind, marks_like, rng), 0)
        } else {
            (Shape::choose(kind, marks_like, level, rng), level)
        };
        Question::of_shape(shape, skill, level, rng)
    }

    pub fn shape(&self) -> Shape {
        let ByHalf { left, right } = Position::of(self.game.start()).marks;
        Shape {
            kind: self.kind,
            marks: (left.min(right), left.max(right)),
            rules: self.game.rules(),
        }
    }

    /// Generates two tallies with the same number of marks in each half, of which the second clerk
    /// wins exactly one. Both tallies are short at every level, so that they fit on a phone
    /// together.
    fn which_of_two((fewer, more): (u64, u64), skill: Skill, rng: &mut Rng) -> Question {
        let (left, right) = if rng.coin() { (fewer, more) } else { (more, fewer) };
        let mirrored = 18 * (left as i64 - right as i64);
        let miss = if skill == Skill::Direction { mirrored } else { rng.pick(&[-2, 2]) };
        let mut pair = [0, miss].map(|doubled_lean| {
            tally_with(leaning(ByHalf { left, right }, doubled_lean), more.max(2) + 2, rng)
        });
        let game = Game::new(pair[0].clone(), Seat::As(Clerk::Second));
        rng.shuffle(&mut pair);
        Question { skill: Some(skill), kind: QuestionKind::WhichOfTwo, game, pair: Some(pair) }
    }

    /// Generates a question of this `shape`. A higher `level` makes it harder: the tally is longer,
    /// and any gap between the halves' totals tends to be smaller.
    pub fn of_shape(shape: Shape, skill: Skill, level: u64, rng: &mut Rng) -> Question {
        let Shape { kind, marks: (fewer, more), rules } = shape;
        if kind == QuestionKind::WhichOfTwo {
            return Question::which_of_two(shape.marks, skill, rng);
        }
        let is_reply = kind == QuestionKind::Equalise
            || (skill, kind) == (Skill::Replies, QuestionKind::FindMove);
        let (left, right) = if rng.coin() { (fewer, more) } else { (more, fewer) };
        // The lean is the left total minus the right total, with each mark as 4½, and we keep it
        // doubled. `from_marks` is the part of that doubled lean that comes from the marks.
        let from_marks = 9 * (left as i64 - right as i64);
        let near_miss = rng.pick(if level < 3 { &[-4, -2, -2, 2, 2, 4] } else { &[-2, 2] });
        let doubled_lean = match skill {
            _ if is_reply => 0,
            Skill::OddMarks => rng.pick(if level < 3 { &[-9, -1, 1, 9] } else { &[-1, 1] }),
            _ if kind == QuestionKind::FindMove => near_miss,
            _ if rng.coin() => 0,
            // This is a trap. The digit sums differ by exactly what the extra marks are worth, but
            // the half with the extra marks is ahead, not behind. An example is `000??9`.
            Skill::Direction => 2 * from_marks,
            // The last two choices are traps. `from_marks` makes the digit sums equal, which fools
            // a learner who ignores the marks. When one half has two extra marks, `-from_marks`
            // makes the digit sums differ by 18, which fools a learner who counts each mark as 9.
            Skill::Nines if level < 4 => {
                rng.pick(&[near_miss, near_miss, from_marks, -from_marks.clamp(-18, 18)])
            }
            Skill::Nines | Skill::NoMarks | Skill::Cancel | Skill::Replies => near_miss,
        };
        let marks = ByHalf { left, right };
        let position = if kind == QuestionKind::WhoWins && !rules.is_standard() {
            traps::position_for(rules, marks, rng.pick(&Clerk::BOTH), rng)
                .or_else(|| traps::position_for(rules, marks, Clerk::First, rng))
                .unwrap_or_default()
        } else {
            leaning_under(rules, marks, doubled_lean)
        };
        // `room` is the minimum number of digits in each half. `Direction` questions need two,
        // because their digit sums often differ by 9. If the half that is ahead had only one
        // digit, the other half would have to be all zeros, which would reveal the answer.
        let room = if skill == Skill::Direction { 2 } else { 1 };
        let tally = tally_under(rules, position, more.max(2) + room + level.div_ceil(2), rng);
        let learner = if is_reply { Clerk::Second } else { Clerk::First };
        let mut game = Game::under(rules, tally, Seat::As(learner));
        if is_reply {
            // Make the first clerk's opening move, which the learner must answer. This doesn't use
            // `Game::reply`, because that function may change between releases, and a seed must
            // always give the same question.
            let marks: Vec<usize> =
                Half::BOTH.iter().flat_map(|&half| game.open_marks(half)).collect();
            let index = rng.pick(&marks);
            game.play(Placed { index, digit: rng.between(0, rules.top_digit.into()) as u8 });
        }
        Question { skill: Some(skill), kind, game, pair: None }
    }
}

fn kinds(skill: Skill) -> &'static [QuestionKind] {
    use QuestionKind::{Equalise, FindMove, WhoWins};
    match skill {
        Skill::NoMarks => &[WhoWins],
        Skill::OddMarks => &[WhoWins, Equalise],
        Skill::Replies => &[FindMove, FindMove, Equalise],
        Skill::Cancel | Skill::Nines | Skill::Direction => &[WhoWins, WhoWins, WhoWins, FindMove],
    }
}

/// Chooses how many marks each half has. The smaller number comes first.
fn marks(skill: Skill, kind: QuestionKind, level: u64, rng: &mut Rng) -> (u64, u64) {
    let extra = if kind == QuestionKind::WhichOfTwo { 0 } else { level / 2 };
    let (choices, to_fewer, to_more): (&[(u64, u64)], _, _) = match skill {
        _ if kind == QuestionKind::Equalise => (&[(1, 1), (0, 2)], 0, 0),
        Skill::NoMarks => (&[(0, 0)], 0, 0),
        Skill::OddMarks => (&[(0, 1), (1, 2), (0, 3)], 0, 2 * extra),
        Skill::Cancel => (&[(1, 1), (2, 2), (3, 3)], extra, extra),
        Skill::Nines => (&[(0, 2), (0, 2), (1, 3), (0, 4)], 0, 2 * extra),
        Skill::Direction => (&[(0, 2), (0, 2), (1, 3)], 0, 2 * extra),
        Skill::Replies => (&[(2, 2), (1, 3), (0, 4), (2, 4)], 0, 2 * extra),
    };
    let (fewer, more) = rng.pick(choices);
    (fewer + to_fewer, more + to_more)
}
