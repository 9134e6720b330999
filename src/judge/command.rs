//! Java, C++ and Rust are judged by a source file that the learner downloads. This module gives the
//! shell command that compiles and runs that file.

use super::language::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum System {
    /// Linux and macOS.
    #[default]
    Unix,
    Windows,
}

/// Returns the shell command that compiles and runs the file `name` in the current folder.
///
/// The flags follow LeetCode, which compiles C++ as C++23, and optimises Rust so that integer
/// overflow wraps. `c++2b` is the name for C++23 that older compilers also accept. Rust stays on
/// edition 2021, because the `rustc` of Debian 12 and Ubuntu 24.04 is too old for 2024.
pub fn command(language: Language, name: &str, system: System) -> String {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let compile = match (language, system) {
        (Language::Cpp, System::Unix) => format!("c++ -std=c++2b {name} -o {stem}"),
        (Language::Cpp, System::Windows) => format!("g++ -std=c++2b {name} -o {stem}.exe"),
        (Language::Rust, _) => format!("rustc -O {name} --edition 2021"),
        _ => return format!("java {name}"),
    };
    match system {
        System::Unix => format!("{compile} && ./{stem}"),
        // The command must work in both PowerShell and `cmd`. It has two lines because PowerShell 5
        // has no `&&`, and it uses `.\` because `cmd` doesn't accept `./`.
        System::Windows => format!("{compile}\n.\\{stem}.exe"),
    }
}

/// Describes the compiler that the learner needs for [`command`] to work.
pub fn compiler(language: Language, system: System) -> &'static str {
    match (language, system) {
        (Language::Cpp, System::Unix) => "g++ 11 or newer, or clang++ 13 or newer",
        (Language::Cpp, System::Windows) => "g++ 11 or newer, from MinGW-w64 or MSYS2",
        (Language::Rust, _) => "rustc 1.56 or newer, from rustup",
        _ => "a JDK, version 11 or newer",
    }
}
