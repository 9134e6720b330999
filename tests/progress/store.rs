//! Saving, when other tabs share the storage or it refuses.

use fair_tally::Clerk;
use fair_tally_judge::Language;
use fair_tally_practice::route::Step;
use fair_tally_progress::{LoadError, MAX_BYTES, Saved, StepInput, Store, Stored, Trouble};

use crate::{V2, V3, V4, V5};
use fair_tally_tests::day;

#[derive(Default)]
struct Storage {
    text: Option<String>,
    is_full: bool,
    guesses: u32,
}

impl Storage {
    fn holding(text: &str) -> Storage {
        Storage { text: Some(text.to_owned()), ..Storage::default() }
    }

    fn read(&self) -> Stored {
        self.text.clone().map_or(Stored::Nothing, Stored::Text)
    }

    fn tab(&self, seed: u64) -> Store {
        Store::open(self.read(), seed, day(0))
    }

    fn save(&mut self, store: &mut Store) {
        let Some(text) = store.text_to_save(self.read(), day(0)) else { return };
        if self.is_full {
            return store.saved(Saved::Refused);
        }
        self.text = Some(text.clone());
        store.saved(Saved::Done(text));
    }

    /// Makes a correct guess on a new tally, and saves.
    fn guess(&mut self, store: &mut Store) {
        self.guesses += 1;
        store.edit().guess(&self.guesses.to_string(), Clerk::First, Clerk::First, day(0));
        self.save(store);
    }
}

fn guesses(store: &Store) -> u64 {
    store.progress().totals().guesses.tried
}

#[test]
fn two_tabs_lose_nothing() {
    let mut storage = Storage::default();
    let (mut one, mut two) = (storage.tab(1), storage.tab(2));
    for _ in 0..3 {
        storage.guess(&mut one);
        storage.guess(&mut two);
    }
    one.refresh(storage.read(), day(0));
    assert_eq!((guesses(&one), one.progress().run_of_guesses()), (6, 6));
}

#[test]
fn tabs_that_take_turns_at_a_draft_set_nothing_aside() {
    let mut storage = Storage::default();
    let mut tabs = [storage.tab(1), storage.tab(2)];
    for (turn, source) in ["a", "ab", "abc"].into_iter().enumerate() {
        tabs[turn % 2].edit().save_draft(Language::Java, source, day(0));
        storage.save(&mut tabs[turn % 2]);
        tabs.iter_mut().for_each(|tab| tab.refresh(storage.read(), day(0)));
    }
    for tab in tabs {
        assert_eq!(tab.progress().draft(Language::Java), "abc");
        assert_eq!(tab.progress().earlier_drafts(Language::Java), []);
    }
}

#[test]
fn a_record_too_large_to_read_is_never_written() {
    let mut storage = Storage::default();
    let mut store = storage.tab(1);
    store.edit().save_step_input(
        Step::Worth,
        StepInput { typed: "0".repeat(MAX_BYTES), ..StepInput::default() },
        day(0),
    );
    storage.save(&mut store);
    assert_eq!((storage.text, store.trouble()), (None, Some(&Trouble::Refused)));
}

#[test]
fn an_idle_tab_writes_nothing() {
    for storage in [V2, V3, V4, V5].map(Storage::holding).into_iter().chain([Storage::default()]) {
        assert_eq!(storage.tab(1).text_to_save(storage.read(), day(0)), None);
    }
}

#[test]
fn changes_wait_while_storage_is_full() {
    let mut storage = Storage { is_full: true, ..Storage::default() };
    let mut store = storage.tab(1);
    storage.guess(&mut store);
    let early_export = store.progress().to_json();
    storage.guess(&mut store);
    store.refresh(storage.read(), day(0));
    assert_eq!((guesses(&store), store.trouble()), (2, Some(&Trouble::Refused)));
    storage.is_full = false;
    storage.guess(&mut store);
    store.import(&early_export, day(0)).unwrap();
    assert_eq!((guesses(&store), guesses(&storage.tab(2)), store.trouble()), (3, 3, None));
}

#[test]
fn unreadable_data_is_kept_until_a_reset() {
    let newer = V4.replace("\"version\": 4", "\"version\": 99");
    for (text, error, refusal) in [
        ("{oops", LoadError::NotJson, LoadError::StoredIsUnreadable),
        (&newer, LoadError::Newer { version: 99 }, LoadError::StoredIsNewer),
    ] {
        let mut storage = Storage::holding(text);
        let mut store = storage.tab(1);
        storage.guess(&mut store);
        assert_eq!(store.import(V3, day(0)), Err(refusal));
        assert_eq!(store.trouble(), Some(&Trouble::Unreadable { text: text.to_owned(), error }));
        assert_eq!((guesses(&store), storage.text.as_deref()), (1, Some(text)));
        store.reset(day(0));
        storage.save(&mut store);
        assert_eq!((guesses(&store), storage.tab(2).trouble()), (0, None));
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
        tabs[resetter].reset(day(0));
        storage.save(&mut tabs[resetter]);
        tabs[0].refresh(storage.read(), day(0));
        storage.guess(&mut tabs[0]);
        assert_eq!(guesses(&storage.tab(3)), 1);
        tabs[0].import(&export, day(0)).unwrap();
        assert_eq!(guesses(&tabs[0]), 3);
    }
}

#[test]
fn clearing_the_sites_data_sticks() {
    let mut storage = Storage::holding(V3);
    let mut store = storage.tab(1);
    storage.text = None;
    store.refresh(storage.read(), day(0));
    store.rescue(V3, day(0));
    storage.guess(&mut store);
    assert_eq!(guesses(&storage.tab(2)), 1);
}
