//! Saving, when other tabs share the storage or it refuses.

mod common;

use common::day;
use fair_tally::Clerk;
use fair_tally::judge::Language;
use fair_tally::progress::{LoadError, MAX_BYTES, Progress, Saved, Store, Stored, Time, Trouble};
use fair_tally::reading::link::View;
use fair_tally::solver::dice::Dice;

#[derive(Default)]
struct Storage {
    text: Option<String>,
    is_full: bool,
    guesses: u32,
}

impl Storage {
    fn read(&self) -> Stored {
        self.text.clone().map_or(Stored::Nothing, Stored::Text)
    }

    fn tab(&self, seed: u64) -> Store {
        Store::open(self.read(), Dice::new(seed))
    }

    fn save(&mut self, store: &mut Store) {
        let Some(text) = store.text_to_save(self.read()) else { return };
        store.saved(if self.is_full { Saved::Refused } else { Saved::Done });
        if !self.is_full {
            self.text = Some(text);
        }
    }

    /// Makes a right guess on a new tally, and saves.
    fn guess(&mut self, store: &mut Store) {
        self.guesses += 1;
        let tally = self.guesses.to_string();
        store.change(move |progress| progress.guess(&tally, Clerk::First, Clerk::First, day(0)));
        self.save(store);
    }
}

fn guesses(store: &Store) -> u64 {
    store.progress().score(View::Solve).tried
}

fn write(store: &mut Store, source: &'static str, now: Time) {
    let edit = store.progress().draft_edit(Language::Java, now);
    store.replace("java", move |progress| progress.save_draft(Language::Java, source, edit));
}

#[test]
fn two_tabs_lose_nothing() {
    let mut storage = Storage::default();
    let (mut one, mut two) = (storage.tab(1), storage.tab(2));
    for _ in 0..3 {
        storage.guess(&mut one);
        storage.guess(&mut two);
    }
    one.refresh(storage.read());
    assert_eq!((guesses(&one), one.progress().streak()), (6, 6));
}

#[test]
fn a_record_too_large_to_read_is_never_written() {
    let mut storage = Storage::default();
    let mut store = storage.tab(1);
    let stage = store.progress().path_stage();
    store.change(move |progress| progress.walk_path(stage, stage, &"0".repeat(MAX_BYTES), day(0)));
    storage.save(&mut store);
    assert_eq!((storage.text, store.trouble()), (None, Some(&Trouble::Refused)));
}

#[test]
fn an_idle_tab_writes_nothing() {
    assert_eq!(Storage::default().tab(1).text_to_save(Stored::Nothing), None);
}

#[test]
fn changes_wait_while_storage_is_full() {
    let mut storage = Storage { is_full: true, ..Storage::default() };
    let mut store = storage.tab(1);
    storage.guess(&mut store);
    let early_export = store.progress().to_json();
    storage.guess(&mut store);
    store.refresh(storage.read());
    assert_eq!((guesses(&store), store.trouble()), (2, Some(&Trouble::Refused)));
    storage.is_full = false;
    storage.guess(&mut store);
    store.import(&early_export).unwrap();
    assert_eq!((guesses(&store), guesses(&storage.tab(2)), store.trouble()), (3, 3, None));
}

#[test]
fn only_the_last_change_of_a_subject_is_saved() {
    let mut storage = Storage::default();
    let mut store = storage.tab(1);
    for (subject, plain) in [("a", "11"), ("b", "22"), ("a", "33")] {
        store.replace(subject, |progress| progress.settle(plain, day(0)));
    }
    storage.save(&mut store);
    assert_eq!(store.progress().recent().collect::<Vec<_>>(), ["33", "22"]);
}

#[test]
fn quick_edits_are_saved_over_a_draft_from_a_wrong_clock() {
    let mut storage = Storage::default();
    let mut store = storage.tab(1);
    write(&mut store, "a", day(365));
    storage.save(&mut store);
    write(&mut store, "ab", day(0));
    write(&mut store, "abc", day(0));
    storage.save(&mut store);
    assert_eq!(storage.tab(2).progress().draft(Language::Java), "abc");
}

#[test]
fn unreadable_data_is_kept_until_a_reset() {
    let sound = Progress::new(1).to_json();
    let newer = sound.replace("\"version\":2", "\"version\":3");
    for (text, error) in [("{oops", LoadError::NotJson), (&newer, LoadError::Newer { version: 3 })]
    {
        let mut storage = Storage { text: Some(text.to_owned()), ..Storage::default() };
        let mut store = storage.tab(1);
        storage.guess(&mut store);
        assert_eq!(store.import(&sound), Err(LoadError::OverUnreadable));
        assert_eq!(store.trouble(), Some(&Trouble::Unreadable { text: text.to_owned(), error }));
        assert_eq!((guesses(&store), storage.text.as_deref()), (1, Some(text)));
        store.reset();
        assert_eq!((guesses(&store), store.trouble()), (0, None));
    }
}

#[test]
fn an_import_after_a_reset_adds_to_what_came_since() {
    for resetter in 0..2 {
        let mut storage = Storage::default();
        let mut tabs = [storage.tab(1), storage.tab(2)];
        storage.guess(&mut tabs[0]);
        storage.guess(&mut tabs[0]);
        let export = tabs[0].progress().to_json();
        tabs[resetter].reset();
        storage.text = None;
        storage.guess(&mut tabs[0]);
        assert_eq!(tabs[0].import("[]"), Err(LoadError::NotJson));
        tabs[0].import(&export).unwrap();
        assert_eq!(guesses(&tabs[0]), 3);
    }
}

#[test]
fn a_change_that_awaits_the_lock_is_no_trouble() {
    let mut store = Storage::default().tab(1);
    store.change(|progress| progress.guess("??", Clerk::First, Clerk::Second, day(0)));
    store.refresh(Stored::Nothing);
    assert_eq!((guesses(&store), store.trouble()), (1, None));
}
