//! Generates drill questions. They are built so that counting the marks doesn't reveal the answer.
//!
//! A teacher can share a `Set` of questions as a link that holds only an RNG seed, so a seed must
//! give the same questions in every release. Those questions use difficulty level 0. So at level 0,
//! the calls to the RNG here and in `deal.rs` must never change, not even their order.
//! `tests/data/seeded-drills.txt` records the questions of some seeds, and a test checks that they
//! stay the same.

use fair_tally::{ByHalf, Clerk, Half};

use super::{Question, QuestionKind, Skill, TOP_LEVEL};
use crate::deal::{leaning, tally_with};
use crate::game::{Game, Placed, Seat};
use crate::rng::Rng;

impl Question {
    /// Generates a question for a `Set`, which is a fixed list of questions made from a seed.
    pub fn new(skill: Skill, level: u64, rng: &mut Rng) -> Question {
        Question::of_kind(rng.pick(kinds(skill)), skill, level, rng)
    }

    /// Generates a question for the daily drill. `level` is the learner's level in `skill`. Above
    /// level 0, more of the questions ask for a move or for a choice between two tallies.
    pub fn daily(skill: Skill, level: u64, rng: &mut Rng) -> Question {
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
        match rng.pick(kinds) {
            WhichOfTwo => Question::which_of_two(skill, rng),
            kind => Question::of_kind(kind, skill, level, rng),
        }
    }

    /// Generates two tallies with the same number of marks in each half, of which the second clerk
    /// wins exactly one. Both tallies are short at every level, so that they fit on a phone
    /// together.
    fn which_of_two(skill: Skill, rng: &mut Rng) -> Question {
        let (fewer, more) = marks(skill, QuestionKind::WhichOfTwo, 0, rng);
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

    /// Generates a question of this `kind`. A higher `level` makes it harder: the tally is longer
    /// and has more marks, and any gap between the halves' totals tends to be smaller.
    fn of_kind(kind: QuestionKind, skill: Skill, level: u64, rng: &mut Rng) -> Question {
        let level = level.min(TOP_LEVEL);
        let is_reply = kind == QuestionKind::Equalise || skill == Skill::Replies;
        let (fewer, more) = marks(skill, kind, level, rng);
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
        let position = leaning(ByHalf { left, right }, doubled_lean);
        // `room` is the minimum number of digits in each half. `Direction` questions need two,
        // because their digit sums often differ by 9. If the half that is ahead had only one
        // digit, the other half would have to be all zeros, which would reveal the answer.
        let room = if skill == Skill::Direction { 2 } else { 1 };
        let tally = tally_with(position, more.max(2) + room + level.div_ceil(2), rng);
        let learner = if is_reply { Clerk::Second } else { Clerk::First };
        let mut game = Game::new(tally, Seat::As(learner));
        if is_reply {
            // Make the first clerk's opening move, which the learner must answer. This doesn't use
            // `Game::reply`, because that function may change between releases, and a seed must
            // always give the same question.
            let marks: Vec<usize> =
                Half::BOTH.iter().flat_map(|&half| game.open_marks(half)).collect();
            game.play(Placed { index: rng.pick(&marks), digit: rng.between(0, 9) as u8 });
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
    let extra = level / 2;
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
