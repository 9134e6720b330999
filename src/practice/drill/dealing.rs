//! Deals questions, built so that counting the marks doesn't give the answer away.
//!
//! Seeded sets are dealt at level 0, and must be the same in every release. So at that level every
//! roll of the rng, here and in `solver/deal.rs`, is fixed. `tests/data/seeded-drills.txt` pins it.

use super::{Kind, Question, Skill, TOP_LEVEL};
use crate::practice::game::{Game, Placed, Seat};
use crate::solver::deal::{leaning, tally_with};
use crate::solver::position::Clerk;
use crate::solver::rng::Rng;
use crate::solver::tally::{ByHalf, Half};

impl Question {
    /// A question of the kinds that seeded sets ask.
    pub fn new(skill: Skill, level: u64, rng: &mut Rng) -> Question {
        Question::of_kind(rng.pick(kinds(skill)), skill, level, rng)
    }

    /// Once a skill has been got right, it asks more for moves and comparisons than for sums.
    pub fn daily(skill: Skill, level: u64, rng: &mut Rng) -> Question {
        use Kind::{FindMove, Level, WhichOfTwo, WhoWins};
        let kinds = match skill {
            _ if level == 0 => kinds(skill),
            Skill::NoMarks => &[WhoWins, WhichOfTwo],
            Skill::Cancel | Skill::Nines | Skill::Direction => {
                &[WhoWins, WhichOfTwo, FindMove, FindMove]
            }
            Skill::OddMarks => &[WhoWins, Level, Level, Level],
            Skill::Replies => kinds(skill),
        };
        match rng.pick(kinds) {
            WhichOfTwo => Question::which_of_two(skill, rng),
            kind => Question::of_kind(kind, skill, level, rng),
        }
    }

    /// Both have the same marks in each half. They are short at any level, so that both fit a phone.
    fn which_of_two(skill: Skill, rng: &mut Rng) -> Question {
        let (fewer, more) = marks(skill, Kind::WhichOfTwo, 0, rng);
        let (left, right) = if rng.coin() { (fewer, more) } else { (more, fewer) };
        let mirrored = 18 * (left as i64 - right as i64);
        let miss = if skill == Skill::Direction { mirrored } else { rng.pick(&[-2, 2]) };
        let mut pair = [0, miss].map(|doubled_lean| {
            tally_with(leaning(ByHalf { left, right }, doubled_lean), more.max(2) + 2, rng)
        });
        let game = Game::new(pair[0].clone(), Seat::As(Clerk::Second));
        rng.shuffle(&mut pair);
        Question { skill: Some(skill), kind: Kind::WhichOfTwo, game, pair: Some(pair) }
    }

    /// Higher levels have longer tallies, more spare marks and nearer misses.
    fn of_kind(kind: Kind, skill: Skill, level: u64, rng: &mut Rng) -> Question {
        let level = level.min(TOP_LEVEL);
        let is_reply = kind == Kind::Level || skill == Skill::Replies;
        let (fewer, more) = marks(skill, kind, level, rng);
        let (left, right) = if rng.coin() { (fewer, more) } else { (more, fewer) };
        // What the spare marks add to the doubled lean.
        let spare = 9 * (left as i64 - right as i64);
        let near_miss = rng.pick(if level < 3 { &[-4, -2, -2, 2, 2, 4] } else { &[-2, 2] });
        let doubled_lean = match skill {
            _ if is_reply => 0,
            Skill::OddMarks => rng.pick(if level < 3 { &[-9, -1, 1, 9] } else { &[-1, 1] }),
            _ if kind == Kind::FindMove => near_miss,
            _ if rng.coin() => 0,
            // The mirror image: the right gap, on the wrong side.
            Skill::Direction => 2 * spare,
            // Level digits, or nine for each mark, would look right to some.
            Skill::Nines if level < 4 => {
                rng.pick(&[near_miss, near_miss, spare, -spare.clamp(-18, 18)])
            }
            Skill::Nines | Skill::NoMarks | Skill::Cancel | Skill::Replies => near_miss,
        };
        let position = leaning(ByHalf { left, right }, doubled_lean);
        // With less room, a mirror image would show by its half of noughts.
        let room = if skill == Skill::Direction { 2 } else { 1 };
        let tally = tally_with(position, more.max(2) + room + level.div_ceil(2), rng);
        let learner = if is_reply { Clerk::Second } else { Clerk::First };
        let mut game = Game::new(tally, Seat::As(learner));
        if is_reply {
            // Not the computer's own choice, which a later release may improve.
            let marks: Vec<usize> =
                Half::BOTH.iter().flat_map(|&half| game.open_marks(half)).collect();
            game.play(Placed { index: rng.pick(&marks), digit: rng.between(0, 9) as u8 });
        }
        Question { skill: Some(skill), kind, game, pair: None }
    }
}

fn kinds(skill: Skill) -> &'static [Kind] {
    use Kind::{FindMove, Level, WhoWins};
    match skill {
        Skill::NoMarks => &[WhoWins],
        Skill::OddMarks => &[WhoWins, Level],
        Skill::Replies => &[FindMove, FindMove, Level],
        Skill::Cancel | Skill::Nines | Skill::Direction => &[WhoWins, WhoWins, WhoWins, FindMove],
    }
}

/// The marks of the half that has fewer, and of the other.
fn marks(skill: Skill, kind: Kind, level: u64, rng: &mut Rng) -> (u64, u64) {
    let extra = level / 2;
    let (choices, to_fewer, to_more): (&[(u64, u64)], _, _) = match skill {
        _ if kind == Kind::Level => (&[(1, 1), (0, 2)], 0, 0),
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
