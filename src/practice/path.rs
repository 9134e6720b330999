//! The games of the path. Each shows one idea, which the learner voices before we do.

use super::game::{Game, Placed, Seat};
use super::route::Step;
use crate::solver::position::Clerk;
use crate::solver::tally::Half;

/// The question of a mark's worth is about these. The second clerk wins both, but only one of them
/// tells one worth from another.
pub const WORTH_TALLIES: [&str; 2] = ["47?3?8", "900??0"];
/// To be predicted by the rule: level, a near miss, and an odd number of marks.
pub const PREDICTIONS: [&str; 3] = ["??63", "5?3???", "?27?9?"];

pub struct PathGame {
    pub step: Step,
    tally: &'static str,
    /// The learner's side, which can always win.
    learner: Clerk,
    /// A first hint, which leaves the finding to the learner.
    pub nudge: &'static str,
    wanted: Wanted,
    /// Said once the learner has answered the question that follows a win.
    pub lesson: &'static str,
}

/// Which digit the question after a win asks for.
#[derive(Clone, Copy)]
enum Wanted {
    /// The reply to another opening, both written in these halves.
    Reply {
        opening: Half,
        reply: Half,
    },
    Losing,
    Closest,
    SmallestWinning,
    LargestWinning,
}

pub const GAMES: [PathGame; 7] = [
    PathGame {
        step: Step::LastMove,
        tally: "6?24",
        learner: Clerk::First,
        nudge: "only one digit would make the bars level.",
        wanted: Wanted::Losing,
        lesson: "Only one digit in ten levels the halves. With the last move, the first clerk always wins.",
    },
    PathGame {
        step: Step::Copying,
        tally: "47?3?8",
        learner: Clerk::Second,
        nudge: "the halves were level before the computer moved. What would undo its move?",
        wanted: Wanted::Reply { opening: Half::Left, reply: Half::Right },
        lesson: "You copy its digit into the other half. So a mark on each side cancels out.",
    },
    PathGame {
        step: Step::MakingNine,
        tally: "900??0",
        learner: Clerk::Second,
        nudge: "what must its digit and yours add up to?",
        wanted: Wanted::Reply { opening: Half::Right, reply: Half::Right },
        lesson: "Whatever it writes, you can make the two marks add up to 9.",
    },
    PathGame {
        step: Step::WrongSide,
        tally: "000??9",
        learner: Clerk::First,
        nudge: "how high can the left half get?",
        wanted: Wanted::Closest,
        lesson: "The gap is 9 again, but the marks are in the half that is ahead. Marks only add.",
    },
    PathGame {
        step: Step::GapTooSmall,
        tally: "31??",
        learner: Clerk::First,
        nudge: "the computer can add to the right half, but never take away.",
        wanted: Wanted::SmallestWinning,
        lesson: "Any gap under 9 can be overshot, and a reply can't take away.",
    },
    PathGame {
        step: Step::GapTooLarge,
        tally: "86??",
        learner: Clerk::First,
        nudge: "the computer's one digit can add 9 at most.",
        wanted: Wanted::LargestWinning,
        lesson: "Any gap over 9 can be left out of reach. So two marks can be held to 9, and to nothing else.",
    },
    PathGame {
        step: Step::BothReplies,
        tally: "9?00???0",
        learner: Clerk::Second,
        nudge: "you know two replies: one in the other half, and one in the same half.",
        wanted: Wanted::Reply { opening: Half::Right, reply: Half::Right },
        lesson: "Make 9 in the same half, or copy across. Here one pair of marks does each.",
    },
];

/// The question after a win. Its answer is one digit.
pub struct FollowUp {
    pub question: String,
    /// The game that the digit goes into, and the mark that it goes on.
    pub game: Game,
    pub index: usize,
    wanted: Wanted,
}

impl PathGame {
    pub fn of(step: Step) -> Option<&'static PathGame> {
        GAMES.iter().find(|game| game.step == step)
    }

    /// Before any move.
    pub fn game(&self) -> Game {
        Game::new(self.tally.parse().expect("the path's tallies are sound"), Seat::As(self.learner))
    }

    /// It asks about another opening than the one in `won`.
    pub fn follow_up(&self, won: &Game) -> FollowUp {
        let mut game = self.game();
        let first_mark = |game: &Game, half| game.open_marks(half).next();
        let question = match self.wanted {
            Wanted::Reply { opening, reply } => {
                let has_seen_six = won.moves().iter().any(|placed| placed.digit == 6);
                let digit = if has_seen_six { 2 } else { 6 };
                game.play(Placed { index: first_mark(&game, opening).unwrap_or_default(), digit });
                match game.position().marks_left() {
                    1 => format!("Had it written {digit}, what would you write?"),
                    _ => format!(
                        "On {}, had it opened with {digit} on the {}, what would you write on the {}?",
                        self.tally,
                        opening.name(),
                        reply.name()
                    ),
                }
            }
            Wanted::Losing => "Which one digit would have lost?".to_owned(),
            Wanted::Closest => "Which digit would have left the halves closest?".to_owned(),
            Wanted::SmallestWinning => "What is the smallest digit that wins?".to_owned(),
            Wanted::LargestWinning => "What is the largest digit that wins?".to_owned(),
        };
        let index = match self.wanted {
            Wanted::Reply { reply, .. } => first_mark(&game, reply),
            _ => Half::BOTH.into_iter().find_map(|half| first_mark(&game, half)),
        };
        FollowUp { question, index: index.unwrap_or_default(), game, wanted: self.wanted }
    }
}

impl FollowUp {
    /// The game with `digit` in it. Unless that is the answer, best play then shows what comes of it.
    pub fn shown(&self, digit: u8) -> Game {
        let mut game = self.played(digit);
        if self.is_right(digit) && matches!(self.wanted, Wanted::Reply { .. }) {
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

    pub fn is_right(&self, digit: u8) -> bool {
        let mut digits = 0..=9;
        let answer = match self.wanted {
            Wanted::Reply { .. } | Wanted::SmallestWinning => {
                digits.find(|&digit| self.wins(digit))
            }
            Wanted::LargestWinning => digits.rfind(|&digit| self.wins(digit)),
            Wanted::Losing => digits.find(|&digit| !self.wins(digit)),
            Wanted::Closest => digits.min_by_key(|&digit| self.gap(digit)),
        };
        answer == Some(digit)
    }

    /// What is wrong with `digit`.
    pub fn objection(&self, digit: u8) -> String {
        match (self.wanted, self.wins(digit), self.gap(digit)) {
            (Wanted::SmallestWinning, true, _) => {
                format!("{digit} wins, but so does a smaller one.")
            }
            (Wanted::LargestWinning, true, _) => format!("{digit} wins, but so does a larger one."),
            (.., 0) => format!("After {digit}, the computer levels the halves."),
            (.., gap) if self.game.position().marks_left() > 1 => {
                format!("With {digit}, and then best play, the halves end {gap} apart.")
            }
            (.., gap) => format!("With {digit}, the halves end {gap} apart."),
        }
    }
}
