//! Our own solutions: real files, which the page shows and the tests compile and run.

pub const PYTHON: &str = include_str!("../www/solutions/sum_game.py");
pub const JAVASCRIPT: &str = include_str!("../www/solutions/sumGame.js");
pub const TYPESCRIPT: &str = include_str!("../www/solutions/sumGame.ts");
pub const JAVA: &str = include_str!("../www/solutions/Solution.java");

/// Each solution's title and source.
pub const ALL: [(&str, &str); 7] = [
    ("Python", PYTHON),
    ("Java", JAVA),
    ("JavaScript", JAVASCRIPT),
    ("TypeScript", TYPESCRIPT),
    ("C++", include_str!("../www/solutions/sum_game.cpp")),
    ("Rust", include_str!("../www/solutions/sum_game.rs")),
    ("Python, by search", include_str!("../www/solutions/search.py")),
];
