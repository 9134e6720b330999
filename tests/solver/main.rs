//! The fast solver against minimax, and the vector pass against a plain loop.

use fair_tally::{Clerk, Half, Lean, Move, Pass, Position, TallyError, sum_game};
use fair_tally_app::search::{MAX_MARKS, search};
use fair_tally_practice::deal;
use fair_tally_practice::rng::Rng;
use fair_tally_tests::{oracle, position_of, positions};

/// Shorter tallies' positions are all among those of length 16.
#[test]
fn every_position_up_to_length_16_agrees_with_minimax() {
    let mut known = std::collections::HashMap::new();
    for position in positions(16) {
        for clerk in Clerk::BOTH {
            known.insert((position, clerk), oracle(position, clerk));
        }
    }
    assert_eq!(known.len(), 2 * 5913);
    for (&(position, clerk), &winner) in &known {
        assert_eq!(position.winner(clerk), winner, "{position:?}, {clerk:?} to move");
        let mut expected = Vec::new();
        for half in Half::BOTH.into_iter().filter(|&half| position.marks[half] > 0) {
            for digit in 0..=9 {
                let mut next = position;
                next.marks[half] -= 1;
                next.balance += i64::from(digit) * if half == Half::Left { 1 } else { -1 };
                if known[&(next, clerk.other())] == clerk {
                    expected.push(Move { half, digit });
                }
            }
        }
        assert_eq!(position.winning_moves(clerk).collect::<Vec<_>>(), expected, "{position:?}");
    }
}

#[test]
fn examples_of_both_results() {
    for tally in ["47?3?8", "900??0", "??", "54000??000"] {
        assert_eq!(sum_game(tally), Ok(false), "{tally}");
    }
    for tally in ["31??", "6?24", "?0??????", "9??0??"] {
        assert_eq!(sum_game(tally), Ok(true), "{tally}");
    }
}

#[test]
fn search_keeps_to_its_limit() {
    let widest = search(Position::new(MAX_MARKS / 2, MAX_MARKS / 2, 0), Clerk::First).unwrap();
    assert_eq!(widest.winner, Clerk::Second);
    assert!(widest.positions < 160_000);
    assert_eq!(search(Position::new(MAX_MARKS, 1, 0), Clerk::First), None);
    // The start, and the ten ways to fill its one mark.
    assert_eq!(search(Position::new(0, 1, 20), Clerk::Second).unwrap().positions, 11);
}

#[test]
fn no_position_overflows() {
    let huge = Position::new(u64::MAX, u64::MAX, 0);
    assert_eq!(huge.winner(Clerk::First), Clerk::Second);
    for balance in [i64::MIN, i64::MAX] {
        assert_eq!(Position::new(1, 1, balance).winning_moves(Clerk::First).count(), 20);
        assert_eq!(Position::new(0, u64::MAX, balance).winner(Clerk::Second), Clerk::First);
    }
}

#[test]
fn a_pass_counts_past_32_bits() {
    let piece = vec![b'9'; 1 << 20];
    let mut pass = Pass::new(1000 << 20);
    (0..1000).for_each(|_| pass.feed(&piece).unwrap());
    assert_eq!(pass.finish().unwrap().right.sum, 9 * (500 << 20));
}

fn random_text(length: usize, rng: &mut Rng) -> String {
    (0..length).map(|_| char::from(rng.pick(b"0123456789?"))).collect()
}

/// Halves around a block (16 bytes), a run (448) and a sweep (57,344).
fn half_lengths() -> impl Iterator<Item = usize> {
    (1..=66).chain([448, 896, 57_344, 114_688].into_iter().flat_map(|edge| edge - 17..=edge + 17))
}

#[test]
fn the_pass_matches_a_plain_loop_at_every_length_and_alignment() {
    let random = random_text(230_000, &mut Rng::new(1));
    for text in [random, "9".repeat(230_000), "?".repeat(230_000)] {
        for half in half_lengths() {
            for offset in if half < 1000 { 0..16 } else { half % 16..half % 16 + 1 } {
                let tally = &text[offset..offset + 2 * half];
                let counts = Pass::over(tally.as_bytes()).unwrap();
                assert_eq!(Position::from(counts), position_of(tally), "{half} at {offset}");
                let left = tally[..half].chars().filter_map(|c| c.to_digit(10)).map(u64::from);
                assert_eq!(counts.left.sum, left.sum::<u64>());
            }
        }
    }
}

#[test]
fn a_bad_byte_is_found_in_each_place() {
    let text = random_text(230_000, &mut Rng::new(2));
    for half in half_lengths() {
        let mut bytes = text.as_bytes()[..2 * half].to_vec();
        let near_an_edge = |at: usize| [0, 57_344, half].iter().any(|e| e.abs_diff(at % half) < 18);
        for at in (0..2 * half).filter(|&at| half < 1000 || (half % 16 < 2 && near_an_edge(at))) {
            let bad = b"/:>@\0 \x7f"[at % 7];
            let good = std::mem::replace(&mut bytes[at], bad);
            let error = TallyError::BadCharacter { found: bad.into(), place: at as u64 + 1 };
            assert_eq!(Pass::over(&bytes), Err(error));
            bytes[at] = good;
        }
    }
}

#[test]
fn only_eleven_bytes_are_valid() {
    for byte in 0..=255 {
        for at in 0..70 {
            let mut bytes = [b'5'; 70];
            bytes[at] = byte;
            assert_eq!(Pass::over(&bytes).is_ok(), b"0123456789?".contains(&byte));
        }
    }
}

#[test]
fn a_pass_refuses_another_length_than_it_was_given() {
    for expected in [0, 2, 5, 6] {
        let mut pass = Pass::new(expected);
        pass.feed(b"1111").unwrap();
        assert_eq!(pass.finish(), Err(TallyError::WrongLength { expected, found: 4 }));
    }
}

#[test]
fn pieces_of_any_size_count_alike() {
    let text = random_text(1000, &mut Rng::new(3));
    for size in 1..600 {
        let mut pass = Pass::new(1000);
        text.as_bytes().chunks(size).for_each(|piece| pass.feed(piece).unwrap());
        assert_eq!(Position::from(pass.finish().unwrap()), position_of(&text));
    }
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let message = |text: &[u8]| Pass::over(text).unwrap_err().to_string();
    assert!(message(b"").contains("empty"));
    assert!(message(b"47?3?").contains("The length, 5, is odd"));
    assert!(message(b"47x").contains("\"x\" at character 3"));
    assert!(message(b"47 ?").contains("Found U+0020 at character 3"));
    assert!(message("4😀?3".as_bytes()).contains("\"😀\" (U+1F600) at character 2"));
    assert!(message(b"4\xff").contains("byte 0xff at character 2"));
}

#[test]
fn a_lean_is_written_with_halves() {
    let written = [0, 1, -1, 2, 9, -20].map(|doubled| Lean { doubled }.to_string());
    assert_eq!(written, ["0", "½", "−½", "1", "4½", "−10"]);
}

#[test]
fn a_constructed_tally_has_the_position_asked_for() {
    let mut rng = Rng::new(4);
    for position in positions(10) {
        let tally = deal::tally_with(position, 5, &mut rng);
        assert_eq!((tally.as_str().len(), position_of(tally.as_str())), (10, position));
    }
}

#[test]
fn surprises_are_half_of_each_result() {
    let mut rng = Rng::new(5);
    let winners = (0..1000).map(|_| oracle(Position::of(&deal::surprise(&mut rng)), Clerk::First));
    assert!((450..550).contains(&winners.filter(|&winner| winner == Clerk::First).count()));
}
