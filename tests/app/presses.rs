//! A press does its own control's job, and a double one does it once.

use fair_tally::Clerk;
use fair_tally_app::{Action, Control, Field, Gesture};

use crate::browser::Browser;
use crate::person::Skill::{Badly, Well};

/// Sends the control that an earlier drawing's name stands for now, as the real page does.
fn press_key(page: &mut Browser, key: &str) {
    if let Some(control) = page.screen().control(key) {
        page.activate(control);
    }
}

#[test]
fn a_blur_after_back_plays_no_move() {
    let mut page = Browser::at("#/play?tally=31??&as=first");
    page.press("Solve");
    let keys: Vec<String> = page
        .all(".view [data-press]")
        .iter()
        .map(|it| it.attribute("data-press").unwrap().into())
        .collect();
    page.back();
    page.send(Action::Blur);
    assert_eq!(page.board(), "31??");
    keys.iter().for_each(|key| press_key(&mut page, key));
    assert!(page.events().is_empty());
}

#[test]
fn a_recent_tally_opens_even_if_a_blur_reorders_them() {
    let mut page = Browser::at("");
    ["11", "22"].iter().for_each(|tally| page.enter(Field::Tally, tally));
    page.fill(Field::Tally, "33");
    let key = page.named("22").unwrap().attribute("data-press").unwrap().to_owned();
    page.send(Action::Blur);
    press_key(&mut page, &key);
    assert_eq!(page.typed(), "22");
}

const DOUBLES: [[Gesture; 2]; 4] = [
    [Gesture::Mouse { x: 9, y: 9, clicks: 1 }, Gesture::Mouse { x: 9, y: 9, clicks: 2 }],
    [Gesture::Mouse { x: 9, y: 9, clicks: 1 }, Gesture::Mouse { x: 10, y: 9, clicks: 1 }],
    [Gesture::Finger { x: 9, y: 9 }, Gesture::Finger { x: 20, y: 15 }],
    [Gesture::Activation; 2],
];

fn press_after(page: &mut Browser, ms: u64, control: Control, gesture: Gesture) {
    page.now.ms += ms;
    page.send_at_once(Action::Press(control, gesture));
}

#[test]
fn the_second_half_of_a_double_press_does_nothing_wherever_it_lands() {
    type Prepare = fn(&mut Browser);
    let scenes: [(&str, Prepare, &str); 5] = [
        ("#/drill?tallies=31??,??", |page| _ = page.answer(Well), "Next*"),
        ("#/drill?tallies=31??", |_| {}, "First clerk"),
        ("", |page| page.press_each(&["Guess first", "??", "First clerk"]), "Another"),
        ("#/play?tally=31??", |page| page.press("More*"), "5"),
        (
            "#/play?tally=????&as=second",
            |page| {
                page.make_move(Clerk::Second, Well);
                page.make_move(Clerk::Second, Badly);
            },
            "Try again from here",
        ),
    ];
    for ((link, prepare, name), [first, second]) in
        scenes.iter().flat_map(|it| DOUBLES.map(|double| (it, double)))
    {
        let mut page = Browser::at(link);
        prepare(&mut page);
        let control = page.control(name);
        page.send(Action::Press(control.clone(), first));
        let html = page.screen().html.clone();
        let controls: Vec<_> =
            page.all("[data-press]").into_iter().map(|it| page.control_of(it)).collect();
        page.now.ms += 150;
        // Two single clicks on a button that has stayed in its place are both meant.
        let is_meant =
            |it: &Control| *it == control && matches!(second, Gesture::Mouse { clicks: 1, .. });
        for control in controls.into_iter().filter(|it| !is_meant(it)) {
            press_after(&mut page, 0, control, second);
            assert!(page.screen().html == html, "{link} {name} {second:?}");
        }
    }
}

#[test]
fn quick_presses_that_are_meant_all_count() {
    for [first, second] in DOUBLES {
        let mut page = Browser::at("#/play?tally=????&as=both");
        for _ in 0..2 {
            let digit = page.screen().shortcut("1", "Digit1").unwrap();
            press_after(&mut page, 50, digit, Gesture::Deliberate);
        }
        assert_eq!(page.board(), "11??");
        for gesture in [first, second] {
            let undo = page.control("Undo");
            press_after(&mut page, 150, undo, gesture);
        }
        assert_eq!(page.board(), "????");
        page.send_at_once(Action::Tab);
        let drill = page.control("Drill");
        press_after(&mut page, 150, drill, first);
        assert_eq!(page.view(), "drill");
    }
}
