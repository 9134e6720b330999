//! JSON against another library, and dates against a plain count of days.

use fair_tally::json::Json;
use fair_tally::progress::{DAY_MS, Day, Time};
use miniserde::json::{self, Value};
use proptest::prelude::*;

use crate::common;

fn value() -> impl Strategy<Value = String> {
    let text = || r#"[\x00-\x20"\\/a\x7f\u{2028}é😀]{0,6}"#.prop_map(|text| json::to_string(&text));
    let leaf = prop_oneof![text(), r"null|true|false|-?[1-9][0-9]{0,5}(\.[0-9]{1,3})?(e-?[1-9])?"];
    leaf.prop_recursive(3, 20, 4, move |inner| {
        let field = (text(), inner.clone()).prop_map(|(name, value)| format!("{name} :\t{value}"));
        prop_oneof![
            prop::collection::vec(inner, 0..4).prop_map(|items| format!("[{}]", items.join(", "))),
            prop::collection::vec(field, 0..4).prop_map(|all| format!("{{{}}}", all.join(",\n"))),
        ]
    })
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn json_is_read_and_written_as_another_library_does(text in value()) {
        let normal = |text: &str| json::to_string(&json::from_str::<Value>(text).unwrap());
        let ours = Json::parse(&text).unwrap();
        prop_assert_eq!(normal(&ours.written()), normal(&text));
        prop_assert!(ours.written().bytes().all(|byte| byte >= b' '));
        prop_assert_eq!(Json::parse(&ours.written()), Some(ours));
    }
}

#[test]
fn escapes_are_read_and_broken_json_is_not() {
    assert_eq!(Json::parse(r#""\ud83d\ude00\u0000\/\b""#), Some("😀\0/\u{8}".into()));
    for text in ["", "{", "[1,]", "{\"a\"}", "{1:2}", "1 2", "\"\\x\"", "nul", "\"a"] {
        assert!(Json::parse(text).is_none() && json::from_str::<Value>(text).is_err(), "{text}");
    }
}

#[test]
fn dates_follow_the_calendar_for_five_centuries() {
    let months =
        "January February March April May June July August September October November December";
    let mut days = (0..).map(Day);
    for year in 1970..2470 {
        let february = 28 + u32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
        for (month, length) in
            months.split(' ').zip([31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31])
        {
            for date in 1..=length {
                assert_eq!(days.next().unwrap().date(), format!("{date} {month} {year}"));
            }
        }
    }
}

#[test]
fn days_are_the_learners_own() {
    let monday = common::day(0).today();
    let said = [0, 1, 2, 6, 7].map(|days| monday.after(days).seen_from(monday));
    assert_eq!(said, ["today", "tomorrow", "on Wednesday", "on Sunday", "on 11 January 2027"]);
    let at = |zone_ms| Time { ms: 10 * DAY_MS, zone_ms }.today();
    assert_eq!([-1, 0, DAY_MS as i64 / 2].map(at), [Day(9), Day(10), Day(10)]);
}
