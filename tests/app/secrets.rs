//! The rule stays secret until it is earned, and a verdict until it is guessed.

use fair_tally_app::Field;
use fair_tally_practice::explain::Rule;
use fair_tally_practice::path::GAMES;
use fair_tally_practice::rng::Rng;

use crate::browser::{Browser, KEY};
use crate::person::Skill::{Badly, Well};
use crate::person::{ALWAYS_TRUE, RIGHT_CODE};
use fair_tally_tests::spoiler;

#[track_caller]
fn expect_no_spoiler(page: &Browser) {
    assert_eq!(spoiler(&page.words()), None, "{}", page.words());
}

/// Meets hints, reviews, feedback and a wrong answer, without asking for the rule.
fn tour(page: &mut Browser, seed: u64) {
    let mut rng = Rng::new(seed);
    page.press_each(&["Solve", "31??", "The problem", "Hints"]);
    while page.offers("Next hint") {
        page.press("Next hint");
    }
    expect_no_spoiler(page);
    page.press("Play");
    for (seat, level) in
        [("First clerk", "Easy"), ("Second clerk", "Medium"), ("First clerk", "Hard")]
    {
        page.press_under_more(seat);
        page.press(level);
        while page.marks() > 0 {
            page.press("Hint");
            expect_no_spoiler(page);
            page.key(&rng.between(0, 9).to_string());
        }
        expect_no_spoiler(page);
    }
    page.press("Drill");
    while page.has("#prompt") {
        page.answer(rng.pick(&[Well, Badly]));
        expect_no_spoiler(page);
        page.press("Next*");
    }
    page.press_each(&["Code", "How this is checked", "Progress"]);
    if seed == 0 {
        page.submit(ALWAYS_TRUE);
    }
    expect_no_spoiler(page);
}

#[test]
fn nothing_gives_the_rule_away_unasked() {
    for seed in 0..20 {
        let mut page = Browser::new(seed);
        page.open("");
        tour(&mut page, seed);
        assert_eq!(page.saved().rule(), Rule::Secret);
    }
}

#[test]
fn asking_being_accepted_or_having_older_progress_lets_it_out() {
    let ways: [fn(&mut Browser); 5] = [
        |page| page.press("Why?"),
        |page| page.press("The idea*"),
        |page| page.press("Solutions"),
        |page| {
            page.press("Code");
            page.submit(RIGHT_CODE);
        },
        |page| _ = page.stored.insert(KEY.into(), include_str!("../data/progress-v1.json").into()),
    ];
    for way in ways {
        let mut page = Browser::at("#/solve?tally=31??");
        way(&mut page);
        page.open("#/play?tally=????");
        page.finish_game(Well);
        page.expect("#review", "4½");
    }
}

#[test]
fn hidden_solutions_stay_hidden_even_from_someone_who_has_the_rule() {
    let mut page = Browser::new(1);
    page.embed("?tally=900??0");
    page.press_each(&["The idea*", "Solutions", "Why?"]);
    page.set_attribute("hide-solutions", Some(""));
    expect_no_spoiler(&page);
    tour(&mut page, 0);
    assert!(page.all(".hints li").len() <= 2);
    page.submit(RIGHT_CODE);
    assert!(!page.offers("Why it is correct*") && !page.offers("Our solution*"));
    page.press_each(&["Solve", "Why?", "Check it*"]);
    while page.offers("Next step") {
        page.press("Next step");
        assert!(!page.has(".listing"));
        expect_no_spoiler(&page);
    }
    page.press_each(&["1Find the rule*"]);
    page.press_each(&["Skip"; GAMES.len()]);
    assert!(!page.offers("Tell me"));
    expect_no_spoiler(&page);
}

#[test]
fn asking_why_under_hidden_solutions_does_not_spend_the_secret() {
    let mut page = Browser::at("#/solve?tally=31??&hide-solutions");
    page.press("Why?");
    assert_eq!(page.saved().rule(), Rule::Secret);
}

/// What could tell one winner from the other.
fn verdicts(page: &Browser) -> Vec<String> {
    let words = page.words();
    let signs = ["clerk wins", ": equal", " apart", "can't beat", "Swap", ", wins", ", loses", "½"];
    let bars = page.all(".bars").iter().map(|it| it.name()).collect::<String>() + &page.status();
    let told =
        signs.iter().filter(|&&sign| if sign == " apart" { &bars } else { &words }.contains(sign));
    told.map(|sign| sign.to_string()).collect()
}

#[test]
fn guess_first_leaks_nothing() {
    for tally in ["900??0", "31??", "4738", "4739", "[12,7,9,10]"] {
        let mut page = Browser::at("#/solve?tally=??");
        page.press_each(&["Why?", "Play"]);
        page.press_under_more("Show which digits win");
        page.press_each(&["Solve", "Guess first"]);
        page.enter(Field::Tally, tally);
        assert_eq!(verdicts(&page), [""; 0], "{tally}");
        assert_eq!(page.words().contains("; sum"), tally.contains('?'));
        assert!(!page.offers("Why?") && !page.offers("Play it"));
        page.press("Play");
        assert_eq!(verdicts(&page), [""; 0], "{tally}");
        page.follow(&format!("#/play?tally={tally}"));
        assert_eq!(verdicts(&page), [""; 0], "{tally}");
        page.press_each(&["Solve", "First clerk"]);
        assert!(!verdicts(&page).is_empty());
    }
}

#[test]
fn a_question_does_not_show_its_answer() {
    let mut page = Browser::at("#/solve?tally=??");
    page.press("Why?");
    for tally in ["900??0", "31??", "4738", "4739"] {
        page.follow(&format!("#/drill?tallies={tally}"));
        assert_eq!(verdicts(&page), [""; 0], "{tally}");
    }
}
