//! What people type, paste or drop.

mod common;

use fair_tally::reading::{Cause, MAX_LENGTH, MAX_TEXT, Puzzle, decode_file, digit, read};
use fair_tally::{Clerk, Half};
use miniserde::Deserialize;
use proptest::prelude::*;

#[derive(Deserialize)]
struct Row {
    typed: String,
    read: Option<String>,
    first_wins: Option<bool>,
    error: Option<Vec<String>>,
}

#[test]
fn every_typed_form_is_read_or_explained() {
    let rows: Vec<Row> = miniserde::json::from_str(include_str!("data/typed.json")).unwrap();
    for Row { typed, read: plain, first_wins, error } in rows {
        match (read(&typed), error) {
            (Ok(reading), None) => {
                assert_eq!(Some(&reading.plain), plain.as_ref(), "{typed:?}");
                assert_eq!(Some(reading.puzzle.winner() == Clerk::First), first_wins, "{typed:?}");
            }
            (Err(error), Some(parts)) => {
                let message = error.to_string();
                assert!(parts.iter().all(|part| message.contains(part)), "{typed:?}: {message}");
            }
            (other, _) => panic!("{typed:?} gave {other:?}"),
        }
    }
}

#[test]
fn weights_split_into_two_piles() {
    let Puzzle::Weights(weights) = read("[5, -2, 40, 1]").unwrap().puzzle else { panic!() };
    assert_eq!(Half::BOTH.map(|half| weights.pile(half)), [[5, -2], [40, 1]]);
}

#[test]
fn a_key_is_a_digit_in_any_script() {
    assert_eq!(["7", "٣", "?", "F7"].map(digit), [Some(7), Some(3), None, None]);
}

#[test]
fn only_outer_spaces_go_unremarked() {
    assert!(!read(" 31??\r\n").unwrap().changed);
    assert!(read("31 ??").unwrap().changed);
}

#[test]
fn each_step_of_typing_a_tally_is_quiet() {
    for whole in ["47?3?8", "\"47?3?8\"", "47?|3?8", "[12, 7, -9, 10]", "4, 7, ?, 3"] {
        for typed in (0..whole.len()).map(|end| &whole[..end]) {
            assert!(read(typed).err().is_none_or(|error| error.is_half_typed()), "{typed}");
        }
    }
    assert!(!read("47|?3?8").unwrap_err().is_half_typed());
    assert!(read("[12, 7, 9]").unwrap_err().is_half_typed());
    assert!(!read("4x").unwrap_err().is_half_typed());
}

#[test]
fn the_longest_tally_is_read_and_a_longer_one_refused() {
    let longest = "?".repeat(MAX_LENGTH);
    assert_eq!(read(&format!("{MAX_LENGTH}\n{longest}\n")).unwrap().plain, longest);
    assert_eq!(read(&"？".repeat(MAX_LENGTH)).unwrap().plain, longest);
    for text in [longest.clone() + "?", format!("'{longest}??'"), " ".repeat(MAX_TEXT) + "??"] {
        assert_eq!(read(&text).unwrap_err().cause, Cause::TooLong);
    }
    for space in [" ", "\u{3000}"] {
        assert!(read(&(space.repeat(MAX_TEXT - 2) + "??")).is_ok());
    }
}

#[test]
fn files_are_decoded_as_windows_saves_them() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 6] = [
        "\u{feff}3?".into(),
        "3?\u{1a}".into(),
        utf16("\u{feff}3?", u16::to_le_bytes),
        utf16("\u{feff}3?", u16::to_be_bytes),
        utf16("3?", u16::to_le_bytes),
        utf16("3?", u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(decode_file(&file).as_deref(), Some("3?"));
    }
    assert_eq!(decode_file(b"\x89PNG\r\n\x1a\n\0\0\0"), None);
}

proptest! {
    #![proptest_config(common::seeded(3000))]

    #[test]
    fn any_text_reads_back_as_itself_or_is_explained(
        text in r#"[0-9?]{0,4}[0-9?,; \n|\[\](){}"'=:.a+-]{0,12}|\PC{0,12}|[\[("][0-9?,+ -]{0,12}[\])"]"#
    ) {
        match read(&text) {
            Ok(reading) => prop_assert_eq!(read(&reading.plain).unwrap().puzzle, reading.puzzle),
            Err(error) => prop_assert!(error.to_string().len() > 20),
        }
    }

    #[test]
    fn wrappers_and_separators_change_nothing(
        tally in "([0-9?]{2}){1,6}",
        separator in prop::sample::select(vec!["", " ", ",", ", ", "\t", "\",\""]),
        wrapper in prop::sample::select(vec!["\"@\"", "num = \"@\";", "f(\"@\")\r\n", "Input: \"@\"\nOutput: 1"]),
    ) {
        let separated = tally.chars().map(String::from).collect::<Vec<_>>().join(separator);
        prop_assert_eq!(read(&wrapper.replace('@', &separated)).unwrap().plain, tally);
    }

    #[test]
    fn any_file_is_text_or_refused(bytes in prop::collection::vec(any::<u8>(), 0..12)) {
        prop_assert!(decode_file(&bytes).is_none_or(|text| !text.contains('\0')));
    }
}
