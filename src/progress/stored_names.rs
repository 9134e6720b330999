//! Checks that the names which a record can hold are those of the current format version.
//!
//! A tab that runs an older release refuses a name that it doesn't know. If the version is
//! unchanged, that tab calls the record damaged and advises a reset. So a new name, such as a new
//! `Skill`, needs a new format version, and a new list of names in `tests/data/`.

use std::any::type_name;
use std::fs;

use fair_tally::Clerk;
use fair_tally_judge::Language;
use fair_tally_practice::drill::{Answer, QuestionKind, Skill, Source};
use fair_tally_practice::game::{Difficulty, Seat};
use fair_tally_practice::route::{Bookmark, Step};
use serde::de::DeserializeOwned;
use serde_json::json;

use super::attempts::AttemptId;
use super::fact::{Baseline, Event};
use super::format::VERSION;
use super::game_result::GameResult;
use super::log::Log;
use super::sets::SetScreen;
use super::{Flag, Passed};

/// Returns a line with the names that serde accepts for the enum `T`, in order. serde lists them
/// between backticks when it refuses a name.
fn names_of<T: DeserializeOwned>() -> String {
    let refusal = serde_json::from_value::<T>(json!("?")).err().unwrap().to_string();
    let names: Vec<&str> = refusal.split('`').skip(3).step_by(2).collect();
    format!("{}: {}", type_name::<T>().rsplit("::").next().unwrap(), names.join(" "))
}

/// Whether the packed part of the log has a kind of event with this letter.
fn is_packed_kind(letter: &char) -> bool {
    let log = json!({ "packed": { "1": format!("0:{letter}0+") }, "others": [] });
    serde_json::from_value::<Log>(log).unwrap().is_valid()
}

#[test]
fn a_new_stored_name_comes_with_a_new_format_version() {
    let names = [
        names_of::<Answer>(),
        names_of::<AttemptId>(),
        names_of::<Baseline>(),
        names_of::<Bookmark>(),
        names_of::<Clerk>(),
        names_of::<Difficulty>(),
        names_of::<Event>(),
        names_of::<Flag>(),
        names_of::<GameResult>(),
        names_of::<Language>(),
        names_of::<Passed>(),
        names_of::<QuestionKind>(),
        names_of::<SetScreen>(),
        names_of::<Skill>(),
        names_of::<Source>(),
        names_of::<Step>(),
        format!("Seat: {}", Seat::ALL.map(Seat::name).join(" ")),
        format!("Packed events: {}", ('!'..='~').filter(is_packed_kind).collect::<String>()),
    ]
    .join("\n");
    let path = format!("../../tests/data/stored-names-v{VERSION}.txt");
    let listed = fs::read_to_string(&path).unwrap_or_default();
    assert!(names == listed.trim(), "{path} doesn't list the stored names, which are:\n{names}");
}
