//! What people type, paste or drop.

use fair_tally::{Clerk, Half};
use fair_tally_reading::words::signed;
use fair_tally_reading::{
    Cause, ListError, MAX_LENGTH, MAX_LIST, MAX_LISTED_LENGTH, MAX_TEXT, Offer, Puzzle, ReadError,
    digit, read, read_list,
};
use proptest::prelude::*;
use serde::Deserialize;

#[derive(Deserialize)]
struct Row {
    typed: String,
    read: Option<String>,
    first_wins: Option<bool>,
    error: Option<Vec<String>>,
    offers: Option<Vec<String>>,
}

fn offered(error: &ReadError) -> Vec<&str> {
    error.offers().iter().map(|offer| offer.text.as_str()).collect()
}

/// The tallies of a list, with spaces between.
fn listed(text: &str) -> String {
    let tallies = read_list(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    tallies.iter().map(|tally| tally.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_typed_form_is_read_or_explained() {
    let rows: Vec<Row> = serde_json::from_str(include_str!("../data/typed.json")).unwrap();
    for Row { typed, read: plain, first_wins, error, offers } in rows {
        match (read(&typed), error) {
            (Ok(reading), None) => {
                assert_eq!(Some(&reading.plain), plain.as_ref(), "{typed:?}");
                assert_eq!(Some(reading.puzzle.winner() == Clerk::First), first_wins, "{typed:?}");
            }
            (Err(error), Some(parts)) => {
                let message = error.to_string();
                assert!(parts.iter().all(|part| message.contains(part)), "{typed:?}: {message}");
                if let Some(offers) = offers {
                    assert_eq!(offered(&error), offers, "{typed:?}");
                }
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
    assert!(!read("31??\r\n\u{1a}").unwrap().changed, "Ctrl-Z ends some Windows files");
    assert!(read("31 ??").unwrap().changed);
}

#[test]
fn each_step_of_typing_a_tally_is_quiet() {
    for whole in
        ["47?3?8", "\"47?3?8\"", "47?|3?8", "473 318", "4\n31??", "[12, 7, -9, 10]", "4, 7, ?, 3"]
    {
        for typed in (0..whole.len()).map(|end| &whole[..end]) {
            assert!(read(typed).err().is_none_or(|error| error.may_be_unfinished()), "{typed}");
        }
    }
    assert!(!read("47|?3?8").unwrap_err().is_half_typed());
    assert!(read("[12, 7, 9]").unwrap_err().is_half_typed());
    assert!(!read("4x").unwrap_err().is_half_typed());
}

#[test]
fn a_question_is_never_half_typed() {
    for text in ["473 3", "12, 7", "6\n31??", "1,000\n2,000"] {
        let error = read(text).unwrap_err();
        assert!(!error.offers().is_empty() && !error.is_half_typed(), "{text:?}");
    }
}

#[test]
fn buttons_for_two_lists_of_weights_each_give_their_count() {
    let error = read("1,200\n800\n1,500\n500").unwrap_err();
    let labels: Vec<&str> = error.offers().iter().map(|offer| offer.label.as_str()).collect();
    assert_eq!(labels[..2], ["As 4 weights", "As 6 weights"]);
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
fn a_long_column_is_read_or_offered_whole() {
    assert_eq!(read(&"?\n".repeat(100_000)).unwrap().plain, "?".repeat(100_000));
    let error = read(&"12\n".repeat(100_000)).unwrap_err();
    let weights = format!("{:?}", vec![12; 100_000]);
    assert_eq!(offered(&error), [&weights, &"12".repeat(100_000), "12"]);
}

#[test]
fn lists_are_read_as_teachers_paste_them() {
    for text in [
        "25??, 0010, 25??,",
        "\u{feff}Who wins?\r\n25??\r\n0010\r\n25??\r\n\u{1a}",
        "Week 12:\n1.25??\n2.0010\n3.25??\n4.",
        "No\tTally\n1\t25??\n2\t'0010\n3\t25??",
        "Q1. 25??\nb) 0010\n11. 25??",
        "(1) 25?? (2) 0010 (3) 25??",
        "(a) 25??\n(b) 0010 (c) 25??",
        "Q1\t25??\nQ2\t0010\nQ3\t25??",
        "{\"tallies\": [\"25??\", \"0010\", \"25??\"]}",
        "25|??, =\"0010\" and 25??.",
        "٢٥؟؟، ٠٠١٠؛ ２５？？",
    ] {
        assert_eq!(listed(text), "25?? 0010 25??", "{text:?}");
    }
}

#[test]
fn a_bad_entry_is_named_with_its_cause() {
    for (text, entry, cause) in [
        ("25??, 523", "Entry 2, “523”,", "dropped a leading zero"),
        ("tally\n1. 25??\n2. 12\n3. 25?", "Entry 3, “25?”,", "The length, 3, is odd"),
        ("4O?3\n25??", "Entry 1, “4O?3”,", "Did you mean the digit 0?"),
        ("12;1.23E+11", "Entry 2, “1.23E+11”,", "may have rounded it"),
        ("1.25", "Entry 1, “1.25”,", "“.” at character 2"),
        ("-12?", "Entry 1, “-12?”,", "no signs"),
        ("47|?3?8", "Entry 1, “47|?3?8”,", "isn't in the middle"),
        ("25??\tfirst", "Entry 2, “first”,", "other columns"),
        ("Try 5023\n25??", "Entry 1, “Try”,", "any title"),
        ("1\u{0}2\u{0}", "Found the control code", "plain text in UTF-8"),
    ] {
        let message = read_list(text).unwrap_err().to_string();
        assert!(message.starts_with(entry) && message.contains(cause), "{text:?}: {message}");
    }
    assert!(!read_list("25?").unwrap_err().to_string().contains("spreadsheet"));
    assert_eq!(read_list(" [,]\n"), Err(ListError::Empty));
}

#[test]
fn the_longest_list_is_read_and_a_longer_one_refused() {
    let longest = format!("{},", "?".repeat(MAX_LISTED_LENGTH)).repeat(MAX_LIST);
    assert_eq!(read_list(&longest).unwrap().len(), MAX_LIST);
    for text in [longest.clone() + "??", " ".repeat(MAX_TEXT) + "??", "12\n".repeat(200_000)] {
        assert!(read_list(&text).unwrap_err().to_string().contains("limit is 200 tallies"));
    }
    let message = read_list(&format!("12 ??{longest}")).unwrap_err().to_string();
    assert!(message.starts_with("Entry 2") && message.ends_with("1,000 characters."), "{message}");
}

proptest! {
    #![proptest_config(fair_tally_tests::seeded(3000))]

    #[test]
    fn any_text_reads_back_as_itself_or_is_explained(
        text in r#"[0-9?]{0,4}[0-9?,; \n|\[\](){}"'=:.a+-]{0,12}|\PC{0,12}|([0-9?]{1,4}[, \n]){2,8}|[\[("][0-9?,+ -]{0,12}[\])"]"#
    ) {
        match read(&text) {
            Ok(reading) => prop_assert_eq!(read(&reading.plain).unwrap().puzzle, reading.puzzle),
            Err(error) => {
                prop_assert!(error.to_string().len() > 20 && error.offers().len() <= 5);
                prop_assert!(offered(&error).iter().all(|text| read(text).is_ok()));
            }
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
    fn a_wrapped_tally_is_one_tally(
        tally in "([0-9?]{2}){1,90}|([0-9]{2}){1,90}",
        width in 20..90usize,
        line_end in "\n|\r\n| ",
    ) {
        let lines: Vec<_> = tally.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let wrapped = lines.join(&line_end);
        prop_assert_eq!(&read(&wrapped).unwrap().plain, &tally);
        match read(&format!("{}\n{wrapped}", tally.len())) {
            Ok(reading) => prop_assert_eq!(reading.plain, tally),
            Err(error) => prop_assert_eq!(&offered(&error)[..2], [&format!("[{}, {tally}]", tally.len()), &tally]),
        }
    }

    #[test]
    fn several_tallies_are_never_joined_unasked(
        tallies in prop::collection::vec("[0?][0-9?]([0-9?]{2}){0,4}", 2..5),
        separator in "\n|\r\n|, |;|\t",
    ) {
        let error = read(&tallies.join(&separator)).unwrap_err();
        for tally in tallies.iter().chain([&tallies.concat()]) {
            prop_assert!(offered(&error).contains(&tally.as_str()), "{tally}");
        }
    }

    #[test]
    fn weights_are_offered_or_read_under_their_heading(
        piles in prop::collection::vec([10..3000i64, -20..3000], 1..5),
        separator in "\n|\r\n|, |;|\t",
    ) {
        let numbers = piles.concat();
        let typed = numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(&separator);
        let plain = format!("{numbers:?}");
        prop_assert_eq!(&read(&format!("Weights\n{typed}")).unwrap().plain, &plain);
        let error = read(&typed).unwrap_err();
        prop_assert_eq!(&error.offers()[0], &Offer { label: "As weights".into(), text: plain });
    }

    #[test]
    fn thousands_separators_are_always_asked_about(
        piles in prop::collection::vec([1000..3_000_000i64, -2000..3000], 1..5),
        (thousands, separator) in prop::sample::select(vec![
            (",", "\r\n"), (",", ", "), (",", " "), (",", "\t"), ("\u{202f}", "\n"), (" ", "; "),
        ]),
        wrapper in prop::sample::select(vec!["@", "[@]", "Weights\n@"]),
    ) {
        let numbers = piles.concat();
        let written = |&number: &i64| signed(number.into()).replace(',', thousands);
        let typed = numbers.iter().map(written).collect::<Vec<_>>().join(separator);
        let error = read(&wrapper.replace('@', &typed)).unwrap_err();
        prop_assert_eq!(offered(&error)[0], format!("{numbers:?}"));
    }

    #[test]
    fn round_thousands_between_bare_commas_are_asked_about(
        piles in prop::collection::vec([1..100i64, 1..100], 1..5),
        wrapper in prop::sample::select(vec!["@", "[@]", "Weights\n@"]),
    ) {
        let numbers: Vec<_> = piles.concat().iter().map(|number| 1000 * number).collect();
        let typed: Vec<_> = numbers.iter().map(|&number| signed(number.into())).collect();
        let error = read(&wrapper.replace('@', &typed.join(","))).unwrap_err();
        prop_assert_eq!(offered(&error)[0], format!("{numbers:?}"));
    }

    #[test]
    fn any_list_is_read_however_it_is_laid_out(
        tallies in prop::collection::vec("([0-9?]{2}){1,3}|1[0-2]", 1..14),
        separator in "\n|\r\n|\n\n|,\n",
        heading in "|Tallies\n|\"Week 3\"\r\n",
        entry in prop::sample::select(vec!["@", "\"@\"", "#. @", "#) @", "#\t@", "#,@", "- @", "•@"]),
        inline in " |,|, |;|\t",
    ) {
        let line = |(at, tally): (usize, &String)| {
            entry.replace('#', &(at + 1).to_string()).replace('@', tally)
        };
        let lines: Vec<_> = tallies.iter().enumerate().map(line).collect();
        for text in [heading + &lines.join(&separator), tallies.join(&inline), format!("{tallies:?}")] {
            prop_assert_eq!(listed(&text), tallies.join(" "), "{:?}", text);
        }
    }

    #[test]
    fn any_text_is_a_list_or_is_explained(text in r#"[0-9?,; \n|\[\]()"=:.a-]{0,16}|\PC{0,12}"#) {
        match read_list(&text) {
            Ok(tallies) => prop_assert_eq!(read_list(&listed(&text)).unwrap(), tallies),
            Err(error) => prop_assert!(error.to_string().ends_with(['.', '?'])),
        }
    }
}
