//! The guided path: a fixed series of small games that leads the learner to the 4½ rule. Each game
//! shows one idea. After a win, the learner answers a question about that idea, and only then does
//! the page state the idea.

use fair_tally::{Clerk, Half};

use super::game::{Game, Placed, Seat};
use super::route::Step;

/// The page shows these two tallies when it asks the learner what number a mark should count as.
/// The second clerk wins both, so the correct number must give each tally equal totals in its two
/// halves. Any number works for `47?3?8`, but only 4½ works for `900??0`.
pub const WORTH_TALLIES: [&str; 2] = ["47?3?8", "900??0"];
/// At the end of the guided games, the learner predicts who wins each of these tallies. With each
/// mark as 4½, the first tally has equal totals, and the second has totals that differ by 1. The
/// third has an odd number of marks.
pub const PREDICTIONS: [&str; 3] = ["??63", "5?3???", "?27?9?"];

/// The answer "None", to the question of which digit would lose.
pub const NO_DIGIT: u8 = 10;

pub struct PathGame {
    pub step: Step,
    tally: &'static str,
    /// The clerk that the learner plays. This clerk can always win.
    learner: Clerk,
    /// The text shown the first time that the learner asks for a hint. It suggests the game's idea
    /// without naming the winning move.
    pub first_hint: &'static str,
    asks_for: AskedDigit,
    /// The idea that this game teaches. The page shows it once the learner has won the game and
    /// answered the `FollowUp` question.
    pub lesson: &'static str,
}

/// After the learner wins a game, the page asks a question whose answer is one digit. This says
/// which digit the question asks for.
#[derive(Clone, Copy)]
enum AskedDigit {
    /// The digit that wins when written in the half `reply`, after the computer has made its first
    /// move in the half `opening`.
    Reply {
        opening: Half,
        reply: Half,
    },
    /// The digit that loses as a first move. The answer is [`NO_DIGIT`] if every digit wins.
    Losing,
    SmallestWinning,
    LargestWinning,
}

pub const GAMES: [PathGame; 7] = [
    PathGame {
        step: Step::LastMove,
        tally: "6?24",
        learner: Clerk::First,
        first_hint: "Only one digit would make the two sums equal.",
        asks_for: AskedDigit::Losing,
        lesson: "Only one digit out of ten makes the sums equal. So the first clerk always wins if they have the last move.",
    },
    PathGame {
        step: Step::Copying,
        tally: "47?3?8",
        learner: Clerk::Second,
        first_hint: "The sums were equal before the computer moved. Which reply cancels that move?",
        asks_for: AskedDigit::Reply { opening: Half::Left, reply: Half::Right },
        lesson: "You copy the computer's digit into the other half. Then both sums grow by the same amount.",
    },
    PathGame {
        step: Step::MakingNine,
        tally: "900??0",
        learner: Clerk::Second,
        first_hint: "What must the computer's digit and your digit add up to?",
        asks_for: AskedDigit::Reply { opening: Half::Right, reply: Half::Right },
        lesson: "Whatever digit the computer writes, you can make the two digits add up to 9.",
    },
    PathGame {
        step: Step::WrongSide,
        tally: "000??9",
        learner: Clerk::First,
        first_hint: "Can the sum of the left half ever change?",
        asks_for: AskedDigit::Losing,
        lesson: "No digit loses. As in the previous game, the sums start 9 apart. But now both marks are in the half with the larger sum, so the gap can only grow.",
    },
    PathGame {
        step: Step::GapTooSmall,
        tally: "31??",
        learner: Clerk::First,
        first_hint: "The computer can add to the right half, but cannot subtract from it.",
        asks_for: AskedDigit::SmallestWinning,
        lesson: "If the starting gap is less than 9, write a digit that is larger than the gap. Then the half with the marks already has the larger sum, and the computer can only add to it.",
    },
    PathGame {
        step: Step::GapTooLarge,
        tally: "86??",
        learner: Clerk::First,
        first_hint: "The computer has only one move, and can add 9 at most.",
        asks_for: AskedDigit::LargestWinning,
        lesson: "If the starting gap is more than 9, a small digit wins. So when one half has both marks, the second clerk wins only if that half's sum is exactly 9 less than the other sum.",
    },
    PathGame {
        step: Step::BothReplies,
        tally: "9?00???0",
        learner: Clerk::Second,
        first_hint: "You can copy the digit into the other half, or make two digits in one half add up to 9.",
        asks_for: AskedDigit::Reply { opening: Half::Right, reply: Half::Right },
        lesson: "You can copy a digit into the other half, or make two digits in one half add up to 9. This game needs both kinds of reply.",
    },
];

/// The question that the page asks after a win. Its answer is one digit.
pub struct FollowUp {
    pub question: String,
    /// The position that the question is about.
    pub game: Game,
    /// The index of the mark that the answer is written on.
    pub index: usize,
    asks_for: AskedDigit,
}

impl PathGame {
    pub fn of(step: Step) -> Option<&'static PathGame> {
        GAMES.iter().find(|game| game.step == step)
    }

    /// Returns this game as it is before any move.
    pub fn game(&self) -> Game {
        Game::new(self.tally.parse().expect("the path's tallies are valid"), Seat::As(self.learner))
    }

    /// Builds the question to ask after the learner has won the game `won`, such as "The
    /// computer wrote 6. What do you write?". If anyone wrote a 6 in `won`, the question asks
    /// about 2 instead, so that the learner can't just repeat a reply from that game.
    pub fn follow_up(&self, won: &Game) -> FollowUp {
        let mut game = self.game();
        let first_mark = |game: &Game, half| game.open_marks(half).next();
        let question = match self.asks_for {
            AskedDigit::Reply { opening, reply } => {
                let has_seen_six = won.moves().iter().any(|placed| placed.digit == 6);
                let digit = if has_seen_six { 2 } else { 6 };
                game.play(Placed { index: first_mark(&game, opening).unwrap_or_default(), digit });
                match game.position().marks_left() {
                    1 => {
                        format!("In this new game, the computer wrote {digit}. What do you write?")
                    }
                    _ => format!(
                        "In this new game, the computer wrote {digit}. What do you write in the {} half?",
                        reply.name()
                    ),
                }
            }
            AskedDigit::Losing => "Which digit, if any, would lose as your first move?".to_owned(),
            AskedDigit::SmallestWinning => {
                "What is the smallest digit that wins as your first move?".to_owned()
            }
            AskedDigit::LargestWinning => {
                "What is the largest digit that wins as your first move?".to_owned()
            }
        };
        let index = match self.asks_for {
            AskedDigit::Reply { reply, .. } => first_mark(&game, reply),
            _ => Half::BOTH.into_iter().find_map(|half| first_mark(&game, half)),
        };
        FollowUp { question, index: index.unwrap_or_default(), game, asks_for: self.asks_for }
    }
}

impl FollowUp {
    /// Whether [`NO_DIGIT`] is offered as an answer.
    pub fn may_have_no_digit(&self) -> bool {
        matches!(self.asks_for, AskedDigit::Losing)
    }

    /// Returns the game to show after the learner answers `digit`. Normally the game is played to
    /// its end, so that the learner sees what that digit leads to. But if the question asked for a
    /// reply to the computer's move, and `digit` is correct, the game stops after that reply.
    pub fn shown(&self, digit: u8) -> Game {
        if digit == NO_DIGIT {
            return self.game.clone();
        }
        let mut game = self.played(digit);
        if self.is_correct(digit) && matches!(self.asks_for, AskedDigit::Reply { .. }) {
            game.go_to(self.game.moves().len() + 1);
        }
        game
    }

    fn played(&self, digit: u8) -> Game {
        let mut game = self.game.clone();
        game.play(Placed { index: self.index, digit });
        game.play_out();
        game
    }

    fn wins(&self, digit: u8) -> bool {
        self.game.keeps_the_win(Placed { index: self.index, digit })
    }

    fn gap(&self, digit: u8) -> u64 {
        self.played(digit).position().balance.unsigned_abs()
    }

    pub fn is_correct(&self, digit: u8) -> bool {
        let mut digits = 0..=9;
        let answer = match self.asks_for {
            AskedDigit::Reply { .. } | AskedDigit::SmallestWinning => {
                digits.find(|&digit| self.wins(digit))
            }
            AskedDigit::LargestWinning => digits.rfind(|&digit| self.wins(digit)),
            AskedDigit::Losing => digits.find(|&digit| !self.wins(digit)).or(Some(NO_DIGIT)),
        };
        answer == Some(digit)
    }

    /// Explains why `digit` is not the answer.
    pub fn objection(&self, digit: u8) -> String {
        match (self.asks_for, self.wins(digit), self.gap(digit)) {
            _ if digit == NO_DIGIT => "One of the digits does lose.".to_owned(),
            (AskedDigit::SmallestWinning, true, _) => {
                format!("{digit} wins, but so does a smaller digit.")
            }
            (AskedDigit::LargestWinning, true, _) => {
                format!("{digit} wins, but so does a larger digit.")
            }
            (AskedDigit::Losing, true, gap) => {
                format!("If you write {digit}, you win: the sums end {gap} apart.")
            }
            (.., 0) => format!("If you write {digit}, the sums end equal, and you lose."),
            (.., gap) if self.game.position().marks_left() > 1 => {
                format!(
                    "If you write {digit}, and both clerks then play their best, the sums differ by {gap}."
                )
            }
            (.., gap) => format!("If you write {digit}, the sums differ by {gap}."),
        }
    }
}
