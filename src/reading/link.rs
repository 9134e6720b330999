//! The options of the `<fair-tally>` custom element, and their form in a link's fragment, such as
//! `#/play?tally=31%3F%3F&as=first`.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use strum::{IntoEnumIterator, VariantArray};

/// The longest link that we accept. It has room for the longest tally with every character escaped.
pub const MAX_LINK_BYTES: usize = 4_000_000;
/// The longest value, in bytes, in which a link escapes `?` as `%3F`. We escape `?` because chat
/// apps drop it from the end of a link. But escaping triples its size, and browsers refuse links of
/// more than 2 MB, so a longer value keeps `?` as it is.
const MAX_ESCAPED_MARKS: usize = 100_000;
/// The characters to escape in a value. Commas are not escaped, so that a list in a link stays
/// readable.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~').remove(b',');
const ESCAPED_BUT_FOR_MARKS: &AsciiSet = &ESCAPED.remove(b'?');

/// The error for a link of more than [`MAX_LINK_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkTooLong;

impl fmt::Display for LinkTooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "That link is too long: the limit is {} MB.", MAX_LINK_BYTES / 1_000_000)
    }
}

impl std::error::Error for LinkTooLong {}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, const_into_str)]
pub enum View {
    #[default]
    Solve,
    Play,
    Code,
    Drill,
}

/// The name of an option. Each option is both an attribute of the `<fair-tally>` element and a
/// query parameter in a link's fragment.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Key {
    View,
    Tally,
    As,
    Path,
    Proof,
    Rule,
    Seed,
    Tallies,
    Views,
    Compact,
    Theme,
    StorageKey,
    HideSolutions,
}

/// The options that have been set, each with its value as it was written.
#[derive(Clone, Debug, Default)]
pub struct Options(Vec<(Key, String)>);

impl Options {
    pub fn get(&self, key: Key) -> Option<&str> {
        self.0.iter().find(|option| option.0 == key).map(|option| option.1.as_str())
    }

    /// Returns the value of `key`, unless it is missing or blank.
    pub fn filled(&self, key: Key) -> Option<&str> {
        self.get(key).filter(|value| !value.trim().is_empty())
    }

    pub fn set(&mut self, key: Key, value: Option<&str>) {
        self.0.retain(|option| option.0 != key);
        if let Some(value) = value {
            self.0.push((key, value.to_owned()));
        }
    }

    /// Whether a boolean option such as `compact` is on. Any value but `false` or `0` turns it on.
    pub fn is_on(&self, key: Key) -> bool {
        self.get(key).is_some_and(|value| !matches!(value, "false" | "0"))
    }

    /// Returns the views (Solve, Play, Drill or Code) that the user can open, in the order that the
    /// `views` option lists them. If that option lists none, all four are available, except that a
    /// `compact` element has only its initial view.
    pub fn views(&self) -> Vec<View> {
        let mut views = Vec::new();
        for name in self.get(Key::Views).unwrap_or_default().split([',', ' ', '+']) {
            if let Some(view) =
                name.trim().parse::<View>().ok().filter(|view| !views.contains(view))
            {
                views.push(view);
            }
        }
        match views[..] {
            [] if self.is_on(Key::Compact) => vec![self.asked_view().unwrap_or_default()],
            [] => View::VARIANTS.to_vec(),
            _ => views,
        }
    }

    pub fn offers(&self, view: View) -> bool {
        self.views().contains(&view)
    }

    /// Returns the view that the options ask for, which is normally the `view` option. If that is
    /// missing, the `tallies` option implies Drill, and the `path` or `proof` option implies Play.
    fn asked_view(&self) -> Option<View> {
        let drill = self.filled(Key::Tallies).map(|_| View::Drill);
        let play = (self.is_on(Key::Path) || self.is_on(Key::Proof)).then_some(View::Play);
        self.get(Key::View).and_then(|name| name.trim().parse::<View>().ok()).or(drill).or(play)
    }

    /// Returns the view to open: the one that the options ask for if it is among
    /// [`Options::views`], and otherwise the first of those views.
    pub fn view(&self) -> View {
        let views = self.views();
        self.asked_view().filter(|view| views.contains(view)).unwrap_or(views[0])
    }

    /// Returns the colour theme: `light`, `dark`, or `host`, which inherits the `color-scheme` of
    /// the page that embeds the element. `None` means that the element follows the system's theme.
    pub fn theme(&self) -> Option<&str> {
        let known = self.get(Key::Theme).filter(|name| matches!(*name, "light" | "dark" | "host"));
        known.or(self.is_on(Key::Compact).then_some("host"))
    }

    /// Returns the only localStorage key that an element with these options uses.
    pub fn storage_key(&self) -> String {
        format!("fair-tally:{}", self.filled(Key::StorageKey).unwrap_or("progress"))
    }

    /// Parses a link's fragment, and ignores any view or parameter that it doesn't know.
    pub fn from_link(link: &str) -> Result<Options, LinkTooLong> {
        if link.len() > MAX_LINK_BYTES {
            return Err(LinkTooLong);
        }
        let (path, query) = link.split_once('?').unwrap_or((link, ""));
        let mut options = Options::default();
        options.set(
            Key::View,
            path.split(['#', '/'])
                .find_map(|name| name.trim().parse::<View>().ok())
                .map(|view| view.into_str()),
        );
        for pair in query.split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if let Ok(key) = name.parse::<Key>() {
                options.set(key, Some(&unescaped(value)));
            }
        }
        Ok(options)
    }

    pub fn to_link(&self) -> String {
        let parameter = |(key, value): (Key, &str)| match value {
            "" => key.into_str().to_owned(),
            _ => format!("{}={}", key.into_str(), escaped(value)),
        };
        let query: Vec<String> =
            self.given().filter(|(key, _)| *key != Key::View).map(parameter).collect();
        let path = format!("#/{}", self.view().into_str());
        if query.is_empty() { path } else { format!("{path}?{}", query.join("&")) }
    }

    /// Returns the options that are set, in the order of [`Key`].
    pub fn given(&self) -> impl Iterator<Item = (Key, &str)> {
        Key::iter().filter_map(|key| Some((key, self.get(key)?)))
    }
}

fn escaped(text: &str) -> String {
    let set = if text.len() > MAX_ESCAPED_MARKS { ESCAPED_BUT_FOR_MARKS } else { ESCAPED };
    utf8_percent_encode(text, set).to_string()
}

/// Percent-decodes the value of a link's parameter. As in `URLSearchParams`, `+` means a space, and
/// a `%` that starts no valid escape is kept.
fn unescaped(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}
