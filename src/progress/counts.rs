//! How often each thing was tried, and on how many days in a row.

use super::{Progress, Time};
use crate::json::{Fields, Json};
use crate::reading::link::View;

/// How many browsers' counts an import may bring together. Each reset counts as a new browser.
pub const MAX_BROWSERS: usize = 500;
const DAYS: &str = "days-in-a-row";

/// How often something was tried, and how often it came off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub tried: u64,
    pub right: u64,
}

/// One browser's row. A later release may add columns and fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    browser: String,
    tried: Vec<u64>,
    right: Vec<u64>,
    unknown: Fields,
}

const COLUMNS: usize = 4;

fn column(view: View) -> usize {
    match view {
        View::Solve => 0,
        View::Play => 1,
        View::Drill => 2,
        View::Code => 3,
    }
}

impl Counts {
    pub fn from_json(json: Json) -> Option<Counts> {
        let mut unknown = json.into_fields()?;
        let browser = unknown.take("browser")?.text()?.to_owned();
        let mut columns = |name| {
            let list = unknown.take(name)?.into_list().filter(|list| list.len() >= COLUMNS)?;
            list.iter().map(Json::number).collect::<Option<Vec<u64>>>()
        };
        Some(Counts { browser, tried: columns("tried")?, right: columns("right")?, unknown })
    }

    pub fn to_json(&self) -> Json {
        let list = |columns: &[u64]| Json::List(columns.iter().map(|&n| n.into()).collect());
        let mut fields = Fields::default();
        fields.set_text("browser", &self.browser);
        fields.set("tried", list(&self.tried)).set("right", list(&self.right));
        fields.fill_from(&self.unknown);
        Json::Object(fields)
    }
}

fn raise(ours: &mut Vec<u64>, theirs: &[u64]) {
    ours.resize(ours.len().max(theirs.len()), 0);
    ours.iter_mut().zip(theirs).for_each(|(ours, &theirs)| *ours = theirs.max(*ours));
}

impl Progress {
    /// Guesses, games, drill answers or Submits, over all browsers.
    pub fn score(&self, view: View) -> Score {
        self.counts.iter().fold(Score::default(), |score, row| Score {
            tried: score.tried.saturating_add(row.tried[column(view)]),
            right: score.right.saturating_add(row.right[column(view)]),
        })
    }

    pub(super) fn count(&mut self, view: View, more: Score, now: Time) {
        let row = self.row(&self.browser.clone());
        row.tried[column(view)] = row.tried[column(view)].saturating_add(more.tried);
        row.right[column(view)] = row.right[column(view)].saturating_add(more.right);
        if self.numbers.get(DAYS).is_none_or(|last| now.day_of(last.at) != now.today()) {
            self.numbers.set_number(DAYS, self.days_in_a_row(now).saturating_add(1), now);
        }
    }

    /// Days of practice without a gap, up to today or yesterday.
    pub fn days_in_a_row(&self, now: Time) -> u64 {
        let last =
            self.numbers.get(DAYS).filter(|last| now.day_of(last.at).after(1) >= now.today());
        last.map_or(0, |last| last.number())
    }

    fn row(&mut self, browser: &str) -> &mut Counts {
        let place =
            self.counts.iter().position(|row| row.browser == browser).unwrap_or_else(|| {
                let place = self.counts.partition_point(|row| row.browser.as_str() < browser);
                let (tried, right) = (vec![0; COLUMNS], vec![0; COLUMNS]);
                let browser = browser.to_owned();
                self.counts.insert(place, Counts { browser, tried, right, ..Counts::default() });
                place
            });
        &mut self.counts[place]
    }

    pub(super) fn merge_counts(&mut self, other: &Progress) {
        for theirs in &other.counts {
            let ours = self.row(&theirs.browser);
            raise(&mut ours.tried, &theirs.tried);
            raise(&mut ours.right, &theirs.right);
            ours.unknown.fill_from(&theirs.unknown);
        }
    }
}

impl Score {
    pub(super) fn one(is_right: bool) -> Score {
        Score { tried: 1, right: is_right.into() }
    }
}
