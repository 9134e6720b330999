//! The bars, read from their geometry, never suggest another winner than the verdict.

use fair_tally::Clerk;
use fair_tally_practice::deal;
use fair_tally_practice::rng::Rng;

use crate::browser::Browser;
use crate::markup::Element;
use crate::person::Skill::{Badly, Well};
use fair_tally_tests::{oracle, positions};

/// A gap of this much of the width is plain to see on a phone.
const VISIBLE: f64 = 2.0;

/// From where to where each stretch of a bar goes, in percent.
fn stretches(bar: Element) -> Vec<(f64, f64)> {
    let read = |rect: Element, name| -> f64 {
        rect.attribute(name).unwrap().trim_end_matches('%').parse().unwrap()
    };
    let all: Vec<_> = bar
        .all("g rect")
        .iter()
        .map(|&it| (read(it, "x"), read(it, "x") + read(it, "width")))
        .collect();
    assert!(all.iter().all(|&(from, to)| 0.0 <= from && from <= to && to < 100.01), "{all:?}");
    all
}

/// Who the picture says wins, unless marks could still reach anywhere.
fn suggested(page: &Browser) -> Option<Clerk> {
    let [left, right] = [0, 1].map(|half| stretches(page.all(".bars .bar")[half]));
    if page.has(".bars .reach") {
        assert_eq!(page.text(".comparison"), "");
        return None;
    }
    // A pile of less than nothing goes leftwards, so both ends count.
    let gap = (left[0].0 - right[0].0).abs() + (left.last()?.1 - right.last()?.1).abs();
    assert!(!(0.01..VISIBLE).contains(&gap), "{gap}");
    let is_equal = gap < VISIBLE;
    assert_eq!(page.all(".bars")[0].name().contains("equal"), is_equal);
    Some(if is_equal { Clerk::Second } else { Clerk::First })
}

fn knowing_the_rule() -> Browser {
    let mut page = Browser::at("");
    page.press_each(&["The idea*"; 2]);
    page
}

#[test]
fn short_tallies_end_equal_exactly_when_the_second_clerk_wins() {
    let (mut secret, mut known) = (Browser::at(""), knowing_the_rule());
    for position in positions(8) {
        let tally = deal::tally_with(position, 1, &mut Rng::new(1));
        let winner = oracle(position, Clerk::First);
        known.paste(tally.as_str());
        assert_eq!(suggested(&known), Some(winner), "{tally}");
        secret.paste(tally.as_str());
        assert_eq!(suggested(&secret), (position.marks_left() == 0).then_some(winner), "{tally}");
    }
}

#[test]
fn a_near_miss_shows_at_any_length() {
    let mut page = knowing_the_rule();
    for size in [3, 50, 5_000, 500_000] {
        for filler in ["0", "9", "?"].map(|it| it.repeat(size - 3)) {
            for (left, right, winner) in [
                ("900", "??0", Clerk::Second),
                ("901", "??0", Clerk::First),
                ("?00", "400", Clerk::First),
            ] {
                page.paste(&format!("{filler}{left}{filler}{right}"));
                assert_eq!(suggested(&page), Some(winner), "{size} {left} {right}");
            }
        }
    }
}

#[test]
fn weights_are_equal_exactly_when_their_totals_are() {
    let mut page = Browser::at("");
    let weights = [0, 1, -1, 7, -7, i64::MAX, i64::MAX - 1, -i64::MAX, 1 - i64::MAX];
    for (left, right) in weights.iter().flat_map(|&left| weights.map(|right| (left, right))) {
        page.paste(&format!("[{left}, {left}, {right}, {right}]"));
        assert_eq!(
            suggested(&page),
            Some(if left == right { Clerk::Second } else { Clerk::First }),
            "{left} {right}"
        );
    }
}

#[test]
fn a_games_bars_move_and_end_as_its_result_does() {
    let mut page = knowing_the_rule();
    page.press("Play");
    for skill in [Well, Badly].repeat(10) {
        page.press_under_more("Hard");
        assert_eq!(suggested(&page), Some(Clerk::First));
        let at_the_start = page.text(".bars");
        page.finish_game(skill);
        assert_ne!(page.text(".bars"), at_the_start);
        let has_won = page.status().contains("You win");
        assert_eq!(suggested(&page), Some(if has_won { Clerk::First } else { Clerk::Second }));
    }
}

#[test]
fn the_step_through_hides_the_verdict_while_its_bars_tell_only_a_part() {
    for tally in ["900??0", "31??", "47?3?8", "6?24", "????00"] {
        let mut page = Browser::at(&format!("#/solve?tally={tally}"));
        let winner = if page.status().contains("First") { Clerk::First } else { Clerk::Second };
        page.press("Why?");
        assert_eq!(suggested(&page), Some(winner));
        while page.offers("Next step") {
            page.press("Next step");
            assert!(page.all("#verdict")[0].is(".unseen") || suggested(&page) == Some(winner));
        }
        assert_eq!(suggested(&page), Some(winner));
    }
}
