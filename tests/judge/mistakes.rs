//! Known mistakes.

use fair_tally_judge::*;

use crate::{assert_no_spoiler, finished, judged, right};

#[test]
fn each_mistake_is_named_whichever_half_it_starts_from() {
    type Form = fn(i64, i64) -> bool;
    let forms: [(&str, Form); 23] = [
        ("Always true", |_, _| true),
        ("Always false", |_, _| false),
        ("Winners swapped", |b, q| !right(b, q)),
        ("Ignores the marks", |b, _| b != 0),
        ("Only counts", |_, q| q & 1 == 1),
        ("Assumes that all", |b, q| q & 1 == 1 || b != 0),
        ("Halves the marks", |b, q| b != (q >> 1) * 9),
        ("Halves the marks", |b, q| b != q / 2 * 9),
        ("Rounds 9q/2", |b, q| b != (9 * q) >> 1),
        ("Rounds 9q/2", |b, q| b != 9 * q / 2),
        ("Remainder", |b, q| (q > 0 && q & 1 == 1) || b != 9 * q / 2),
        ("Parity checked", |b, q| q * q == 1 || b != (q >> 1) * 9),
        ("Parity checked", |b, q| q * q == 1 || b != q / 2 * 9),
        ("Loses the direction on", |b, q| right(b.abs(), q.abs())),
        ("Loses the direction of", |b, q| right(b.abs(), q)),
        ("Sign flipped", |b, q| right(b, -q)),
        ("Nine for each", |b, q| q & 1 == 1 || b != 9 * q),
        ("Any multiple", |b, q| q & 1 == 1 || b.rem_euclid(9) > 0),
        ("Sees only a gap too small", |b, q| q & 1 == 1 || b < q / 2 * 9),
        ("Sees only a gap too large", |b, q| q & 1 == 1 || b > q / 2 * 9),
        ("Character codes", |b, q| right(b + i64::from(b'0') * q, q)),
        ("9 / 2 taken as 4", |b, q| q & 1 == 1 || b != 9 / 2 * q),
        ("9 / 2 taken as 4", |b, q| b != 9 / 2 * q),
    ];
    for (name, form) in forms {
        let verdict = finished(form);
        let Mistake { name: found, nudge, is_a_spoiler } = verdict.mistake.unwrap();
        assert!(found.starts_with(name), "{name}");
        assert!(nudge.starts_with("Your answers match code that "), "{nudge}");
        assert_eq!(is_a_spoiler, found.contains('9') || found.to_lowercase().contains("nine"));
        assert_no_spoiler(&format!("{nudge} {} {}", verdict.message, verdict.pattern.unwrap()));
        let mirrored = finished(|b, q| form(-b, -q)).mistake.unwrap().name;
        assert!(mirrored.starts_with(name.split(" too ").next().unwrap()), "{name}");
    }
}

#[test]
fn a_mistake_is_never_guessed() {
    // Like "Ignores the marks" but for one position of length 12; or cut short.
    assert!(finished(|b, q| b != 0 && (b, q) != (54, 0)).mistake.is_none());
    let cut_short = judged(|b, _| b != 0, 15_000, "timeout 0 ");
    assert!(cut_short.status == Status::WrongAnswer && cut_short.mistake.is_none());
}

#[test]
fn each_failure_is_as_short_as_any() {
    type Form = fn(i64, i64) -> bool;
    let forms: [(Form, usize); 6] = [
        (|b, q| b != (9 * q) >> 1, 2),
        (|b, q| q * q == 1 || b != q / 2 * 9, 6),
        (|b, q| right(b.abs(), q.abs()), 6),
        (|b, q| right(b.abs(), q), 4),
        (|b, q| right(b, -q), 4),
        (|b, q| q & 1 == 1 || b != 9 * q, 4),
    ];
    for (form, length) in forms {
        assert_eq!(finished(form).failure.unwrap().tally.as_str().len(), length);
    }
}
