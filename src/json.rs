//! JSON as a plain tree. Numbers stay as they were written and fields keep their order, so what
//! this release doesn't understand can be written back unchanged.

use hifijson::num::Lex as _;
use hifijson::str::LexAlloc;
use hifijson::token::Lex;
use hifijson::{Error, Expect, SliceLexer};

/// Far deeper than anything that we write, and shallow enough for the stack.
const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json {
    /// A number, `true`, `false` or `null`, as written.
    Literal(String),
    Text(String),
    List(Vec<Json>),
    Object(Fields),
}

/// The fields of an object.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, Json)>);

impl Json {
    pub fn parse(text: &str) -> Option<Json> {
        let mut lexer = SliceLexer::new(text.as_bytes());
        lexer.exactly_one(Lex::ws_peek, |next, lexer| Json::read(next, lexer, MAX_DEPTH)).ok()
    }

    /// Reads the value that begins with the byte `next`.
    fn read(next: u8, lexer: &mut SliceLexer, depth: usize) -> Result<Json, Error> {
        let depth = depth.checked_sub(1).ok_or(Error::Depth)?;
        let (mut items, mut fields, rest) = (Vec::new(), Vec::new(), lexer.as_slice());
        match next {
            b'"' => return Ok(Json::Text(lexer.discarded().str_string()?.into_owned())),
            b'[' => {
                lexer.discarded().seq(b']', Lex::ws_peek, |next, lexer| {
                    Json::read(next, lexer, depth).map(|item| items.push(item))
                })?;
                return Ok(Json::List(items));
            }
            b'{' => {
                lexer.discarded().seq(b'}', Lex::ws_peek, |next, lexer| {
                    let Json::Text(name) = Json::read(next, lexer, depth)? else {
                        return Err(Expect::String.into());
                    };
                    lexer.expect(Lex::ws_peek, b':').ok_or(Expect::Colon)?;
                    let next = lexer.ws_peek().ok_or(Expect::Value)?;
                    Json::read(next, lexer, depth).map(|value| fields.push((name, value)))
                })?;
                return Ok(Json::Object(Fields(fields)));
            }
            b'0'..=b'9' | b'-' => _ = lexer.num_ignore().validate()?,
            _ => _ = lexer.null_or_bool().ok_or(Expect::Value)?,
        }
        let written = &rest[..rest.len() - lexer.as_slice().len()];
        Ok(Json::Literal(String::from_utf8_lossy(written).into_owned()))
    }

    /// Its value, if it is a whole number that isn't negative.
    pub fn number(&self) -> Option<u64> {
        if let Json::Literal(digits) = self { digits.parse().ok() } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Json::Text(text) = self { Some(text) } else { None }
    }

    pub fn into_list(self) -> Option<Vec<Json>> {
        if let Json::List(items) = self { Some(items) } else { None }
    }

    pub fn into_fields(self) -> Option<Fields> {
        if let Json::Object(fields) = self { Some(fields) } else { None }
    }

    pub fn written(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }

    fn write(&self, out: &mut String) {
        let separator = |index| if index == 0 { "" } else { "," };
        match self {
            Json::Literal(literal) => out.push_str(literal),
            Json::Text(text) => write_text(text, out),
            Json::List(items) => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    out.push_str(separator(index));
                    item.write(out);
                }
                out.push(']');
            }
            Json::Object(Fields(fields)) => {
                out.push('{');
                for (index, (name, value)) in fields.iter().enumerate() {
                    out.push_str(separator(index));
                    write_text(name, out);
                    out.push(':');
                    value.write(out);
                }
                out.push('}');
            }
        }
    }
}

/// Not hifijson's own writer, which leaves some control codes bare and so can't be read back.
fn write_text(text: &str, out: &mut String) {
    out.push('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => {
                out.push('\\');
                out.push(character);
            }
            '\n' => out.push_str("\\n"),
            '\0'..' ' => out.push_str(&format!("\\u{:04x}", u32::from(character))),
            _ => out.push(character),
        }
    }
    out.push('"');
}

impl From<u64> for Json {
    fn from(number: u64) -> Json {
        Json::Literal(number.to_string())
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Json {
        Json::Text(text.to_owned())
    }
}

impl Fields {
    fn place(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|field| field.0 == name)
    }

    pub fn get(&self, name: &str) -> Option<&Json> {
        self.place(name).map(|place| &self.0[place].1)
    }

    /// 0 if the field is missing, or holds something else.
    pub fn number(&self, name: &str) -> u64 {
        self.get(name).and_then(Json::number).unwrap_or(0)
    }

    /// Empty if the field is missing, or holds something else.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).and_then(Json::text).unwrap_or_default()
    }

    pub fn set(&mut self, name: &str, value: Json) -> &mut Fields {
        match self.place(name) {
            Some(place) => self.0[place].1 = value,
            None => self.0.push((name.to_owned(), value)),
        }
        self
    }

    pub fn set_number(&mut self, name: &str, number: u64) -> &mut Fields {
        self.set(name, number.into())
    }

    pub fn set_text(&mut self, name: &str, text: &str) -> &mut Fields {
        self.set(name, text.into())
    }

    pub fn take(&mut self, name: &str) -> Option<Json> {
        self.place(name).map(|place| self.0.remove(place).1)
    }

    /// Adds those of `other`'s fields that are missing here.
    pub fn fill_from(&mut self, other: &Fields) {
        for field in &other.0 {
            if self.place(&field.0).is_none() {
                self.0.push(field.clone());
            }
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
