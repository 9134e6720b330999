//! How a downloaded judge is run on the learner's own machine.

use super::language::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum System {
    /// Linux and macOS.
    #[default]
    Unix,
    Windows,
}

/// Compiles and runs the file called `name`, in its folder.
pub fn command(language: Language, name: &str, system: System) -> String {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let compile = match (language, system) {
        (Language::Cpp, System::Unix) => format!("c++ -std=c++20 {name} -o {stem}"),
        (Language::Cpp, System::Windows) => format!("g++ -std=c++20 {name} -o {stem}.exe"),
        (Language::Rust, _) => format!("rustc {name} --edition 2021"),
        _ => return format!("java {name}"),
    };
    match system {
        System::Unix => format!("{compile} && ./{stem}"),
        // Two lines suit both shells: PowerShell 5 has no `&&`, and `cmd` takes no `./`.
        System::Windows => format!("{compile}\n.\\{stem}.exe"),
    }
}

/// What must be installed for [`command`] to work.
pub fn compiler(language: Language, system: System) -> &'static str {
    match (language, system) {
        (Language::Cpp, System::Unix) => "g++ or clang++, version 10 or newer",
        (Language::Cpp, System::Windows) => "g++ 10 or newer, from MinGW-w64 or MSYS2",
        (Language::Rust, _) => "rustc 1.56 or newer, from rustup",
        _ => "a JDK, version 11 or newer",
    }
}
