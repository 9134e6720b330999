//! The totals that the page shows: how many guesses, games, drill answers and code submissions
//! there were, and how many of them succeeded. The totals don't depend on the order of the logged
//! events, so merging two logs can't lower them.

use indexmap::IndexMap;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::Progress;
use super::game_result::GameResult;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple,
)]
pub struct Score {
    pub tried: u64,
    /// How many of the tries were correct, won or accepted.
    pub succeeded: u64,
}

impl Score {
    pub(super) fn add(&mut self, is_success: bool) {
        *self = self.combine(Score { tried: 1, succeeded: is_success.into() }, u64::saturating_add);
    }

    fn combine(self, other: Score, operation: fn(u64, u64) -> u64) -> Score {
        Score {
            tried: operation(self.tried, other.tried),
            succeeded: operation(self.succeeded, other.succeeded),
        }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple,
)]
pub struct Totals {
    pub guesses: Score,
    pub games: Score,
    pub drills: Score,
    pub submits: Score,
}

impl Totals {
    pub fn tried(self) -> u64 {
        let scores = [self.guesses, self.games, self.drills, self.submits];
        scores.iter().map(|score| score.tried).fold(0, u64::saturating_add)
    }

    fn combine(self, other: Totals, operation: fn(u64, u64) -> u64) -> Totals {
        Totals {
            guesses: self.guesses.combine(other.guesses, operation),
            games: self.games.combine(other.games, operation),
            drills: self.drills.combine(other.drills, operation),
            submits: self.submits.combine(other.submits, operation),
        }
    }
}

/// Something that counts only once in the totals, however many logged events mention it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CountedItem {
    /// A guess at who wins a tally. The number is the hash of the tally.
    Guess(u32),
    /// A loss or a win in a game. The number is a hash that identifies the game. Replaying the game
    /// gives the same hash, so one game adds at most one loss and one win to the totals.
    Game(u32, GameResult),
    /// A code submission. The number is its id.
    Submit(u32),
}

/// The data from which [`Totals`] are computed. In `items` and `baseline_items`, the `bool` says
/// whether the guess, game or submission was ever a success.
#[derive(Clone, Debug, Default)]
pub struct Counts {
    pub drills: Score,
    items: IndexMap<CountedItem, bool>,
    /// The totals migrated from versions 1 and 2 of the save format, by the id of the browser that
    /// counted them.
    baselines: IndexMap<String, Totals>,
    /// The guesses, games and submissions that `baselines` already count.
    baseline_items: IndexMap<CountedItem, bool>,
}

impl Counts {
    pub fn add(&mut self, item: CountedItem, is_success: bool) {
        *self.items.entry(item).or_default() |= is_success;
    }

    pub fn add_baseline(&mut self, browser: &str, totals: Totals) {
        let known = self.baselines.entry(browser.to_owned()).or_default();
        *known = known.combine(totals, u64::max);
    }

    pub fn add_baseline_item(&mut self, item: CountedItem, is_success: bool) {
        *self.baseline_items.entry(item).or_default() |= is_success;
    }

    pub fn contains(&self, item: CountedItem) -> bool {
        self.items.contains_key(&item) || self.baseline_items.contains_key(&item)
    }

    /// Returns `Won` if the learner has ever won this game, and otherwise `result`. This value is
    /// logged when a game ends, so that a loss after a win isn't counted.
    pub fn best_result(&self, game: u32, result: GameResult) -> GameResult {
        let was_won = self.contains(CountedItem::Game(game, GameResult::Won));
        if was_won { GameResult::Won } else { result }
    }

    fn totals(&self) -> Totals {
        let mut totals = Totals { drills: self.drills, ..Totals::default() };
        for (item, &is_success) in &self.items {
            let score = match item {
                CountedItem::Guess(_) => &mut totals.guesses,
                CountedItem::Game(..) => &mut totals.games,
                CountedItem::Submit(_) => &mut totals.submits,
            };
            match self.baseline_items.get(item) {
                None => score.add(is_success),
                // The totals that were migrated from an old save format count this item as a failed
                // try. It has succeeded since, so we add a success but not another try.
                Some(false) if is_success => score.succeeded += 1,
                Some(_) => {}
            }
        }
        for &baseline in self.baselines.values() {
            totals = totals.combine(baseline, u64::saturating_add);
        }
        totals
    }
}

impl Progress {
    pub fn totals(&self) -> Totals {
        self.summary.counts.totals()
    }
}
