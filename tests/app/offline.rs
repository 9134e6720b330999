//! What the page says about offline use, and when a tab reloads by itself.

use fair_tally_app::{Action, Effect, Field, PythonCopy, Readiness, Release};

use crate::browser::{Browser, Storage};

#[test]
fn the_footer_says_what_works_offline() {
    let mut page = Browser::at("");
    assert!(!page.words().contains("offline"));
    page.send(Action::Offline(Readiness::Ready, Release::Current));
    page.expect("#foot", "Works offline, except for Python");
    page.press("Keep Python for offline use (13.0 MB)");
    assert_eq!(page.effects, [Effect::KeepPython]);
    page.send(Action::PythonCopy(PythonCopy::Coming { bytes: 2_500_000 }));
    page.expect("#foot", "2.5 MB of 13.0 MB");
    page.send(Action::PythonCopy(PythonCopy::Kept));
    assert_eq!(page.text("#offline"), "Works offline");
}

#[test]
fn with_no_network_and_no_python_code_offers_javascript() {
    let mut page = Browser::at("#/code");
    page.send(Action::PythonCopy(PythonCopy::OutOfReach));
    page.expect("#python", "Python isn't on this device");
    page.press("Use JavaScript");
    assert!(page.editor().contains("function sumGame"));
}

#[test]
fn a_replaced_tab_reloads_by_itself_only_if_that_costs_nothing() {
    type Begin = fn(&mut Browser);
    let cases: [(Begin, &str); 5] = [
        (|_| {}, "keep your progress"),
        (
            |page| {
                page.storage = Storage::Full;
                page.fill(Field::Editor, "# mine");
            },
            "isn't saved",
        ),
        (|page| page.press("Run"), "stops the test"),
        (|page| page.send(Action::PythonCopy(PythonCopy::Coming { bytes: 1 })), "the download"),
        (
            |page| {
                page.press_each(&["Share", "Set for a class"]);
                page.fill(Field::List, "31??");
            },
            "empties the list",
        ),
    ];
    for (number, (begin, cost)) in cases.into_iter().enumerate() {
        let mut page = Browser::at("#/code");
        page.judge_is_slow = true;
        begin(&mut page);
        page.send(Action::Offline(Readiness::Ready, Release::Outdated));
        assert!(!page.effects.contains(&Effect::Reload));
        page.send(Action::Offline(Readiness::Ready, Release::Replaced));
        assert_eq!(page.effects.contains(&Effect::Reload), number == 0, "{cost}");
        page.expect("#trouble", cost);
    }
}
