//! Our own count of what the learner has done, kept from the screen and the host's events.

use std::collections::{HashMap, HashSet};

use fair_tally::progress::Progress;
use fair_tally::reading::link::View;

use crate::browser::Browser;

#[derive(Default)]
pub struct Ledger {
    guesses: HashSet<String>,
    /// Whether each game has been won.
    games: HashMap<String, bool>,
    answers: u64,
    submits: u64,
    pub has_the_old_file: bool,
}

/// The counts in the fixture of format 1.
const IN_THE_OLD_FILE: [u64; 4] = [10, 2, 5, 3];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tabs {
    /// Each has saved before the other is used.
    TakeTurns,
    /// Both may answer one question, and only one answer then counts.
    Race,
}

impl Ledger {
    /// Notes the events of the last action. `by_hand` is whether the learner has moved in the game.
    pub fn note(&mut self, page: &Browser, by_hand: bool, tabs: Tabs) {
        for (view, success, tally) in page.events() {
            match view {
                View::Solve => {
                    let is_new = self.guesses.insert(tally.unwrap().to_owned());
                    assert!(is_new || tabs == Tabs::Race, "a guess was asked for twice");
                }
                View::Play if by_hand && page.has("#goal strong") => {
                    let name =
                        format!("{tally:?} {} {}", page.text("#goal strong"), page.has("#path"));
                    *self.games.entry(name).or_default() |= success;
                }
                View::Play => {}
                View::Drill => self.answers += 1,
                View::Code => self.submits += 1,
            }
        }
    }

    pub fn check(&self, progress: &Progress, tabs: Tabs) {
        let ours = [self.guesses.len() as u64, self.games.len() as u64, self.answers, self.submits];
        for ((view, ours), old) in View::ALL.into_iter().zip(ours).zip(IN_THE_OLD_FILE) {
            let counted = progress.score(view).tried - old * u64::from(self.has_the_old_file);
            let may_be_fewer = view == View::Drill && tabs == Tabs::Race;
            assert!(
                counted == ours || (may_be_fewer && counted < ours),
                "{view:?}: {counted}, not {ours}"
            );
        }
        let won = self.games.values().filter(|&&won| won).count() as u64;
        assert_eq!(
            progress.score(View::Play).right,
            won + u64::from(self.has_the_old_file),
            "games won"
        );
    }
}
