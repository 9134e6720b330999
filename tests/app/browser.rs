//! Does for an `App` what `src/web/page` and `www/page/routing.ts` do: storage, history,
//! timers and the judge. Its methods act on one tab, which [`Browser::switch_to`] chooses.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use fair_tally::sum_game;
use fair_tally_app::*;
use fair_tally_judge::{Author, Job, System, WorkerRequest, outcome_of};
use fair_tally_practice::rng::Rng;
use fair_tally_progress::{DAY_MS, Progress, Saved, Stored, Time};
use fair_tally_reading::link::{Key, Options};
use maud::Render;

use crate::markup::{Element, Markup};
use fair_tally_tests::day;

pub const KEY: &str = "fair-tally:progress";
pub const SITE: &str = "https://school.example/tally/index.html";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Storage {
    #[default]
    Working,
    Full,
    Denied,
}

pub struct Tab {
    pub app: App,
    /// A guest's. The page has its history instead.
    attributes: Option<Options>,
    /// Whole links, the present one last.
    history: Vec<String>,
    drawn: OnceCell<(Screen, Markup)>,
    /// What it still reads under the usual key, while other tabs' saves haven't reached it.
    stale: Option<Stored>,
    unheard: Vec<String>,
    /// Whether no `storage` event ever reaches it.
    misses_events: bool,
    has_a_timer: bool,
    /// What a slow judge has yet to answer.
    pub job: Option<Job>,
}

pub struct Browser {
    pub stored: BTreeMap<String, String>,
    pub storage: Storage,
    /// Whether one tab's saves reach the others only at [`Browser::deliver`], as between processes.
    pub tabs_lag: bool,
    pub judge_is_slow: bool,
    /// For the tabs to come.
    pub environment: Environment,
    pub now: Time,
    /// The effects that a person or a host would notice, from all tabs.
    pub effects: Vec<Effect>,
    tabs: Vec<Tab>,
    current: usize,
    rng: Rng,
}

impl Browser {
    pub fn new(seed: u64) -> Browser {
        let environment = Environment {
            role: Role::Page,
            framing: Framing::Top,
            system: System::Unix,
            site: Some(SITE.into()),
            python_bytes: Some(13_000_000),
            coloured_solution: |solution| solution.source().render().into_string(),
        };
        let (stored, storage, tabs_lag, judge_is_slow, effects, tabs) = Default::default();
        let (now, rng) = (day(0), Rng::new(seed));
        Browser {
            stored,
            storage,
            tabs_lag,
            judge_is_slow,
            environment,
            now,
            effects,
            tabs,
            current: 0,
            rng,
        }
    }

    /// A first visit.
    pub fn at(link: &str) -> Browser {
        let mut browser = Browser::new(1);
        browser.open(link);
        browser
    }

    pub fn open(&mut self, link: &str) {
        self.current = self.tabs.len();
        self.load(None, vec![link.to_owned()]);
    }

    /// Adds an element to a host's page, with the attributes that `link` lists.
    pub fn embed(&mut self, link: &str) {
        self.current = self.tabs.len();
        self.load(Options::from_link(link).ok(), Vec::new());
    }

    fn load(&mut self, attributes: Option<Options>, history: Vec<String>) {
        let linked = history.last().map(|link| Options::from_link(link).unwrap());
        let role = if linked.is_some() { Role::Page } else { Role::Guest };
        let options = linked.or(attributes.clone()).unwrap();
        let (environment, stored) =
            (Environment { role, ..self.environment.clone() }, self.read(&options.storage_key()));
        let (app, effects) =
            App::start(environment, options, stored, self.rng.wide_seed(), self.now);
        let (drawn, stale, unheard, misses_events, has_a_timer, job) = Default::default();
        let tab = Tab {
            app,
            attributes,
            history,
            drawn,
            stale,
            unheard,
            misses_events,
            has_a_timer,
            job,
        };
        self.tabs.splice(self.current..self.tabs.len().min(self.current + 1), [tab]);
        self.show_link(self.current, Arrived::ByLink);
        self.carry_out(self.current, effects);
    }

    pub fn switch_to(&mut self, tab: usize) {
        self.current = tab;
    }

    pub fn tab(&self) -> &Tab {
        &self.tabs[self.current]
    }

    /// Keeps all `storage` events from the current tab, until it is reloaded.
    pub fn miss_events(&mut self) {
        self.tabs[self.current].misses_events = true;
    }

    pub fn reload(&mut self) {
        self.send(Action::ShownOrHidden);
        self.load(self.tab().attributes.clone(), self.tab().history.clone());
    }

    /// The tabs after it move down by one, and the first is the current one.
    pub fn close(&mut self) {
        self.send(Action::ShownOrHidden);
        self.tabs.remove(std::mem::take(&mut self.current));
    }

    pub fn follow(&mut self, link: &str) {
        self.tabs[self.current].history.push(link.to_owned());
        self.arrive();
    }

    pub fn back(&mut self) {
        if self.tab().history.len() > 1 {
            self.tabs[self.current].history.pop();
            self.arrive();
        }
    }

    fn arrive(&mut self) {
        let link = self.tab().history.last().unwrap().clone();
        self.update(self.current, Action::Follow(link), Arrived::ByLink);
    }

    pub fn set_attribute(&mut self, name: &str, value: Option<&str>) {
        let key = name.parse::<Key>().ok().unwrap();
        self.tabs[self.current].attributes.as_mut().unwrap().set(key, value);
        self.send(Action::Attribute(key, value.map(str::to_owned)));
    }

    /// A second goes by before each thing that a person does.
    pub fn send(&mut self, action: Action) {
        self.now.ms += 1000;
        self.send_at_once(action);
    }

    pub fn send_at_once(&mut self, action: Action) {
        self.act(self.current, action);
    }

    /// The learner comes back to the tab after so many days.
    pub fn wait_days(&mut self, days: u64) {
        self.now.ms += days * DAY_MS;
        self.send(Action::ShownOrHidden);
    }

    /// Lets each tab hear of the others' saves, until none has more to save.
    pub fn deliver(&mut self) {
        while let Some(tab) = self.tabs.iter().position(|tab| !tab.unheard.is_empty()) {
            self.tabs[tab].stale = None;
            let (text, stored) = (self.tabs[tab].unheard.remove(0), self.read(KEY));
            self.act(tab, Action::Stored(KEY.to_owned(), stored.clone(), Writer::AnotherTab));
            if stored != Stored::Text(text.clone()) {
                self.act(tab, Action::Overwritten(text));
            }
        }
    }

    pub fn run_timers(&mut self) {
        while std::mem::take(&mut self.tabs[self.current].has_a_timer) {
            self.send(Action::Tick);
        }
    }

    fn drawn(&self) -> &(Screen, Markup) {
        self.tab().drawn.get_or_init(|| {
            let screen = self.tab().app.screen();
            let markup = Markup::parse(&screen.html);
            (screen, markup)
        })
    }

    pub fn screen(&self) -> &Screen {
        &self.drawn().0
    }

    pub fn root(&self) -> Element<'_> {
        self.drawn().1.root()
    }

    /// What is in storage under the usual key.
    pub fn saved(&self) -> Progress {
        let mut progress = Progress::new(0);
        self.stored.get(KEY).inspect(|text| _ = progress.import(text, self.now).unwrap());
        progress
    }

    fn read(&self, key: &str) -> Stored {
        match self.storage {
            Storage::Denied => Stored::Denied,
            _ => self.stored.get(key).cloned().map_or(Stored::Nothing, Stored::Text),
        }
    }

    fn act(&mut self, tab: usize, action: Action) {
        self.update(tab, action, Arrived::OnThePage);
    }

    fn update(&mut self, tab: usize, action: Action, arrived: Arrived) {
        let effects = self.tabs[tab].app.update(action, self.now);
        self.tabs[tab].drawn.take();
        self.show_link(tab, arrived);
        self.carry_out(tab, effects);
    }

    fn show_link(&mut self, tab: usize, arrived: Arrived) {
        let Tab { app, history, .. } = &mut self.tabs[tab];
        let (Some(last), link) = (history.last_mut(), app.address().whole) else { return };
        if arrived == Arrived::ByLink || last.split('?').next() == link.split('?').next() {
            *last = link;
        } else {
            history.push(link);
        }
    }

    fn save(&mut self, tab: usize) {
        let stale = self.tabs[tab].stale.clone();
        let stored = stale.unwrap_or_else(|| self.read(self.tabs[tab].app.storage_key()));
        self.act(tab, Action::Saving(stored));
    }

    fn carry_out(&mut self, tab: usize, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Focus(id) | Effect::Reveal(id) = effect {
                let html = self.tabs[tab].app.screen().html;
                assert!(html.contains(&format!(" id=\"{id}\"")), "{effect:?} has no target");
            }
            match effect {
                Effect::Read { key } => {
                    self.act(tab, Action::Stored(key.clone(), self.read(&key), Writer::AnotherTab));
                }
                Effect::Save => self.save(tab),
                Effect::Write(text) => self.store(tab, text),
                Effect::Timer { .. } => self.tabs[tab].has_a_timer = true,
                Effect::Judge(job) if self.judge_is_slow => self.tabs[tab].job = Some(job),
                Effect::Judge(job) => self.act(tab, Action::Judged(outcome_of(job, worker))),
                Effect::StopJudge => self.tabs[tab].job = None,
                Effect::Copy(_) => {
                    self.effects.push(effect);
                    self.act(tab, Action::Copied(Copied::Done));
                }
                _ => self.effects.push(effect),
            }
        }
    }

    fn store(&mut self, tab: usize, text: String) {
        if self.storage != Storage::Working {
            return self.act(tab, Action::Saved(Saved::Refused));
        }
        let key = self.tabs[tab].app.storage_key().to_owned();
        let before = self.read(&key);
        self.stored.insert(key.clone(), text.clone());
        self.tabs[tab].stale = None;
        self.act(tab, Action::Saved(Saved::Done(text.clone())));
        for other in (0..self.tabs.len()).filter(|&other| other != tab) {
            if self.tabs[other].misses_events {
                continue;
            }
            let are_guests = [tab, other].iter().all(|&it| self.tabs[it].attributes.is_some());
            let writer = if are_guests { Writer::Neighbour } else { Writer::AnotherTab };
            if self.tabs_lag && !are_guests {
                self.tabs[other].stale.get_or_insert(before.clone());
                self.tabs[other].unheard.push(text.clone());
            } else if are_guests || self.tabs[other].app.storage_key() == key {
                self.act(other, Action::Stored(key.clone(), self.read(&key), writer));
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrived {
    ByLink,
    OnThePage,
}

/// Stands in for the sandbox. Code with `=> true` in it always says so, and any other is right.
/// It prints each of a Run's few tallies.
fn worker(trial: &WorkerRequest) -> Vec<String> {
    let is_lazy = matches!(&trial.author, Author::Learner { source } if source.contains("=> true"));
    let (mut replies, is_run) = (Vec::new(), trial.cases.lines().count() < 20);
    for tally in trial.cases.lines() {
        replies.extend(is_run.then(|| format!("print 0 <i>{tally}\n")));
        replies.push(format!("answers 0 {}", u8::from(is_lazy || sum_game(tally).unwrap())));
    }
    replies.push("done 1 ".to_owned());
    replies
}
