//! What a Submit tries.

use std::collections::HashSet;

use fair_tally::{Clerk, Position, Tally};
use fair_tally_judge::*;

use crate::finished;
use fair_tally_tests::{oracle, position_of, positions};

#[test]
fn the_cases_are_exhaustive_when_short_and_come_shortest_first() {
    let cases = Cases::for_submit(1);
    let texts: Vec<&str> = cases.iter().map(Tally::as_str).collect();
    assert_eq!(cases.text().split('\n').collect::<Vec<_>>(), texts);
    assert!(texts.is_sorted_by_key(|text| text.len()) && texts.last().unwrap().len() == 100_000);
    assert_eq!(
        texts.iter().filter(|text| text.len() <= 4).collect::<HashSet<_>>().len(),
        121 + 14_641
    );
    for length in [6, 8, 10, 12] {
        let found: HashSet<_> =
            texts.iter().filter(|t| t.len() == length).map(|t| position_of(t)).collect();
        assert_eq!(found, positions(length as u64).collect());
    }
    let level =
        texts.iter().filter(|text| text.len() == 6 && position_of(text) == Position::new(1, 1, 0));
    assert!(level.collect::<HashSet<_>>().len() >= 8);
    for tally in cases.iter().filter(|tally| tally.as_str().len() <= 20) {
        assert_eq!(expected(tally), oracle(Position::of(tally), Clerk::First) == Clerk::First);
    }
    // Half of the fresh cases are the second clerk's.
    let second_wins = |tally: &&Tally| !expected(tally);
    assert_eq!(
        cases.iter().filter(second_wins).count(),
        Cases::fixed().iter().filter(second_wins).count()
            + (texts.len() - Cases::fixed().len()) / 2
    );
}

#[test]
fn the_longest_cases_have_every_shape() {
    let cases = Cases::for_submit(1);
    for length in [100, 5000, 100_000] {
        let long: Vec<_> =
            cases.iter().filter(|t| t.as_str().len() == length).map(Position::of).collect();
        for marks in [0, length as u64] {
            assert!(long.iter().any(|position| position.marks_left() == marks));
        }
        // The most lopsided tally is left out only where it would cost the most.
        let lopsided = Position::new(0, 0, 9 * length as i64 / 2);
        assert_eq!(long.contains(&lopsided), length < 100_000);
        assert!(long.contains(&Position::new(0, length as u64 / 2, 9 * length as i64 / 4)));
        for lean in [0, -1, 2] {
            assert!(
                long.iter()
                    .any(|position| position.lean().doubled == lean && position.balance != 0)
            );
        }
    }
}

#[test]
fn fresh_cases_follow_the_seed() {
    let text = |seed| Cases::for_submit(seed).text();
    assert!(text(1) == text(1) && text(1) != text(2));
    // Only fresh cases have this length.
    let cases = Cases::for_submit(1);
    let fresh = cases.iter().filter(|tally| [18, 40].contains(&tally.as_str().len()));
    let leans: HashSet<_> = fresh.map(|tally| Position::of(tally).lean().doubled).collect();
    assert_eq!(leans, HashSet::from([-18, -2, -1, 0, 1, 2, 18]));
}

#[test]
fn narrow_integers_are_caught() {
    let signs_in_32_bits =
        |b: i64, q: i64| (b as i32).wrapping_mul(q as i32) < 0 || 2 * b.abs() != 9 * q.abs();
    let square_in_32_bits = |b, q| ((2 * b - 9 * q) as i32).wrapping_pow(2) != 0;
    let (in_16_bits, in_8_bits) =
        (|b, q| (2 * b - 9 * q) as i16 != 0, |b, q| (2 * b - 9 * q) as i8 != 0);
    for report in [
        finished(signs_in_32_bits),
        finished(square_in_32_bits),
        finished(in_16_bits),
        finished(in_8_bits),
    ] {
        assert!(report.status == Status::WrongAnswer && report.mistake.is_none());
    }
}
