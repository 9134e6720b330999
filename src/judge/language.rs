//! The languages that a learner can write in.

use serde::{Deserialize, Serialize};

/// The names that the learner's function may have. Both are accepted in every language.
pub const FUNCTION_NAMES: [&str; 2] = ["sumGame", "sum_game"];

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Python,
    JavaScript,
    TypeScript,
    Java,
    Cpp,
    Rust,
}

/// Where a language's code runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runtime {
    /// The code runs in the page's sandbox.
    Browser,
    /// The code runs on the learner's machine, from a downloaded file. No compiler for these
    /// languages is small and fast enough to ship in a page.
    File,
}

impl Language {
    pub fn title(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::TypeScript => "TypeScript",
            Self::Java => "Java",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
        }
    }

    pub fn runtime(self) -> Runtime {
        match self {
            Self::Python | Self::JavaScript | Self::TypeScript => Runtime::Browser,
            Self::Java | Self::Cpp | Self::Rust => Runtime::File,
        }
    }

    pub fn signature(self) -> &'static str {
        match self {
            Self::Python => "def sum_game(num: str) -> bool:",
            Self::JavaScript => "function sumGame(num)",
            Self::TypeScript => "function sumGame(num: string): boolean",
            Self::Java => "public boolean sumGame(String num)",
            Self::Cpp => "bool sumGame(string num)",
            Self::Rust => "pub fn sum_game(num: String) -> bool",
        }
    }

    /// Returns the template that the editor shows before the learner has written anything.
    pub fn starter(self) -> String {
        let [before, between, after] = match self {
            Self::Python => ["", "\n    # ", "\n    pass\n"],
            Self::JavaScript | Self::TypeScript => ["", " {\n  // ", "\n}\n"],
            Self::Java => ["class Solution {\n    ", " {\n        // ", "\n    }\n}\n"],
            Self::Cpp => ["class Solution {\npublic:\n    ", " {\n        // ", "\n    }\n};\n"],
            Self::Rust => ["impl Solution {\n    ", " {\n        // ", "\n    }\n}\n"],
        };
        [before, self.signature(), between, "Return whether the first clerk wins.", after].concat()
    }
}
