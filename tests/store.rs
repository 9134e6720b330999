//! Saving, when other tabs share the shelf or it refuses.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use fair_tally::progress::{LoadError, MAX_BYTES, Progress, Refused, Shelf, Store, Trouble};
use fair_tally::reading::link::View;
use fair_tally::solver::dice::Dice;

#[derive(Clone, Default)]
struct Memory {
    text: Rc<RefCell<Option<String>>>,
    full: Rc<Cell<bool>>,
}

impl Shelf for Memory {
    fn read(&self) -> Result<Option<String>, Refused> {
        Ok(self.text.borrow().clone())
    }

    fn write(&self, text: Option<&str>) -> Result<(), Refused> {
        if self.full.get() {
            return Err(Refused);
        }
        self.text.replace(text.map(str::to_owned));
        Ok(())
    }
}

fn tab(shelf: &Memory, seed: u64) -> Store {
    Store::open(Box::new(shelf.clone()), Dice::new(seed))
}

fn guess(store: &mut Store) {
    store.change(|progress| progress.guess(true, 1));
    store.save();
}

fn guesses(store: &Store) -> u64 {
    store.progress().score(View::Solve).tried
}

#[test]
fn two_tabs_lose_nothing() {
    let shelf = Memory::default();
    let (mut one, mut two) = (tab(&shelf, 1), tab(&shelf, 2));
    for _ in 0..3 {
        guess(&mut one);
        guess(&mut two);
    }
    one.refresh();
    assert_eq!((guesses(&one), one.progress().streak()), (6, 6));
    assert_eq!((one.versions().changes, one.versions().writes), (3, 3));
}

#[test]
fn a_record_too_large_to_read_is_never_written() {
    let shelf = Memory::default();
    let mut store = tab(&shelf, 1);
    store.change(|progress| progress.save_game("long", &"0".repeat(MAX_BYTES), 0));
    store.save();
    assert_eq!((shelf.text.take(), store.trouble()), (None, Some(&Trouble::Refused)));
}

#[test]
fn an_idle_tab_writes_nothing() {
    let shelf = Memory::default();
    tab(&shelf, 1).save();
    assert_eq!(*shelf.text.borrow(), None);
}

#[test]
fn changes_wait_while_storage_is_full() {
    let shelf = Memory::default();
    let mut store = tab(&shelf, 1);
    shelf.full.set(true);
    guess(&mut store);
    let early_export = store.progress().to_json();
    guess(&mut store);
    store.refresh();
    assert_eq!((guesses(&store), store.trouble()), (2, Some(&Trouble::Refused)));
    shelf.full.set(false);
    guess(&mut store);
    store.import(&early_export).unwrap();
    assert_eq!((guesses(&store), guesses(&tab(&shelf, 2)), store.trouble()), (3, 3, None));
}

#[test]
fn only_the_last_change_of_a_slot_is_saved() {
    let mut store = tab(&Memory::default(), 1);
    for (slot, plain) in [("a", "11"), ("b", "22"), ("a", "33")] {
        store.replace(slot, |progress| progress.settle(plain, 1));
    }
    store.save();
    assert_eq!(store.progress().recent().collect::<Vec<_>>(), ["33", "22"]);
}

#[test]
fn unreadable_data_is_kept_until_a_reset() {
    let newer = Progress::new(1).to_json().replace("\"version\":1", "\"version\":2");
    for (text, error) in [("{oops", LoadError::NotJson), (&newer, LoadError::Newer { version: 2 })]
    {
        let shelf = Memory::default();
        shelf.text.replace(Some(text.to_owned()));
        let mut store = tab(&shelf, 1);
        guess(&mut store);
        assert_eq!(store.trouble(), Some(&Trouble::Unreadable { text: text.to_owned(), error }));
        assert_eq!((guesses(&store), shelf.text.borrow().as_deref()), (1, Some(text)));
        store.reset();
        assert_eq!((guesses(&store), store.trouble()), (0, None));
    }
}

#[test]
fn an_import_after_a_reset_adds_to_what_came_since() {
    for resetter in 0..2 {
        let shelf = Memory::default();
        let mut tabs = [tab(&shelf, 1), tab(&shelf, 2)];
        guess(&mut tabs[0]);
        guess(&mut tabs[0]);
        let export = tabs[0].progress().to_json();
        tabs[resetter].reset();
        guess(&mut tabs[0]);
        assert_eq!(tabs[0].import("[]"), Err(LoadError::NotJson));
        tabs[0].import(&export).unwrap();
        assert_eq!(guesses(&tabs[0]), 3);
    }
}

#[test]
fn a_reset_counts_as_a_write_so_that_other_elements_hear_of_it() {
    let mut store = tab(&Memory::default(), 1);
    store.reset();
    assert_eq!(store.versions().writes, 1);
}

#[test]
fn a_change_that_awaits_the_lock_is_no_trouble() {
    let mut store = tab(&Memory::default(), 1);
    store.change(|progress| progress.guess(true, 1));
    store.refresh();
    assert_eq!((guesses(&store), store.trouble()), (1, None));
}
