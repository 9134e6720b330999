//! The element's options, and the links that carry them: `#/play?tally=31%3F%3F&as=first`.

use std::fmt::Write;

/// The longest link that is read: room for the longest text with every character escaped.
pub const MAX_LINK_BYTES: usize = 4_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Solve,
    Play,
    Drill,
    Code,
}

impl View {
    pub const ALL: [View; 4] = [View::Solve, View::Play, View::Drill, View::Code];

    pub fn name(self) -> &'static str {
        ["solve", "play", "drill", "code"][self as usize]
    }

    pub fn named(name: &str) -> Option<View> {
        View::ALL.into_iter().find(|view| view.name().eq_ignore_ascii_case(name.trim()))
    }
}

/// An attribute of the element, and a parameter of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    View,
    Tally,
    As,
    Seed,
    Views,
    Theme,
    StorageKey,
    HideSolutions,
}

impl Key {
    pub const ALL: [Key; 8] = {
        use Key::*;
        [View, Tally, As, Seed, Views, Theme, StorageKey, HideSolutions]
    };

    pub fn name(self) -> &'static str {
        ["view", "tally", "as", "seed", "views", "theme", "storage-key", "hide-solutions"]
            [self as usize]
    }

    pub fn named(name: &str) -> Option<Key> {
        Key::ALL.into_iter().find(|key| key.name() == name)
    }
}

/// A value, or none, for each [`Key`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options([Option<String>; 8]);

impl Options {
    pub fn get(&self, key: Key) -> Option<&str> {
        self.0[key as usize].as_deref()
    }

    /// The value of `key`, unless it is missing or blank.
    pub fn filled(&self, key: Key) -> Option<&str> {
        self.get(key).filter(|value| !value.trim().is_empty())
    }

    pub fn set(&mut self, key: Key, value: Option<&str>) {
        self.0[key as usize] = value.map(str::to_owned);
    }

    /// The views on offer, in the order given: all four, unless `views` names some.
    pub fn views(&self) -> Vec<View> {
        let mut views = Vec::new();
        for name in self.get(Key::Views).unwrap_or_default().split([',', ' ', '+']) {
            views.extend(View::named(name).filter(|view| !views.contains(view)));
        }
        if views.is_empty() { View::ALL.to_vec() } else { views }
    }

    /// The view to open: `view` if it is on offer, or else the first that is.
    pub fn view(&self) -> View {
        let views = self.views();
        self.get(Key::View).and_then(View::named).filter(|v| views.contains(v)).unwrap_or(views[0])
    }

    pub fn hides_solutions(&self) -> bool {
        self.get(Key::HideSolutions).is_some_and(|value| !matches!(value, "false" | "0"))
    }

    /// Reads a link's fragment, passing over what it doesn't know. `None` if it is too long.
    pub fn from_link(link: &str) -> Option<Options> {
        if link.len() > MAX_LINK_BYTES {
            return None;
        }
        let (path, query) = link.split_once('?').unwrap_or((link, ""));
        let mut options = Options::default();
        options.set(Key::View, View::named(path.trim_matches(['#', '/'])).map(View::name));
        for pair in query.split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if let Some(key) = Key::named(name) {
                options.set(key, Some(&unescaped(value)));
            }
        }
        Some(options)
    }

    pub fn to_link(&self) -> String {
        let mut link = format!("#/{}", self.view().name());
        for (index, (key, value)) in self.given().filter(|(key, _)| *key != Key::View).enumerate() {
            link.push(if index == 0 { '?' } else { '&' });
            link.push_str(key.name());
            link.push_str(if value.is_empty() { "" } else { "=" });
            // Browsers refuse links past 2 MB. Chat programs drop a final bare `?`.
            let bare_marks = value.len() > 100_000;
            for byte in value.bytes() {
                let bare = b"-_.~,".contains(&byte) || (byte == b'?' && bare_marks);
                if bare || byte.is_ascii_alphanumeric() {
                    link.push(byte.into());
                } else {
                    let _ = write!(link, "%{byte:02X}");
                }
            }
        }
        link
    }

    /// The options that have a value.
    pub fn given(&self) -> impl Iterator<Item = (Key, &str)> {
        Key::ALL.into_iter().filter_map(|key| Some((key, self.get(key)?)))
    }
}

/// A stray `%` stands for itself. A `+` is a space, as `URLSearchParams` writes it.
fn unescaped(text: &str) -> String {
    let hex = |byte: Option<&u8>| char::from(*byte?).to_digit(16);
    let (mut rest, mut bytes) = (text.as_bytes(), Vec::new());
    while let [first, tail @ ..] = rest {
        let (byte, used) = match (first, hex(tail.first()), hex(tail.get(1))) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 3),
            (b'+', ..) => (b' ', 1),
            _ => (*first, 1),
        };
        bytes.push(byte);
        rest = &rest[used..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
