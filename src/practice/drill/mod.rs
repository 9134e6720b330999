//! Drill questions: what they ask, and which answers are correct.

mod dealing;
mod set;
mod skill;
mod traps;
mod what_if;

use fair_tally::{Clerk, Tally};
use serde::{Deserialize, Serialize};

pub use dealing::Shape;
pub use set::{SET_SIZE, Set, Source};
pub use skill::{Skill, TOP_LEVEL};
pub use what_if::{WHAT_IF_SIZE, what_if_questions};

use super::explain::{Rule, move_words, reply_limit, why_move, why_winner, winning_words};
use super::game::{Game, Placed, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum QuestionKind {
    WhoWins,
    /// One mark is left, and the second clerk must make the sums equal.
    #[serde(rename = "level")]
    Equalise,
    FindMove,
    /// The learner says which of two tallies the second clerk wins.
    WhichOfTwo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Winner(Clerk),
    Move(Placed),
    /// The index of the chosen tally in `Question::pair`.
    OneOfTwo(usize),
}

impl Answer {
    /// Returns this answer as text for saving: a clerk's name, or `index:digit` for a move. Only
    /// the answers to a `Set` of questions are saved in this form. A `Set` never asks for a choice
    /// between two tallies, so `from_word` doesn't parse `OneOfTwo`.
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
    /// The skill that this question practises. This is `None` if a teacher chose the tally.
    pub skill: Option<Skill>,
    pub kind: QuestionKind,
    /// The game that the question is about. If the learner plays the second clerk, the first clerk
    /// has already made one move.
    pub game: Game,
    /// The two tallies that a `WhichOfTwo` question offers. The tally that is the correct answer is
    /// also the starting tally of `game`.
    pub pair: Option<[Tally; 2]>,
}

impl Question {
    pub fn who_wins(tally: Tally) -> Question {
        let game = Game::new(tally, Seat::As(Clerk::First));
        Question { skill: None, kind: QuestionKind::WhoWins, game, pair: None }
    }

    pub fn prompt(&self) -> &'static str {
        match (self.kind, self.game.to_move()) {
            (QuestionKind::WhoWins, _) => "Who wins, if both clerks play their best?",
            (QuestionKind::WhichOfTwo, _) => "Which tally does the second clerk win?",
            (QuestionKind::Equalise, _) => "You are the second clerk. Make the sums equal.",
            (QuestionKind::FindMove, Clerk::First) => {
                "You are the first clerk. Find a winning move."
            }
            (QuestionKind::FindMove, Clerk::Second) => {
                "You are the second clerk. Find a winning move."
            }
        }
    }

    /// For a question that starts in the middle of a game, says what was played and whose turn it
    /// is.
    pub fn situation(&self, rule: Rule) -> Option<String> {
        let last_move = move_words(self.game.as_move(*self.game.moves().last()?));
        let mut words = format!("The first clerk wrote {last_move}, so it is your turn.");
        // Under changed rules, the limit would tell the learner what a mark counts as.
        let rules = self.game.rules();
        if rule == Rule::Known && self.kind == QuestionKind::FindMove && rules.is_standard() {
            words = format!("{words} {}", reply_limit(rules));
        }
        Some(words)
    }

    /// Returns the game that the feedback on `answer` is about. For a choice between two tallies,
    /// that is the tally that the learner chose.
    pub fn game_discussed(&self, answer: Answer) -> Game {
        let chosen = match answer {
            Answer::OneOfTwo(place) => self.one_of_two(place),
            Answer::Winner(_) | Answer::Move(_) => None,
        };
        chosen.map_or_else(|| self.game.clone(), |tally| Game::new(tally.clone(), self.game.seat()))
    }

    pub fn wants_a_move(&self) -> bool {
        matches!(self.kind, QuestionKind::Equalise | QuestionKind::FindMove)
    }

    fn one_of_two(&self, place: usize) -> Option<&Tally> {
        self.pair.as_ref()?.get(place)
    }

    /// Whether `answer` is a valid answer to this question, correct or not. It must be the kind of
    /// answer that the question asks for, and a move must be legal.
    pub fn takes(&self, answer: Answer) -> bool {
        match answer {
            Answer::Winner(_) => self.kind == QuestionKind::WhoWins,
            Answer::Move(placed) => self.wants_a_move() && self.game.is_legal(placed),
            Answer::OneOfTwo(place) => self.one_of_two(place).is_some(),
        }
    }

    pub fn is_correct(&self, answer: Answer) -> bool {
        self.takes(answer)
            && match answer {
                Answer::Winner(winner) => self.game.winner_from_the_start() == winner,
                Answer::Move(placed) => self.game.keeps_the_win(placed),
                Answer::OneOfTwo(place) => self.one_of_two(place) == Some(self.game.start()),
            }
    }

    /// Describes an answer, as in `first clerk` or `7 in the left half`.
    pub fn answer_words(&self, answer: Answer) -> String {
        match answer {
            Answer::Winner(clerk) => format!("{} clerk", clerk.name()),
            Answer::Move(placed) => move_words(self.game.as_move(placed)),
            Answer::OneOfTwo(place) => {
                self.one_of_two(place).map(Tally::to_string).unwrap_or_default()
            }
        }
    }

    /// Describes all the correct answers.
    pub fn correct_answers(&self) -> String {
        let (rules, position, clerk) =
            (self.game.rules(), self.game.position(), self.game.to_move());
        match self.kind {
            QuestionKind::WhoWins => {
                self.answer_words(Answer::Winner(rules.winner(position, clerk)))
            }
            QuestionKind::Equalise | QuestionKind::FindMove => {
                winning_words(rules, position, clerk)
            }
            QuestionKind::WhichOfTwo => self.game.text(),
        }
    }

    /// Explains why `answer` is correct or wrong. Call this only if `takes(answer)` is true.
    pub fn reason(&self, answer: Answer, rule: Rule) -> String {
        let rules = self.game.rules();
        let placed = match answer {
            Answer::Move(placed) => placed,
            Answer::Winner(_) => return why_winner(rules, self.game.start(), rule),
            Answer::OneOfTwo(place) => {
                let chosen = self.one_of_two(place).unwrap_or(self.game.start());
                return format!("You chose {chosen}. {}", why_winner(rules, chosen, rule));
            }
        };
        let why = why_move(
            rules,
            self.game.counts(),
            self.game.to_move(),
            self.game.as_move(placed),
            rule,
        );
        let wrote = format!("You wrote {}. {why}", self.answer_words(answer));
        if self.is_correct(answer) {
            wrote
        } else {
            format!("{wrote} To win, write {}.", self.correct_answers())
        }
    }
}
