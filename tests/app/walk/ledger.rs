//! Our own count of what the learner has done, kept from the screen and the host's events.

use std::collections::HashSet;

use fair_tally_progress::{Progress, fingerprint};
use fair_tally_reading::link::View;

use super::checks;
use crate::browser::Browser;

#[derive(Default)]
pub struct Ledger {
    guessed: HashSet<String>,
    won: HashSet<String>,
    /// The games whose loss has been counted.
    lost: HashSet<String>,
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
    /// Each may act before it has heard of the other.
    Race,
    /// The first tab gets no `storage` events.
    OneMissesEvents,
}

impl Ledger {
    /// Notes the events of the last action. `by_hand` is whether a game was ended by the learner.
    /// `before` is the acting tab's progress before the action.
    pub fn note(&mut self, page: &Browser, before: &Progress, by_hand: bool, tabs: Tabs) {
        for (view, success, tally) in page.events() {
            match view {
                View::Solve => {
                    let is_new = self.guessed.insert(tally.unwrap().to_owned());
                    assert!(is_new || tabs != Tabs::TakeTurns, "a guess was asked for twice");
                }
                View::Play if by_hand && (page.has("#path") || page.has("#goal strong")) => {
                    // After a win on the path, the goal doesn't name the learner's clerk.
                    let clerk =
                        if page.has("#path") { "path".into() } else { page.text("#goal strong") };
                    let name = format!("{tally:?} {clerk}");
                    // A loss counts unless the game has been won. But a tab that is behind may not
                    // have heard of the win.
                    let knows_of_a_win = self.won.contains(&name)
                        && (tabs == Tabs::TakeTurns || logs_a_win(before, page));
                    if success {
                        self.won.insert(name);
                    } else if !knows_of_a_win {
                        self.lost.insert(name);
                    }
                }
                View::Play => {}
                View::Drill => self.answers += 1,
                View::Code => self.submits += 1,
            }
        }
    }

    pub fn check(&self, progress: &Progress) {
        let games_played = (self.won.len() + self.lost.len()) as u64;
        let mut ours = [self.guessed.len() as u64, games_played, self.answers, self.submits];
        if self.has_the_old_file {
            ours = std::array::from_fn(|column| ours[column] + IN_THE_OLD_FILE[column]);
        }
        let [guesses, games, answers, submits] = tried(progress);
        assert_eq!([guesses, answers, submits], [ours[0], ours[2], ours[3]]);
        assert_eq!(games, ours[1], "games played");
        assert_eq!(
            progress.totals().games.succeeded,
            self.won.len() as u64 + u64::from(self.has_the_old_file),
            "games won"
        );
    }
}

pub fn tried(progress: &Progress) -> [u64; 4] {
    let totals = progress.totals();
    [totals.guesses, totals.games, totals.drills, totals.submits].map(|score| score.tried)
}

/// Whether the saved form of `progress` has a win in the game that `page` shows.
fn logs_a_win(progress: &Progress, page: &Browser) -> bool {
    let slot = checks::in_view(page).unwrap();
    progress.to_json().contains(&format!(":G{:x}+", fingerprint(&slot)))
}
