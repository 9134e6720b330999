//! The guided path: short games that each show one idea, and then the question that is the rule.

use serde::{Deserialize, Serialize};

use super::game::{Game, Seat};
use crate::reading::digit;
use crate::solver::position::Clerk;
use crate::solver::tally::Tally;

/// A step of the path. Saved progress names each, so a name must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    LastMove,
    FirstCopy,
    Copying,
    MakingNine,
    WrongSide,
    GapTooSmall,
    /// The question of what a mark is worth.
    Worth,
}

pub const STEPS: [Step; 7] = {
    use Step::*;
    [LastMove, FirstCopy, Copying, MakingNine, WrongSide, GapTooSmall, Worth]
};
pub const GAMES: usize = STEPS.len() - 1;

/// The two tallies that the question is about. The second clerk wins both, but only one of them
/// tells one worth from another.
pub const QUESTION_TALLIES: [&str; 2] = ["47?3?8", "900??0"];
/// The rule is then shown at work on a win for each clerk.
pub const RULE_TALLIES: [&str; 2] = ["31??", "900??0"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    At(Step),
    Found,
}

impl Default for Stage {
    fn default() -> Stage {
        Stage::At(STEPS[0])
    }
}

impl Stage {
    pub fn next(self) -> Stage {
        STEPS.into_iter().map(Stage::At).find(|&stage| stage > self).unwrap_or(Stage::Found)
    }
}

impl Step {
    pub fn name(self) -> &'static str {
        match self {
            Step::LastMove => "last-move",
            Step::FirstCopy => "first-copy",
            Step::Copying => "copying",
            Step::MakingNine => "making-nine",
            Step::WrongSide => "wrong-side",
            Step::GapTooSmall => "gap-too-small",
            Step::Worth => "worth",
        }
    }

    /// Its game before any move. The learner's side can always win.
    pub fn game(self) -> Option<Game> {
        let (tally, clerk) = match self {
            Step::LastMove => ("6?24", Clerk::First),
            Step::FirstCopy => ("??", Clerk::Second),
            Step::Copying => ("47?3?8", Clerk::Second),
            Step::MakingNine => ("900??0", Clerk::Second),
            Step::WrongSide => ("000??9", Clerk::First),
            Step::GapTooSmall => ("31??", Clerk::First),
            Step::Worth => return None,
        };
        Some(Game::new(tally.parse::<Tally>().ok()?, Seat::As(clerk)))
    }

    /// A first hint, which leaves the finding to the learner.
    pub fn nudge(self) -> &'static str {
        match self {
            Step::LastMove => "only one digit would make the bars level.",
            Step::FirstCopy | Step::Copying => {
                "the halves were level before the computer moved. What would undo its move?"
            }
            Step::MakingNine => "what must its digit and yours add up to?",
            Step::WrongSide => "how high can the left half get?",
            Step::GapTooSmall => "the computer can add to the right half, but never take away.",
            Step::Worth => "",
        }
    }

    /// What the learner just did, once `game` is over.
    pub fn lesson(self, game: &Game) -> String {
        let moves = game.moves();
        let (Some(opening), Some(last)) = (moves.first(), moves.last()) else {
            return String::new();
        };
        let (opening, last) = (opening.digit, last.digit);
        let has_won = game.winner() == game.seat().learner();
        match (self, has_won) {
            (Step::Worth, _) => String::new(),
            (Step::LastMove, true) => {
                "You had the last move, and nine digits out of ten win it.".to_owned()
            }
            (Step::LastMove, false) => format!("{last} is the one digit that levels the halves."),
            (Step::FirstCopy, true) => {
                format!("You copied its {opening}. That works for any digit that it writes.")
            }
            (Step::Copying, true) => {
                format!("The halves began level, with a mark in each. You copied its {opening}, so they stayed level.")
            }
            (Step::FirstCopy | Step::Copying, false) => {
                format!(
                    "The halves began level. It added {opening} to one, and you {last} to the other."
                )
            }
            (Step::MakingNine, true) => format!(
                "Its {opening} and your {last} make 9. Whatever it writes, you can make 9 of the two."
            ),
            (Step::MakingNine, false) => format!(
                "Its {opening} and your {last} make {}. What did the right half need?",
                opening + last
            ),
            (Step::WrongSide, _) => {
                "This also began 9 apart, but with the marks in the half that is ahead. Marks only add, so any digit wins."
                    .to_owned()
            }
            (Step::GapTooSmall, true) => format!(
                "Your {opening} overshot the 4. In 900??0 there was 9 to reach, and no digit overshoots that."
            ),
            (Step::GapTooSmall, false) => {
                format!("Your {opening} left room for its {last}. Which digits leave none?")
            }
        }
    }
}

/// What a mark is tried as being worth, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth(pub u32);

impl Worth {
    pub const RULE: Worth = Worth(450);
    const MOST: u32 = 99;

    /// Reads `4.5`, `4,5`, `4½`, `4 1/2`, `9/2` or `4 and a half`, from 0 to 99. Any digits past the
    /// hundredths make it unreadable, as rounding could turn a wrong answer right.
    pub fn read(text: &str) -> Option<Worth> {
        // Its numbers as (value, how many digits), and all else but spaces.
        let (mut numbers, mut rest) = (Vec::<(u32, u32)>::new(), String::new());
        let mut in_number = false;
        for character in text.chars() {
            let found = digit(character.encode_utf8(&mut [0; 4]));
            match (found, numbers.last_mut().filter(|_| in_number)) {
                (Some(digit), Some((value, length))) if *length < 6 => {
                    (*value, *length) = (*value * 10 + u32::from(digit), *length + 1);
                }
                (Some(digit), _) => {
                    numbers.push((digit.into(), 1));
                    rest.push('n');
                }
                (None, _) if character.is_whitespace() => {}
                (None, _) if matches!(character, '.' | ',' | '．' | '，' | '。' | '٫') => {
                    rest.push('.')
                }
                (None, _) => rest.push(character.to_ascii_uppercase()),
            }
            in_number = found.is_some();
        }
        let share = |top: u32, bottom: u32| {
            (100 * top).checked_div(bottom).filter(|share| share * bottom == 100 * top)
        };
        let hundredths = match (rest.as_str(), &numbers[..]) {
            ("n" | "n.", [(whole, _)]) => 100 * whole,
            ("n½" | "nANDAHALF", [(whole, _)]) => 100 * whole + 50,
            ("½", _) => 50,
            (".n", &[(part, places)]) => share(part, 10_u32.pow(places))?,
            ("n.n", &[(whole, _), (part, places)]) => {
                100 * whole + share(part, 10_u32.pow(places))?
            }
            ("n/n", &[(top, _), (bottom, _)]) => share(top, bottom)?,
            ("nn/n", &[(whole, _), (top, _), (bottom, _)]) => 100 * whole + share(top, bottom)?,
            _ => return None,
        };
        (hundredths <= 100 * Worth::MOST).then_some(Worth(hundredths))
    }
}
