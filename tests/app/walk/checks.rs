//! What must hold of any screen, and of any action.

use std::collections::{BTreeMap, HashSet};

use fair_tally_practice::drill::{Set, Source};
use fair_tally_practice::explain::Rule;
use fair_tally_practice::game::Seat;
use fair_tally_practice::route::{Bookmark, Part};
use fair_tally_progress::{game_slot, path_slot};
use fair_tally_reading::link::{Key, Options, View};

use crate::browser::Browser;
use fair_tally_tests::spoiler;

pub fn markup_is_sound(page: &Browser) {
    assert!(page.all("[data-task]").len() <= 1, "two places would take the focus");
    let mut ids = HashSet::new();
    for element in page.root().descendants() {
        if let Some(id) = element.attribute("id") {
            assert!(ids.insert(id), "two of #{id}");
        }
        if let Some(key) = element.attribute("data-press") {
            assert!(page.screen().control(key).is_some(), "“{}” does nothing", element.name());
            assert!(!element.name().is_empty(), "a control has no name");
        }
    }
    // The path's bars show whichever worth is tried, and a reset leaves open what was asked for.
    if page.tab().app.progress().rule() == Rule::Secret
        && !page.has("#worth")
        && !page.tab().app.address().shown.contains("proof")
        && !page.has(".folded")
        && !page.has("#sentence")
    {
        assert_eq!(spoiler(&page.words()), None);
    }
}

/// What a reload must bring back. Folds, panels, hints and the chosen mark need not return.
pub fn task(page: &Browser) -> Vec<String> {
    let parts: &[&str] = match page.view() {
        // A tally that was opened to be explained isn't guessed, until a reload.
        "solve" if page.has("#why") && page.has("#examples [checked]") && !page.has("#another") => {
            &[]
        }
        "solve" => &["#verdict .headline", "#verdict .good", "#verdict .bad", "#choices"],
        "play" => &["#path", "#goal", ".bars", "#play-status .headline", "#review", "#controls"],
        _ => &["#prompt", ".bars", "#feedback", ".ending", "#results p"],
    };
    let mut task = vec![page.tab().app.address().whole];
    // A plan's hint gives way to its verdict after a reload, and its beating is shown played out.
    let parts = if page.has("#plan") { &["#path", "#plan", "#controls"] } else { parts };
    task.extend(
        parts
            .iter()
            .filter(|&&part| part != ".bars" || (page.view() != "code" && !page.has("#explain")))
            .map(|part| page.text(part)),
    );
    if page.has("#goal") || page.has("#prompt") {
        // A long board may open at another place.
        task.extend((!page.has(".pager")).then(|| page.board()));
        task.push(page.offers("Undo").to_string());
    }
    task.extend(page.has("#solved").then(|| "solved".to_owned()));
    task.extend(page.screen().editor.iter().map(|editor| format!("{editor:?}")));
    task
}

fn set_name(source: &Source) -> String {
    format!("{source:?}")
}

/// The name of the game or set on screen.
pub fn in_view(page: &Browser) -> Option<String> {
    let options = Options::from_link(&page.tab().app.address().whole).ok()?;
    let given = |key| options.get(key).unwrap_or_default();
    match (options.view(), page.tab().app.progress().bookmark(Part::Path)) {
        (View::Play, Bookmark::At(step)) if options.is_on(Key::Path) => Some(path_slot(step)),
        (View::Play, _) => {
            Some(game_slot(&given(Key::Tally).parse().ok()?, Seat::named(given(Key::As))?))
        }
        (View::Drill, _) => Some(set_name(
            &Set::of(Source::given(given(Key::Tallies), given(Key::Seed))?).ok()?.source,
        )),
        (View::Solve | View::Code, _) => None,
    }
}

/// Every game and set that has been begun, by name.
pub fn work(page: &Browser) -> BTreeMap<String, String> {
    let progress = page.tab().app.progress();
    let games = progress
        .saved_games()
        .map(|(slot, saved)| (slot.to_owned(), saved.game().unwrap().to_saved()));
    let sets = progress.saved_sets().into_iter().filter_map(|(source, set)| {
        let done = (set.answers(), set.attempts().count(), set.shows_feedback());
        (done != (&[], 0, false)).then(|| (set_name(source), format!("{done:?}")))
    });
    games.chain(sets).collect()
}

/// A new game may appear, as when one is dealt. Any other change must be to what was aimed at.
pub fn only_changed(
    aimed_at: &[Option<String>],
    before: &BTreeMap<String, String>,
    after: &BTreeMap<String, String>,
) {
    for name in before.keys().chain(after.keys()) {
        let is_laid = !before.contains_key(name)
            && after[name].split(' ').nth(2).is_some_and(|moves| matches!(moves, "0" | "1"));
        let is_allowed = is_laid || aimed_at.iter().flatten().any(|aimed| aimed == name);
        assert!(
            is_allowed || before.get(name) == after.get(name),
            "{name}: {:?} became {:?}",
            before.get(name),
            after.get(name)
        );
    }
}
