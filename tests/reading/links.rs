//! Links, the snippets that share them, and numbers in words.

use fair_tally_reading::link::{Key, MAX_LINK_BYTES, Options, View};
use fair_tally_reading::share::Share;
use fair_tally_reading::words;
use proptest::prelude::*;

#[test]
fn links_take_bare_and_escaped_marks() {
    for link in ["#/play?tally=31%3F%3f&as=first", "#/play/?x=1&as=first&tally=31??"] {
        let options = Options::from_link(link).unwrap();
        assert_eq!((options.view(), options.get(Key::Tally)), (View::Play, Some("31??")));
        assert_eq!(options.to_link(), "#/play?tally=31%3F%3F&as=first");
    }
    let options =
        Options::from_link("#/code?views=drill,+Play,drill&hide-solutions&seed=5%").unwrap();
    assert_eq!((options.views(), options.view()), (vec![View::Drill, View::Play], View::Drill));
    assert_eq!((options.is_on(Key::HideSolutions), options.get(Key::Seed)), (true, Some("5%")));
    assert!(!Options::from_link("#/?hide-solutions=false").unwrap().is_on(Key::HideSolutions));
    let options = Options::from_link("#/?seed=a+b&theme=+").unwrap();
    assert_eq!([Key::Seed, Key::Theme].map(|key| options.filled(key)), [Some("a b"), None]);
    let long = format!("#/solve?tally={}%20", "?".repeat(100_000));
    assert_eq!(Options::from_link(&long).unwrap().to_link(), long);
    assert!(Options::from_link(&"?".repeat(MAX_LINK_BYTES)).is_ok());
    let error = Options::from_link(&"?".repeat(MAX_LINK_BYTES + 1)).unwrap_err();
    assert_eq!(error.to_string(), "That link is too long: the limit is 4 MB.");
}

#[test]
fn numbers_and_lists_read_as_words() {
    assert_eq!([999, 1000, 1_002_003].map(words::grouped), ["999", "1,000", "1,002,003"]);
    assert_eq!([-1200, 0, 3].map(words::signed), ["−1,200", "0", "3"]);
    assert_eq!([words::counted(1, "mark"), words::counted(0, "mark")], ["1 mark", "0 marks"]);
    assert_eq!(
        [words::shortened("éabcdefg", 8), words::shortened("éabcdefgh", 8)],
        ["éabcdefg", "éabc…fgh"]
    );
    let worths = [0, 50, 450, 425, 410, 405, -150, 123_400].map(words::hundredths);
    assert_eq!(worths, ["0", "½", "4½", "4.25", "4.1", "4.05", "−1½", "1,234"]);
    assert_eq!(words::megabytes(13_250_000), "13.2 MB");
    assert_eq!(words::capitalised("left"), "Left");
    let items = ["1", "2", "3"].map(String::from);
    assert_eq!([words::listed(&items, "or"), words::listed(&items[..1], "or")], ["1, 2 or 3", "1"]);
}

proptest! {
    #![proptest_config(fair_tally_tests::seeded(3000))]

    #[test]
    fn any_link_is_read_and_written_stably(link in r"#/(play|x)?\?((tally|seed|views|view)=?[\PC%&?+]{0,6}(%[0-9a-f]{0,2})?&?){0,4}") {
        let written = Options::from_link(&link).unwrap().to_link();
        prop_assert_eq!(Options::from_link(&written).unwrap().to_link(), written);
    }

    #[test]
    fn any_value_survives_a_link(value in r"\PC{0,10}") {
        let mut options = Options::default();
        options.set(Key::Seed, Some(&value));
        let read = Options::from_link(&options.to_link()).unwrap();
        prop_assert_eq!(read.get(Key::Seed), Some(value.as_str()));
    }
}

#[test]
fn snippets_carry_the_options_as_text() {
    let options = Options::from_link("#/drill?seed=%22<a>%26&hide-solutions").unwrap();
    let share = Share::of(&options, "https://school.example/ft/?a=/b");
    assert_eq!(share.link, "https://school.example/ft/#/drill?seed=%22%3Ca%3E%26&hide-solutions");
    assert!(share.element.contains(r#"src="https://school.example/ft/fair-tally.js""#));
    assert!(
        share
            .element
            .contains(r#"<fair-tally view="drill" seed="&quot;&lt;a&gt;&amp;" hide-solutions>"#)
    );
    assert!(
        share.iframe.contains(
            "/ft/index.html#/drill?seed=%22%3Ca%3E%26&amp;theme=light&amp;hide-solutions\""
        )
    );
    assert!(
        Share::of(&options, "file:///a/fair-tally.html")
            .iframe
            .contains("\"/fair-tally/index.html#")
    );
}
