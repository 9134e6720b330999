//! The validated `Tally` type, and the errors that say why some text isn't a tally.

use std::fmt;
use std::ops::{Index, IndexMut, Range};
use std::str::FromStr;

use crate::solver::scan::Count;

/// One half of a tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Half {
    Left,
    Right,
}

impl Half {
    pub const BOTH: [Half; 2] = [Half::Left, Half::Right];

    pub fn other(self) -> Half {
        match self {
            Half::Left => Half::Right,
            Half::Right => Half::Left,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Half::Left => "left",
            Half::Right => "right",
        }
    }

    /// Returns this half's index range in a text of `length` characters. If `length` is odd, the
    /// middle character belongs to the left half.
    pub fn range(self, length: usize) -> Range<usize> {
        match self {
            Half::Left => 0..length.div_ceil(2),
            Half::Right => length.div_ceil(2)..length,
        }
    }
}

/// One value for each half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByHalf<T> {
    pub left: T,
    pub right: T,
}

impl<T> ByHalf<T> {
    pub fn from_fn(mut value: impl FnMut(Half) -> T) -> Self {
        ByHalf { left: value(Half::Left), right: value(Half::Right) }
    }
}

impl ByHalf<u64> {
    /// The left value minus the right value. The result is an `i128`, so it can't overflow.
    pub fn difference(self) -> i128 {
        i128::from(self.left) - i128::from(self.right)
    }
}

impl<T> Index<Half> for ByHalf<T> {
    type Output = T;

    fn index(&self, half: Half) -> &T {
        match half {
            Half::Left => &self.left,
            Half::Right => &self.right,
        }
    }
}

impl<T> IndexMut<Half> for ByHalf<T> {
    fn index_mut(&mut self, half: Half) -> &mut T {
        match half {
            Half::Left => &mut self.left,
            Half::Right => &mut self.right,
        }
    }
}

/// The reason why some text is not a tally. Each `place` is a character position, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TallyError {
    Empty,
    OddLength {
        length: u64,
    },
    BadCharacter {
        found: char,
        place: u64,
    },
    BadByte {
        found: u8,
        place: u64,
    },
    /// The number of characters given to [`Pass::feed`] differs from the length given to
    /// [`Pass::new`].
    WrongLength {
        expected: u64,
        found: u64,
    },
}

impl fmt::Display for TallyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (found, place) = match *self {
            Self::Empty => {
                return f.write_str("The tally is empty: it needs at least 2 characters.");
            }
            Self::OddLength { length } => {
                return write!(f, "The length, {length}, is odd: a tally needs two equal halves.");
            }
            Self::WrongLength { expected, found } => {
                return write!(f, "The length was given as {expected}, but it is {found}.");
            }
            Self::BadCharacter { found, place } => (shown(found), place),
            Self::BadByte { found, place } => (format!("byte {found:#04x}"), place),
        };
        write!(
            f,
            "Found {found} at character {place}: a tally holds only the digits 0 to 9 and ? marks."
        )
    }
}

/// Formats a character for an error message. Its code point is included if the character may be
/// invisible, or may look like a digit.
fn shown(character: char) -> String {
    let code = u32::from(character);
    if character.is_ascii_graphic() {
        format!("\"{character}\"")
    } else if character.is_ascii() {
        format!("U+{code:04X}")
    } else {
        format!("\"{character}\" (U+{code:04X})")
    }
}

impl std::error::Error for TallyError {}

/// Validates and counts a tally that arrives in pieces, without storing any of its text.
#[derive(Clone, Debug, Default)]
pub struct Pass {
    length: u64,
    read: u64,
    counts: ByHalf<Count>,
}

impl Pass {
    /// Checks and counts a whole tally.
    pub fn over(bytes: &[u8]) -> Result<ByHalf<Count>, TallyError> {
        let mut pass = Pass::new(bytes.len() as u64);
        pass.feed(bytes)?;
        pass.finish()
    }

    /// Prepares to read a tally of `length` characters, in pieces that are given to [`Pass::feed`].
    pub fn new(length: u64) -> Pass {
        Pass { length, ..Pass::default() }
    }

    /// Validates and counts the next piece of the tally's text.
    pub fn feed(&mut self, piece: &[u8]) -> Result<(), TallyError> {
        let middle = (self.length / 2).saturating_sub(self.read).min(piece.len() as u64) as usize;
        let counted = (self.counts.left.add(&piece[..middle]))
            .and_then(|()| self.counts.right.add(&piece[middle..]).map_err(|index| middle + index));
        if let Err(index) = counted {
            // Everything before the bad byte is ASCII, so its byte offset is also its character
            // offset.
            let place = self.read + index as u64 + 1;
            let whole = piece[index..].utf8_chunks().next().and_then(|c| c.valid().chars().next());
            return Err(match whole {
                Some(found) => TallyError::BadCharacter { found, place },
                None => TallyError::BadByte { found: piece[index], place },
            });
        }
        self.read += piece.len() as u64;
        Ok(())
    }

    /// Returns the counts for each half. Call this after feeding the whole tally.
    pub fn finish(&self) -> Result<ByHalf<Count>, TallyError> {
        match self.read {
            0 => Err(TallyError::Empty),
            length if length % 2 == 1 => Err(TallyError::OddLength { length }),
            found if found != self.length => {
                Err(TallyError::WrongLength { expected: self.length, found })
            }
            _ => Ok(self.counts),
        }
    }
}

/// A non-empty, even-length string of digits and `?` marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "String", into = "String"))]
pub struct Tally {
    text: String,
    counts: ByHalf<Count>,
}

impl Tally {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn counts(&self) -> ByHalf<Count> {
        self.counts
    }
}

impl FromStr for Tally {
    type Err = TallyError;

    fn from_str(text: &str) -> Result<Tally, TallyError> {
        Pass::over(text.as_bytes()).map(|counts| Tally { text: text.to_owned(), counts })
    }
}

impl TryFrom<String> for Tally {
    type Error = TallyError;

    fn try_from(text: String) -> Result<Tally, TallyError> {
        text.parse()
    }
}

impl From<Tally> for String {
    fn from(tally: Tally) -> String {
        tally.text
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
