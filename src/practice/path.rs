//! The guided path: short games that each show one idea, and then the question that is the rule.

use super::game::{Game, Seat};
use crate::reading::digit;
use crate::solver::position::Clerk;
use crate::solver::tally::Tally;

/// The one idea of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Idea {
    LastMove,
    Copying,
    CopyingAmongDigits,
    MakingNine,
    WrongSide,
    GapTooSmall,
}

const IDEAS: [Idea; 6] = {
    use Idea::*;
    [LastMove, Copying, CopyingAmongDigits, MakingNine, WrongSide, GapTooSmall]
};
pub const GAMES: usize = IDEAS.len();

/// The two tallies that the question is about. The second clerk wins both, but only one of them
/// tells one worth from another.
pub const QUESTION_TALLIES: [&str; 2] = ["47?3?8", "900??0"];
/// The rule is then shown at work on a win for each clerk.
pub const RULE_TALLIES: [&str; 2] = ["31??", "900??0"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Counted from 0.
    Game(usize),
    Question,
    Found,
}

impl Stage {
    pub fn numbered(number: u64) -> Stage {
        match number.checked_sub(GAMES as u64) {
            None => Stage::Game(number as usize),
            Some(0) => Stage::Question,
            Some(_) => Stage::Found,
        }
    }

    pub fn number(self) -> u64 {
        match self {
            Stage::Game(number) => number as u64,
            Stage::Question => GAMES as u64,
            Stage::Found => GAMES as u64 + 1,
        }
    }

    pub fn next(self) -> Stage {
        Stage::numbered(self.number() + 1)
    }
}

/// One game of the path.
#[derive(Clone, Copy, Debug)]
pub struct Step(Idea);

impl Step {
    /// `number` must be below [`GAMES`].
    pub fn numbered(number: usize) -> Step {
        Step(IDEAS[number])
    }

    /// Its game before any move. The learner's side can always win.
    pub fn game(self) -> Game {
        let (tally, clerk) = match self.0 {
            Idea::LastMove => ("6?24", Clerk::First),
            Idea::Copying => ("??", Clerk::Second),
            Idea::CopyingAmongDigits => ("47?3?8", Clerk::Second),
            Idea::MakingNine => ("900??0", Clerk::Second),
            Idea::WrongSide => ("000??9", Clerk::First),
            Idea::GapTooSmall => ("31??", Clerk::First),
        };
        let Ok(tally) = tally.parse::<Tally>() else { unreachable!() };
        Game::new(tally, Seat::As(clerk))
    }

    /// A first hint, which leaves the finding to the learner.
    pub fn nudge(self) -> &'static str {
        match self.0 {
            Idea::LastMove => "only one digit would make the bars level.",
            Idea::Copying | Idea::CopyingAmongDigits => {
                "the halves were level before the computer moved. What would undo its move?"
            }
            Idea::MakingNine => "what must its digit and yours add up to?",
            Idea::WrongSide => "how high can the left half get?",
            Idea::GapTooSmall => "the computer can add to the right half, but never take away.",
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
        match (self.0, has_won) {
            (Idea::LastMove, true) => {
                "You had the last move, and nine digits out of ten win it.".to_owned()
            }
            (Idea::LastMove, false) => format!("{last} is the one digit that levels the halves."),
            (Idea::Copying, true) => {
                format!("You copied its {opening}. That works for any digit that it writes.")
            }
            (Idea::CopyingAmongDigits, true) => {
                format!("The halves began level, with a mark in each. You copied its {opening}, so they stayed level.")
            }
            (Idea::Copying | Idea::CopyingAmongDigits, false) => {
                format!(
                    "The halves began level. It added {opening} to one, and you {last} to the other."
                )
            }
            (Idea::MakingNine, true) => format!(
                "Its {opening} and your {last} make 9. Whatever it writes, you can make 9 of the two."
            ),
            (Idea::MakingNine, false) => format!(
                "Its {opening} and your {last} make {}. What did the right half need?",
                opening + last
            ),
            (Idea::WrongSide, _) => {
                "This also began 9 apart, but with the marks in the half that is ahead. Marks only add, so any digit wins."
                    .to_owned()
            }
            (Idea::GapTooSmall, true) => format!(
                "Your {opening} overshot the 4. In 900??0 there was 9 to reach, and no digit overshoots that."
            ),
            (Idea::GapTooSmall, false) => {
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
