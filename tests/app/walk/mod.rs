//! Whatever a person does in two tabs, in whatever order. A walk that fails prints its steps.

mod checks;
mod drafts;
mod ledger;

use std::ops::Range;

use fair_tally_app::{Action, Field};
use fair_tally_judge::{Status, Verdict};
use fair_tally_practice::deal;
use fair_tally_practice::rng::Rng;
use fair_tally_progress::DAY_MS;
use strum::VariantArray;

use crate::browser::{Browser, KEY, Storage};
use drafts::Drafts;
use ledger::{Ledger, Tabs};

const STEPS: usize = 30;
const TEXTS: [&str; 9] = [
    "",
    "4",
    "47?|3?8",
    "[12, 7]",
    "12, 21",
    "<b>😀",
    "00",
    "31??",
    "1?1?1?1?1?1?1?1?1?1?1?1?1?1?",
];
const OPTIONS: [&str; 13] = [
    "",
    "",
    "as=second",
    "tally=31??",
    "tally=????&as=both",
    "tally=?1??&as=second",
    "tally=31?",
    "path",
    "proof",
    "seed=1",
    "tallies=31??,??",
    "tallies=4x",
    "hide-solutions",
];

struct Walk {
    page: Browser,
    rng: Rng,
    tabs: Tabs,
    tab: usize,
    ledger: Ledger,
    drafts: Drafts,
    /// An export since the last reset.
    export: Option<String>,
    steps: Vec<String>,
}

impl Drop for Walk {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.steps.join("\n"));
        }
    }
}

impl Walk {
    fn new(seed: u64) -> Walk {
        let (mut page, mut rng) = (Browser::new(seed), Rng::new(seed));
        (page.judge_is_slow, page.tabs_lag) = (true, rng.coin());
        let tabs = rng.pick(&[Tabs::TakeTurns, Tabs::TakeTurns, Tabs::Race, Tabs::OneMissesEvents]);
        let (ledger, drafts, export) = Default::default();
        let steps = vec![format!("seed {seed}")];
        let mut walk = Walk { page, rng, tabs, tab: 1, ledger, drafts, export, steps };
        let link = walk.link();
        walk.page.open(&link);
        if tabs == Tabs::OneMissesEvents {
            walk.page.miss_events();
        }
        walk.page.open(&link);
        walk.settle();
        walk.steps.push(link);
        // By chance alone, few walks would turn it on and then guess.
        if walk.page.offers("Guess first") && walk.rng.coin() {
            walk.steps.push("“Guess first”".into());
            walk.page.press("Guess first");
            walk.settle();
        }
        walk
    }

    fn link(&mut self) -> String {
        let view = self.rng.pick(&["solve", "play", "play", "drill", "drill", "code"]);
        format!("#/{view}?{}", self.rng.pick(&OPTIONS))
    }

    /// Makes room in storage, and lets both tabs save and catch up.
    fn settle(&mut self) {
        self.page.deliver();
        let was_full = std::mem::take(&mut self.page.storage) == Storage::Full;
        if was_full || self.tabs == Tabs::OneMissesEvents {
            // The tab that goes first needs a second turn, to read what the other then saves.
            (0..2).for_each(|_| self.in_both_tabs(|page| page.send(Action::ShownOrHidden)));
        }
    }

    fn in_both_tabs(&mut self, act: fn(&mut Browser)) {
        for tab in [1 - self.tab, self.tab] {
            self.page.switch_to(tab);
            act(&mut self.page);
            self.page.deliver();
        }
    }

    fn step(&mut self) {
        match self.rng.between(0, 99) {
            0..8 => self.reload(),
            8..14 => self.switch_tabs(),
            14 => {
                self.steps.push("storage is full".into());
                self.page.storage = Storage::Full;
            }
            15..17 => {
                self.steps.push("days pass".into());
                self.settle();
                self.page.wait_days(self.rng.pick(&[1, 1, 7]));
                if self.rng.between(0, 3) == 0 {
                    self.steps.push("the clock goes back a year".into());
                    self.page.now.ms -= 365 * DAY_MS;
                }
                self.in_both_tabs(|page| page.send(Action::ShownOrHidden));
            }
            17..20 => self.use_files(),
            20..50 if self.page.screen().editor.is_some() => {
                let code = format!("code {}", self.steps.len());
                self.steps.push(code.clone());
                self.drafts.type_code(&mut self.page, code);
                if self.rng.coin() {
                    self.switch_tabs();
                }
            }
            _ => self.act(),
        }
        checks::markup_is_sound(&self.page);
    }

    fn switch_tabs(&mut self) {
        self.steps.push("other tab".into());
        if self.tabs == Tabs::TakeTurns {
            self.settle();
        }
        self.tab = 1 - self.tab;
        self.page.switch_to(self.tab);
    }

    fn reload(&mut self) {
        self.steps.push("reload".into());
        if self.page.storage == Storage::Full || self.tabs != Tabs::TakeTurns {
            self.settle();
        }
        let before = checks::task(&self.page);
        // What is typed in place of a faulty link's tally is played after a reload.
        let lacks_a_game = self.page.view() == "play" && !self.page.has(".board");
        self.page.reload();
        if (self.tabs, self.tab) == (Tabs::OneMissesEvents, 0) {
            self.page.miss_events();
        }
        assert!(lacks_a_game || checks::task(&self.page).starts_with(&before[..1]), "{before:?}");
        // The offer to write the code again waits until the editor is no longer in use.
        if before.len() > 1 && !lacks_a_game && !self.page.has("#rewrite") {
            assert_eq!(checks::task(&self.page), before);
        }
    }

    fn use_files(&mut self) {
        self.settle();
        match (self.rng.between(0, 5), self.export.clone()) {
            (0, _) => {
                self.steps.push("reset".into());
                self.page.reset();
                self.settle();
                (self.ledger, self.drafts, self.export) = Default::default();
            }
            (1, _) => {
                self.steps.push("import format 1".into());
                self.page.import(include_str!("../../data/progress-v1.json"));
                self.ledger.has_the_old_file = true;
            }
            (_, Some(export)) => {
                self.steps.push("import".into());
                let before = checks::work(&self.page);
                self.page.import(&export);
                assert_eq!(checks::work(&self.page), before);
            }
            (_, None) => {
                self.steps.push("export".into());
                self.export = self.page.stored.get(KEY).cloned();
            }
        }
    }

    fn act(&mut self) {
        let (before, in_view) = (checks::work(&self.page), checks::in_view(&self.page));
        let mut aimed_at = vec![in_view];
        let progress_before = self.page.tab().app.progress().clone();
        let mut may_open = true;
        self.page.effects.clear();
        match self.rng.between(0, 19) {
            0 => {
                let link = self.link();
                self.steps.push(link.clone());
                self.page.follow(&link);
                (aimed_at, may_open) = (Vec::new(), false);
            }
            1 => {
                self.steps.push("back".into());
                self.page.back();
                (aimed_at, may_open) = (Vec::new(), false);
            }
            3..6 if self.type_something() => (aimed_at, may_open) = (Vec::new(), false),
            6..10 if self.page.tab().job.is_some() && !self.page.offers("Submit") => {
                let status = self.rng.pick(Status::VARIANTS);
                self.steps.push(format!("{status:?}"));
                self.page.send(Action::Judged(Verdict::new(status, String::new()).into()));
            }
            choice => self.press(if choice < 8 {
                "[data-press]"
            } else if choice < 13 {
                ".view [data-press]"
            } else {
                ".card [data-press]"
            }),
        }
        aimed_at.extend(may_open.then(|| checks::in_view(&self.page)));
        let was_played_out = self.page.text("#play-status").contains("played the rest");
        self.ledger.note(&self.page, &progress_before, !was_played_out, self.tabs);
        // Saving at once may bring in what the other tab has done.
        if self.tabs == Tabs::TakeTurns {
            checks::only_changed(&aimed_at, &before, &checks::work(&self.page));
            self.ledger.check(self.page.tab().app.progress());
        }
    }

    fn type_something(&mut self) -> bool {
        let mut fields = Field::ALL.to_vec();
        fields.retain(|&it| it != Field::Editor && self.page.has(&format!("#{}", it.id())));
        if fields.is_empty() {
            return false;
        }
        let (field, dealt) = (self.rng.pick(&fields), deal::surprise(&mut self.rng));
        let text = match field {
            Field::Worth => self.rng.pick(&["4", "4.5", "x"]),
            Field::Blank(_) => self.rng.pick(&["d", "9 − d", "0", "9", "4½", "left"]),
            _ if self.rng.coin() => dealt.as_str(),
            _ => self.rng.pick(&TEXTS),
        };
        self.steps.push(format!("{field:?} {text:?}"));
        self.page.fill(field, text);
        if self.rng.coin() {
            self.steps.push("enter".into());
            self.page.send(Action::Enter(field));
        }
        true
    }

    fn press(&mut self, among: &str) {
        // A dialog keeps presses from the page behind it.
        let mut controls =
            self.page.all(if self.page.has("dialog") { "dialog [data-press]" } else { among });
        if controls.is_empty() {
            controls = self.page.all("[data-press]");
        }
        controls.retain(|control| !control.is(".danger") || control.is("#stop"));
        let chosen = self.rng.pick(&controls);
        self.steps.push(format!("“{}”", chosen.name()));
        self.page.activate(self.page.control_of(chosen));
    }
}

fn walk(seeds: Range<u64>) {
    let mut counted = [0; 4];
    for seed in seeds {
        let mut walk = Walk::new(seed);
        (0..STEPS).for_each(|_| walk.step());
        walk.settle();
        let saved = walk.page.saved();
        walk.ledger.check(&saved);
        walk.drafts.check(&saved);
        if !walk.ledger.has_the_old_file {
            counted.iter_mut().zip(ledger::tried(&saved)).for_each(|(sum, tried)| *sum += tried);
        }
    }
    assert!(counted.iter().all(|&sum| sum >= 10), "the walks do too little: {counted:?}");
}

#[test]
fn random_walks_lose_nothing_and_count_nothing_twice() {
    walk(0..600);
}

#[test]
#[ignore = "takes long"]
fn nor_do_many_more() {
    walk(600..3000);
}
