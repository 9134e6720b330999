//! Share's link and snippets.

use fair_tally_app::Field;
use strum::IntoEnumIterator;

use crate::browser::{Browser, SITE};
use crate::markup::Markup;

const COPIES: [&str; 3] = ["Copy link", "Copy the element", "Copy the iframe"];

/// The three things that Share offers, each as a link's fragment.
fn shared(page: &mut Browser) -> [String; 3] {
    let copied = COPIES.map(|name| {
        page.press(if name == "Copy link" { "Link" } else { "Embed" });
        let copied = page.copy(name);
        assert!(page.text(".snippet code").split(' ').eq(copied.split_whitespace()), "{copied}");
        copied
    });
    let [link, element, iframe] = copied;
    let (element, iframe) = (Markup::parse(&element), Markup::parse(&iframe));
    let element = element.root().all("fair-tally")[0];
    assert!(element.all("a")[0].attribute("href").unwrap() == link, "it has fallback content");
    let attributes = fair_tally_reading::link::Key::iter().map(|key| {
        element
            .attribute(key.into_str())
            .map_or(String::new(), |value| format!("&{}={value}", key.into_str()))
    });
    let source = iframe.root().all("iframe")[0].attribute("src").unwrap();
    let fragment = |link: &str| link.strip_prefix(SITE).unwrap().to_owned();
    assert!(source.contains("theme=light"), "{source}");
    [fragment(&link), format!("?{}", attributes.collect::<String>()), fragment(source)]
}

#[test]
fn what_is_shared_always_reopens_what_is_on_screen() {
    let mut page = Browser::at("#/play?tally=31??&as=second");
    page.press("Share");
    let steps: [&[&str]; 8] = [
        &[],
        &["More*", "First clerk"],
        &["Hard"],
        &["Solve", "6?24"],
        &["Drill", "Make a set of ten questions"],
        &["Solve", "Hide the solutions"],
        &["Close", "Progress", "1Find the rule*", "Share"],
        &["Only this view", "Solve"],
    ];
    for (number, presses) in steps.into_iter().enumerate() {
        page.press_each(presses);
        for link in shared(&mut page) {
            let theirs = Browser::at(&link);
            let task = |page: &Browser| (page.view().to_owned(), page.board(), page.text(".goal"));
            assert_eq!(task(&theirs), task(&page), "{link}");
            assert_eq!(link.contains("hide-solutions"), number >= 5);
            assert_eq!(theirs.has("#views"), ![4, 7].contains(&number));
        }
    }
}

#[test]
fn the_boxes_show_what_the_screen_has() {
    let mut page = Browser::at("#/solve?views=solve&hide-solutions");
    page.press("Share");
    let ticked = |page: &Browser| {
        page.all("#share-panel [checked]").iter().map(|it| it.name()).collect::<Vec<_>>()
    };
    assert_eq!(ticked(&page), ["Only this view", "Hide the solutions"]);
    page.press("Only this view");
    assert_eq!(shared(&mut page)[0], "#/solve?hide-solutions");
    page.follow("#/solve");
    assert!(!page.has("dialog"), "Back or a link closes it");
    page.press("Share");
    assert!(ticked(&page).is_empty());
}

#[test]
fn every_tab_follows_the_teachers_list_and_gives_no_link_while_it_has_an_error() {
    let mut page = Browser::at("#/play?tally=47?3?8&as=second");
    page.press_each(&["Share", "Set for a class"]);
    assert!(!page.offers("Copy link"));
    for (list, in_link) in [("31?? 6?24", "31%3F%3F,6%3F24"), ("32?? 6?24", "32%3F%3F,6%3F24")] {
        page.press("Set for a class");
        page.fill(Field::List, list);
        let expected = format!("#/drill?tallies={in_link}&views=drill");
        assert!(page.copy("Copy link").ends_with(&expected));
        let [link, _, iframe] = shared(&mut page);
        assert_eq!([link, iframe], [expected.clone(), expected + "&theme=light"]);
    }

    page.press("Set for a class");
    page.fill(Field::List, "32?? 6?2");
    page.press("Link");
    page.expect("[role=alert]", "6?2");
    assert!(!page.offers("Copy link"));

    page.press_each(&["Close", "Share"]);
    page.expect("#shared", "Play with 47?3?8, as the second clerk");
}

#[test]
fn a_ready_made_set_is_shared_without_the_other_views_unless_the_teacher_wants_them() {
    let mut page = Browser::at("");
    page.press_each(&["Share", "Set for a class", "Make a set of ten questions"]);
    let pupil = Browser::at(&shared(&mut page)[0]);
    pupil.expect("#prompt", "1 of 10");
    assert!(!pupil.offers("Solve"));
    page.press("Only this view");
    assert!(Browser::at(&shared(&mut page)[0]).offers("Solve"));
}

#[test]
fn from_disk_nothing_carries_the_names_of_folders() {
    let mut page = Browser::new(1);
    page.environment.site = Some("file:///home/private/fair-tally.html".into());
    page.open("#/solve?tally=31??");
    page.press("Share");
    let link = page.copy("Copy link");
    page.press("Embed");
    for text in [link, page.copy(COPIES[1]), page.copy(COPIES[2]), page.words()] {
        assert!(
            text.contains("31%3F%3F") && !text.contains("private") && !text.contains("file:"),
            "{text}"
        );
    }
}

#[test]
fn share_says_when_an_address_is_private_and_drops_the_query_string() {
    for (address, is_private) in [
        ("http://127.0.0.1:8080/", true),
        ("http://localhost/tally/", true),
        ("http://tally.localhost:81/", true),
        ("http://[::1]:8080/", true),
        ("https://localhost.example/", false),
        ("https://127.example/index.html", false),
    ] {
        let mut page = Browser::new(1);
        page.environment.site = Some(format!("{address}?token=a/b&utm_source=c"));
        page.open("");
        page.press_each(&["Share", "Set for a class", "Make a set of ten questions"]);
        assert!(page.copy("Copy link").starts_with(&format!("{address}#/drill")));
        for tab in ["Set for a class", "Link", "Embed"] {
            page.press(tab);
            assert_eq!(page.words().contains("only on this computer"), is_private, "{address}");
            assert!(!page.words().contains("token"));
        }
    }
}
