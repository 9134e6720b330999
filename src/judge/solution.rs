//! Our model solutions to the problem, which the learner can read on the page. The judge also times
//! them, to set the time limit for the learner's code.

use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solution {
    In(Language),
    Search,
}

impl Default for Solution {
    fn default() -> Solution {
        Solution::In(Language::Python)
    }
}

impl Solution {
    pub fn title(self) -> &'static str {
        match self {
            Solution::In(language) => language.title(),
            Solution::Search => "Python, by search",
        }
    }

    /// The name of the solution's file in `solutions/`.
    pub fn file(self) -> &'static str {
        match self {
            Solution::In(Language::Python) => "sum_game.py",
            Solution::In(Language::JavaScript) => "sumGame.js",
            Solution::In(Language::TypeScript) => "sumGame.ts",
            Solution::In(Language::Java) => "Solution.java",
            Solution::In(Language::Cpp) => "sum_game.cpp",
            Solution::In(Language::Rust) => "sum_game.rs",
            Solution::Search => "search.py",
        }
    }

    pub fn source(self) -> &'static str {
        match self {
            Solution::In(Language::Python) => include_str!("solutions/sum_game.py"),
            Solution::In(Language::JavaScript) => include_str!("solutions/sumGame.js"),
            Solution::In(Language::TypeScript) => include_str!("solutions/sumGame.ts"),
            Solution::In(Language::Java) => include_str!("solutions/Solution.java"),
            Solution::In(Language::Cpp) => include_str!("solutions/sum_game.cpp"),
            Solution::In(Language::Rust) => include_str!("solutions/sum_game.rs"),
            Solution::Search => include_str!("solutions/search.py"),
        }
    }
}
