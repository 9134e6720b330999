//! Drill questions, built so that counting the marks doesn't give the answer away.
//!
//! A seeded set must be the same in every release, so every roll of the dice here and in
//! `deal.rs` is part of the public interface. `tests/data/seeded-drills.txt` pins it.

use crate::practice::explain::{move_words, why_move, why_winner, winning_words};
use crate::practice::game::{Game, Placed, Seat};
use crate::solver::deal::{leaning, tally_with};
use crate::solver::dice::Dice;
use crate::solver::position::Clerk;
use crate::solver::tally::{ByHalf, Half, Tally};

pub const SET_SIZE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    NoMarks,
    OddMarks,
    Cancel,
    Nines,
    Direction,
    Replies,
}

impl Skill {
    pub const ALL: [Skill; 6] =
        [Self::NoMarks, Self::OddMarks, Self::Cancel, Self::Nines, Self::Direction, Self::Replies];

    /// Its name in saved progress.
    pub fn name(self) -> &'static str {
        ["no-marks", "odd-marks", "cancel", "nines", "direction", "replies"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["No marks", "Odd marks", "Marks that cancel", "Nines", "Direction", "Mid-game replies"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    WhoWins,
    /// One mark is left, and the second clerk must level the halves.
    Level,
    FindMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Winner(Clerk),
    Move(Placed),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub skill: Skill,
    pub kind: Kind,
    /// What is asked about. A question for the second clerk has the first clerk's move in it.
    pub game: Game,
}

impl Question {
    pub fn new(skill: Skill, dice: &mut Dice) -> Question {
        use Kind::{FindMove, Level, WhoWins};
        let kind = dice.pick(match skill {
            Skill::NoMarks => &[WhoWins],
            Skill::OddMarks => &[WhoWins, Level],
            Skill::Replies => &[FindMove, FindMove, Level],
            _ => &[WhoWins, WhoWins, WhoWins, FindMove],
        });
        let replying = kind == Level || skill == Skill::Replies;
        let (fewer, more) = dice.pick(match skill {
            _ if kind == Level => &[(1, 1), (0, 2)],
            Skill::NoMarks => &[(0, 0)],
            Skill::OddMarks => &[(0, 1), (1, 2), (0, 3)],
            Skill::Cancel => &[(1, 1), (2, 2), (3, 3)],
            Skill::Nines => &[(0, 2), (0, 2), (1, 3), (0, 4)],
            Skill::Direction => &[(0, 2), (0, 2), (1, 3)],
            Skill::Replies => &[(2, 2), (1, 3), (0, 4), (2, 4)],
        });
        let (left, right) = if dice.coin() { (fewer, more) } else { (more, fewer) };
        // What the spare marks add to the doubled lean.
        let spare = 9 * (left as i64 - right as i64);
        let near_miss = dice.pick(&[-4, -2, -2, 2, 2, 4]);
        let doubled_lean = match skill {
            _ if replying => 0,
            Skill::OddMarks => dice.pick(&[-9, -1, 1, 9]),
            _ if kind == FindMove => near_miss,
            _ if dice.coin() => 0,
            // The mirror image: the right gap, on the wrong side.
            Skill::Direction => 2 * spare,
            // Level digits, or nine for each mark, would look right to some.
            Skill::Nines => dice.pick(&[near_miss, near_miss, spare, -spare.clamp(-18, 18)]),
            _ => near_miss,
        };
        let position = leaning(ByHalf { left, right }, doubled_lean);
        // With less room, a mirror image would show by its half of noughts.
        let room = if skill == Skill::Direction { 2 } else { 1 };
        let tally = tally_with(position, more.max(2) + room, dice);
        let mut game =
            Game::new(tally, Seat::As(if replying { Clerk::Second } else { Clerk::First }));
        if replying {
            // Not the computer's own choice, which a later release may improve.
            let marks: Vec<usize> =
                Half::BOTH.iter().flat_map(|&half| game.open_marks(half)).collect();
            game.play(Placed { index: dice.pick(&marks), digit: dice.between(0, 9) as u8 });
        }
        Question { skill, kind, game }
    }

    /// The ten questions of a seeded link: each skill, and the four harder ones again.
    pub fn set(seed: &str) -> Vec<Question> {
        let mut dice = Dice::named(seed.trim());
        let mut skills = [&Skill::ALL[..], &Skill::ALL[2..]].concat();
        dice.shuffle(&mut skills);
        skills.into_iter().map(|skill| Question::new(skill, &mut dice)).collect()
    }

    /// The tally as it is shown.
    pub fn shown(&self) -> String {
        self.game.cells().iter().map(|cell| char::from(cell.0)).collect()
    }

    /// The tally before any move.
    pub fn tally(&self) -> &Tally {
        self.game.start()
    }

    pub fn prompt(&self) -> &'static str {
        match (self.kind, self.game.to_move()) {
            (Kind::WhoWins, _) => "Who wins? The first clerk moves first.",
            (Kind::Level, _) => "One mark is left. Level the halves.",
            (Kind::FindMove, Clerk::First) => "You are the first clerk. Find a winning move.",
            (Kind::FindMove, Clerk::Second) => "You are the second clerk. Find a winning move.",
        }
    }

    pub fn is_right(&self, answer: Answer) -> bool {
        let (position, clerk) = (self.game.position(), self.game.to_move());
        match answer {
            Answer::Winner(winner) => {
                self.kind == Kind::WhoWins && position.winner(clerk) == winner
            }
            Answer::Move(placed) => {
                self.kind != Kind::WhoWins
                    && self.game.is_open(placed.index)
                    && position.winning_moves(clerk).any(|play| play == self.game.as_move(placed))
            }
        }
    }

    /// Why `answer`, which must be a legal one, is right or wrong.
    pub fn reason(&self, answer: Answer) -> String {
        let Answer::Move(placed) = answer else { return why_winner(self.tally()) };
        let (position, clerk) = (self.game.position(), self.game.to_move());
        let play = self.game.as_move(placed);
        let (wrote, wins) = (move_words(play), winning_words(position, clerk));
        let others = if wins == wrote {
            "Nothing else wins".to_owned()
        } else {
            format!("What wins: {wins}")
        };
        format!("You wrote {wrote}. {} {others}.", why_move(position, clerk, play))
    }
}
