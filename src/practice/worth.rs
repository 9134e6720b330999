//! What a mark is worth, as a learner types it.

use crate::reading::digit;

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
