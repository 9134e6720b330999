//! Drill questions: what they ask, and which answers are right.

mod dealing;
mod set;
mod skill;

use serde::{Deserialize, Serialize};

pub use set::{SET_SIZE, Set, Source};
pub use skill::{Skill, TOP_LEVEL};

use super::explain::{Rule, move_words, why_move, why_winner, winning_words};
use super::game::{Game, Placed, Seat};
use crate::solver::position::Clerk;
use crate::solver::tally::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    WhoWins,
    /// One mark is left, and the second clerk must level the halves.
    Level,
    FindMove,
    /// Which of two tallies the second clerk wins.
    WhichOfTwo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Winner(Clerk),
    Move(Placed),
    /// A place in the question's pair.
    OneOfTwo(usize),
}

impl Answer {
    /// As it is saved: a clerk's name, or `index:digit`. No set asks for one of two.
    pub fn word(self) -> String {
        match self {
            Answer::Winner(clerk) => clerk.name().to_owned(),
            Answer::Move(placed) => placed.word(),
            Answer::OneOfTwo(place) => place.to_string(),
        }
    }

    pub fn from_word(word: &str) -> Option<Answer> {
        let clerk = Clerk::BOTH.into_iter().find(|clerk| clerk.name() == word);
        clerk.map(Answer::Winner).or_else(|| Placed::from_word(word).map(Answer::Move))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// None for a tally that a teacher chose.
    pub skill: Option<Skill>,
    pub kind: Kind,
    /// What is asked about. A question for the second clerk has the first clerk's move in it.
    pub game: Game,
    /// The two tallies to choose between. One of them is the game's.
    pub pair: Option<[Tally; 2]>,
}

impl Question {
    pub fn who_wins(tally: Tally) -> Question {
        let game = Game::new(tally, Seat::As(Clerk::First));
        Question { skill: None, kind: Kind::WhoWins, game, pair: None }
    }

    pub fn prompt(&self) -> &'static str {
        match (self.kind, self.game.to_move()) {
            (Kind::WhoWins, _) => "Who wins, from the start?",
            (Kind::WhichOfTwo, _) => "Which one does the second clerk win?",
            (Kind::Level, _) => "One mark is left. Level the halves.",
            (Kind::FindMove, Clerk::First) => "You are the first clerk. Find a winning move.",
            (Kind::FindMove, Clerk::Second) => "You are the second clerk. Find a winning move.",
        }
    }

    pub fn wants_a_move(&self) -> bool {
        matches!(self.kind, Kind::Level | Kind::FindMove)
    }

    fn one_of_two(&self, place: usize) -> Option<&Tally> {
        self.pair.as_ref()?.get(place)
    }

    /// Whether `answer` is of the kind that is asked for, and legal.
    pub fn takes(&self, answer: Answer) -> bool {
        match answer {
            Answer::Winner(_) => self.kind == Kind::WhoWins,
            Answer::Move(placed) => self.wants_a_move() && self.game.is_legal(placed),
            Answer::OneOfTwo(place) => self.one_of_two(place).is_some(),
        }
    }

    pub fn is_right(&self, answer: Answer) -> bool {
        self.takes(answer)
            && match answer {
                Answer::Winner(winner) => self.game.position().winner(Clerk::First) == winner,
                Answer::Move(placed) => self.game.keeps_the_win(placed),
                Answer::OneOfTwo(place) => self.one_of_two(place) == Some(self.game.start()),
            }
    }

    /// `first clerk`, or `7 in the left half`.
    pub fn answer_words(&self, answer: Answer) -> String {
        match answer {
            Answer::Winner(clerk) => format!("{} clerk", clerk.name()),
            Answer::Move(placed) => move_words(self.game.as_move(placed)),
            Answer::OneOfTwo(place) => {
                self.one_of_two(place).map(Tally::to_string).unwrap_or_default()
            }
        }
    }

    /// Every right answer, in words.
    pub fn right_words(&self) -> String {
        let (position, clerk) = (self.game.position(), self.game.to_move());
        match self.kind {
            Kind::WhoWins => self.answer_words(Answer::Winner(position.winner(clerk))),
            Kind::Level | Kind::FindMove => winning_words(position, clerk),
            Kind::WhichOfTwo => self.game.text(),
        }
    }

    /// Why `answer`, which the question must take, is right or wrong.
    pub fn reason(&self, answer: Answer, rule: Rule) -> String {
        let placed = match answer {
            Answer::Move(placed) => placed,
            Answer::Winner(_) => return why_winner(self.game.start(), rule),
            Answer::OneOfTwo(place) => {
                let chosen = self.one_of_two(place).unwrap_or(self.game.start());
                return format!("You chose {chosen}. {}", why_winner(chosen, rule));
            }
        };
        let why =
            why_move(self.game.counts(), self.game.to_move(), self.game.as_move(placed), rule);
        let wrote = format!("You wrote {}. {why}", self.answer_words(answer));
        if self.is_right(answer) {
            wrote
        } else {
            let is_reply = self.kind == Kind::FindMove && self.game.to_move() == Clerk::Second;
            let trick = if is_reply && rule == Rule::Known {
                " Copy its digit across, or make 9 with it."
            } else {
                ""
            };
            format!("{wrote} What wins: {}.{trick}", self.right_words())
        }
    }
}
