//! The languages that a learner can write in.

use crate::solutions;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Python,
    JavaScript,
    TypeScript,
    Java,
}

impl Language {
    pub const ALL: [Language; 4] = [Self::Python, Self::JavaScript, Self::TypeScript, Self::Java];

    pub fn name(self) -> &'static str {
        ["python", "javascript", "typescript", "java"][self as usize]
    }

    pub fn named(name: &str) -> Option<Language> {
        Language::ALL.into_iter().find(|language| language.name() == name)
    }

    pub fn title(self) -> &'static str {
        ["Python", "JavaScript", "TypeScript", "Java"][self as usize]
    }

    pub fn signature(self) -> &'static str {
        match self {
            Self::Python => "def sum_game(num: str) -> bool:",
            Self::JavaScript => "function sumGame(num)",
            Self::TypeScript => "function sumGame(num: string): boolean",
            Self::Java => "public boolean sumGame(String num)",
        }
    }

    /// What the editor starts with.
    pub fn starter(self) -> String {
        let (signature, task) = (self.signature(), "Return whether the first clerk wins.");
        match self {
            Self::Python => format!("{signature}\n    # {task}\n    pass\n"),
            Self::JavaScript | Self::TypeScript => format!("{signature} {{\n  // {task}\n}}\n"),
            Self::Java => {
                format!("class Solution {{\n    {signature} {{\n        // {task}\n    }}\n}}\n")
            }
        }
    }

    /// Our one-pass solution.
    pub fn solution(self) -> &'static str {
        use solutions::{JAVA, JAVASCRIPT, PYTHON, TYPESCRIPT};
        [PYTHON, JAVASCRIPT, TYPESCRIPT, JAVA][self as usize]
    }
}
