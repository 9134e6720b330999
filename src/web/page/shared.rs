//! The state that all the views share.

use std::future::Future;

use super::action::{Action, Sender};
use super::glue::{self, Page};
use super::storage::{self, LocalShelf};
use crate::progress::{Progress, Store};
use crate::reading::link::{Options, View};
use crate::reading::{self, Puzzle, ReadError, Reading};
use crate::solver::dice::Dice;
use crate::{ByHalf, Tally};

/// What a `fair-tally-result` event tells the host.
pub struct Outcome {
    pub view: View,
    pub success: bool,
    pub tally: Option<String>,
}

/// What is in the tally box, which the views carry between them.
pub struct Typed {
    pub text: String,
    pub reading: Result<Reading, ReadError>,
    /// Whether the person has finished with it, so that a fault deserves an alert.
    pub settled: bool,
    /// Why a paste or a file didn't get in.
    pub refusal: Option<String>,
    /// Counts the changes of puzzle.
    pub puzzle_number: u32,
    /// Counts the times that we, not the person, changed the text.
    pub revision: u32,
}

pub struct Shared {
    pub options: Options,
    /// The address of the page that links lead to. Empty in a host's bundle, which has no page.
    pub site: String,
    /// If the element is the whole page, and not a guest in someone else's.
    pub page: Option<Page>,
    pub store: Store,
    pub dice: Dice,
    pub typed: Typed,
    /// Where each half's window on the board starts.
    pub window: ByHalf<usize>,
    pub open_folds: Vec<&'static str>,
    /// The button that last copied something, and whether that worked.
    pub copied: Option<(&'static str, bool)>,
    pub send: Sender,
    /// The id of what to focus after drawing.
    pub focus: Option<String>,
    /// The id of what to focus if drawing takes away what has the focus.
    pub fallback_focus: Option<String>,
    pub outcomes: Vec<Outcome>,
}

pub fn open_store(options: &Options) -> Store {
    Store::open(Box::new(LocalShelf(storage::key_for(options))), Dice::new(glue::random_seed()))
}

impl Shared {
    pub fn new(options: Options, site: String, page: Option<Page>, send: Sender) -> Shared {
        Shared {
            store: open_store(&options),
            options,
            site,
            page,
            dice: Dice::new(glue::random_seed()),
            typed: Typed {
                text: String::new(),
                reading: reading::read(""),
                settled: false,
                refusal: None,
                puzzle_number: 0,
                revision: 0,
            },
            window: ByHalf::default(),
            open_folds: Vec::new(),
            copied: None,
            send,
            focus: None,
            fallback_focus: None,
            outcomes: Vec::new(),
        }
    }

    pub fn progress(&self) -> &Progress {
        self.store.progress()
    }

    pub fn is_page(&self) -> bool {
        self.page.is_some()
    }

    pub fn offers(&self, view: View) -> bool {
        self.options.views().contains(&view)
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.typed.reading.as_ref().ok()
    }

    pub fn tally(&self) -> Option<&Tally> {
        match &self.reading()?.puzzle {
            Puzzle::Tally(tally) => Some(tally),
            Puzzle::Weights(_) => None,
        }
    }

    /// Takes in text that the person has typed.
    pub fn type_text(&mut self, text: String) {
        let reading = reading::read(&text);
        if reading.as_ref().ok().map(|r| &r.plain) != self.reading().map(|r| &r.plain) {
            self.typed.puzzle_number += 1;
        }
        let typed = &mut self.typed;
        (typed.text, typed.reading, typed.settled, typed.refusal) = (text, reading, false, None);
    }

    /// Puts text in the box on the person's behalf.
    pub fn put_text(&mut self, text: &str) {
        if reading::is_too_long(text) {
            self.typed.refusal = Some(ReadError::from(reading::Cause::TooLong).to_string());
        } else {
            self.type_text(text.to_owned());
            self.typed.revision += 1;
            self.typed.settled = true;
        }
    }

    /// Adds what is in the box to the recent tallies.
    pub fn remember(&mut self) {
        let Some(plain) = self.reading().map(|reading| reading.plain.clone()) else { return };
        if self.progress().would_settle(&plain) {
            let now = glue::now();
            self.store.change(move |progress| progress.settle(&plain, now));
        }
    }

    pub fn is_open(&self, fold: &str) -> bool {
        self.open_folds.contains(&fold)
    }

    pub fn set_fold(&mut self, fold: &'static str, open: bool) {
        self.open_folds.retain(|other| *other != fold);
        self.open_folds.extend(open.then_some(fold));
    }

    pub fn focus(&mut self, id: &str) {
        self.focus = Some(id.to_owned());
    }

    /// Sends the action that `work` comes to, when it does.
    pub fn later(&self, work: impl Future<Output = Action> + 'static) {
        let send = self.send.clone();
        wasm_bindgen_futures::spawn_local(async move { send(work.await) });
    }
}
