//! Parses the number that the learner thinks a mark should count as.

use fair_tally_reading::digit;

/// The value that each mark counts as, in hundredths. For example, 4½ is `Worth(450)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth(pub u32);

impl Worth {
    pub const RULE: Worth = Worth(450);
    const MOST: u32 = 99;

    /// Parses a number from 0 to 99, written as `4.5`, `4,5`, `4½`, `4 1/2`, `9/2` or
    /// `4 and a half`. A number that needs more than two decimal places is refused, because
    /// rounding it could turn a wrong answer into a correct one.
    pub fn read(text: &str) -> Option<Worth> {
        // Split the text into numbers and a pattern. `numbers` collects the value and the length of
        // each run of digits. `shape` is the text without spaces, with an `n` in place of each run.
        // For example, the shape of `4 1/2` is `nn/n`.
        let (mut numbers, mut shape) = (Vec::<(u32, u32)>::new(), String::new());
        let mut in_number = false;
        for character in text.chars() {
            let found = digit(character.encode_utf8(&mut [0; 4]));
            match (found, numbers.last_mut().filter(|_| in_number)) {
                (Some(digit), Some((value, length))) if *length < 6 => {
                    (*value, *length) = (*value * 10 + u32::from(digit), *length + 1);
                }
                (Some(digit), _) => {
                    numbers.push((digit.into(), 1));
                    shape.push('n');
                }
                (None, _) if character.is_whitespace() => {}
                (None, _) if matches!(character, '.' | ',' | '．' | '，' | '。' | '٫') => {
                    shape.push('.')
                }
                (None, _) => shape.push(character.to_ascii_uppercase()),
            }
            in_number = found.is_some();
        }
        let share = |top: u32, bottom: u32| {
            (100 * top).checked_div(bottom).filter(|share| share * bottom == 100 * top)
        };
        let hundredths = match (shape.as_str(), &numbers[..]) {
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
