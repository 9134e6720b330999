//! Our own count of what the learner has done, kept from the screen and the host's events.

use std::collections::{HashMap, HashSet};

use fair_tally::progress::Progress;
use fair_tally::reading::link::View;

use crate::browser::Browser;

#[derive(Default)]
pub struct Ledger {
    guessed: HashSet<String>,
    /// Whether each game has been won.
    games: HashMap<String, bool>,
    endings: u64,
    /// Games that a racing tab lost after they were won. Such a loss counts only if that tab hadn't
    /// yet heard of the win, which this ledger can't tell.
    racing_losses: HashSet<String>,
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
    pub fn note(&mut self, page: &Browser, by_hand: bool, tabs: Tabs) {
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
                    if self.games.get(&name).is_none_or(|&won| success && !won) {
                        self.games.insert(name, success);
                        self.endings += 1;
                    } else if tabs != Tabs::TakeTurns && !success && self.games[&name] {
                        self.racing_losses.insert(name);
                    }
                }
                View::Play => {}
                View::Drill => self.answers += 1,
                View::Code => self.submits += 1,
            }
        }
    }

    pub fn check(&self, progress: &Progress) {
        let mut ours = [self.guessed.len() as u64, self.endings, self.answers, self.submits];
        if self.has_the_old_file {
            ours = std::array::from_fn(|column| ours[column] + IN_THE_OLD_FILE[column]);
        }
        let most_games = ours[1] + self.racing_losses.len() as u64;
        ours[1] = progress.totals().games.tried.clamp(ours[1], most_games);
        assert_eq!(tried(progress), ours);
        let won = self.games.values().filter(|&&won| won).count() as u64;
        assert_eq!(
            progress.totals().games.succeeded,
            won + u64::from(self.has_the_old_file),
            "games won"
        );
    }
}

pub fn tried(progress: &Progress) -> [u64; 4] {
    let totals = progress.totals();
    [totals.guesses, totals.games, totals.drills, totals.submits].map(|score| score.tried)
}
