//! What a person does and sees. Controls are found by their accessible names.

use fair_tally::{Clerk, Half, Move};
use fair_tally_app::{Action, Arrival, Control, Effect, Field, Gesture};
use fair_tally_reading::link::View;

use crate::browser::Browser;
use crate::markup::Element;
use fair_tally_tests::{Minimax, oracle, position_of};

/// Code for the browser's stand-in for a sandbox.
pub const RIGHT_CODE: &str = include_str!("../../src/judge/solutions/sumGame.js");
pub const ALWAYS_TRUE: &str = "const sumGame = (num) => true;";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Well,
    Badly,
}

impl Browser {
    pub fn all(&self, selectors: &str) -> Vec<Element<'_>> {
        self.root().all(selectors)
    }

    pub fn has(&self, selectors: &str) -> bool {
        !self.all(selectors).is_empty()
    }

    pub fn texts(&self, selectors: &str) -> Vec<String> {
        self.all(selectors).into_iter().map(Element::text).collect()
    }

    pub fn text(&self, selectors: &str) -> String {
        self.texts(selectors).join(" ")
    }

    /// The words on screen, and those that only a screen reader says.
    pub fn words(&self) -> String {
        let labels = self.root().descendants().filter_map(|it| it.attribute("aria-label"));
        labels.fold(self.root().text(), |words, label| words + " " + label)
    }

    pub fn status(&self) -> String {
        self.text("[role=status]")
    }

    #[track_caller]
    pub fn expect(&self, selectors: &str, words: &str) {
        let text = self.text(selectors);
        assert!(
            text.contains(words),
            "no “{words}” in {selectors}: “{text}”\n{}",
            self.root().text()
        );
    }

    #[track_caller]
    pub fn expect_status(&self, words: &str) {
        self.expect("[role=status]", words);
    }

    pub fn view(&self) -> &str {
        self.all(".view")[0].attribute("id").unwrap().trim_end_matches("-view")
    }

    pub fn typed(&self) -> &str {
        self.tab().app.typed()
    }

    pub fn editor(&self) -> &str {
        &self.screen().editor.as_ref().expect("an editor").1
    }

    /// The first control that is on, and has this name. One that ends in `*` says how it begins.
    pub fn named(&self, name: &str) -> Option<Element<'_>> {
        self.all("[data-press]").into_iter().find(|control| match name.strip_suffix('*') {
            Some(start) => control.name().starts_with(start),
            None => control.name() == name,
        })
    }

    pub fn offers(&self, name: &str) -> bool {
        self.named(name).is_some()
    }

    #[track_caller]
    pub fn control(&self, name: &str) -> Control {
        let Some(element) = self.named(name) else {
            panic!("no “{name}” in: {}", self.root().text())
        };
        self.control_of(element)
    }

    pub fn control_of(&self, element: Element) -> Control {
        self.screen().control(element.attribute("data-press").unwrap()).unwrap()
    }

    pub fn activate(&mut self, control: Control) {
        self.send(Action::Press(control, Gesture::Activation));
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) {
        self.activate(self.control(name));
    }

    #[track_caller]
    pub fn press_each(&mut self, names: &[&str]) {
        for name in names {
            self.press(name);
        }
    }

    /// Presses a control of Play's that is a step away.
    #[track_caller]
    pub fn press_under_more(&mut self, name: &str) {
        if !self.has("#set-up") {
            self.press("More*");
        }
        self.press(name);
    }

    #[track_caller]
    pub fn press_id(&mut self, id: &str) {
        let Some(&element) = self.all(id).first() else {
            panic!("no {id} in: {}", self.root().text())
        };
        self.activate(self.control_of(element));
    }

    #[track_caller]
    pub fn key(&mut self, key: &str) {
        let control = self.screen().shortcut(key, "").expect("a shortcut");
        self.send(Action::Press(control, Gesture::Deliberate));
    }

    #[track_caller]
    pub fn fill(&mut self, field: Field, text: &str) {
        assert!(self.has(&format!("#{}", field.id())), "no {field:?}");
        self.send(Action::Input(field, text.to_owned()));
    }

    #[track_caller]
    pub fn enter(&mut self, field: Field, text: &str) {
        self.fill(field, text);
        self.send(Action::Enter(field));
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Action::Paste(text.to_owned()));
    }

    pub fn drop_file(&mut self, name: &str, text: &str) {
        self.send(Action::File(
            Arrival::Dropped(Field::Tally),
            name.to_owned(),
            Ok(text.to_owned()),
        ));
    }

    /// The cells of the first board on screen.
    pub fn board(&self) -> String {
        self.all(".board")[0].all(".cell").into_iter().map(Element::text).collect()
    }

    pub fn marks(&self) -> usize {
        self.all("button").iter().filter(|button| button.name().starts_with("Mark")).count()
    }

    #[track_caller]
    pub fn write(&mut self, index: usize, digit: u8) {
        self.press(&format!("Mark at character {},*", index + 1));
        self.key(&digit.to_string());
    }

    /// The top digit and the clerk who moves first, as the screen states them.
    pub fn stated_rules(&self) -> (u8, Clerk) {
        let stated = self.text(".new-rule");
        let top_digit =
            stated.split_once("digits 0 to ").map_or(9, |(_, rest)| rest[..1].parse().unwrap());
        let second_starts = stated.contains("the second clerk moves first");
        (top_digit, if second_starts { Clerk::Second } else { Clerk::First })
    }

    /// Reads the board, and makes a move that minimax says wins, or loses.
    pub fn make_move(&mut self, clerk: Clerk, skill: Skill) {
        let (board, position) = (self.board(), position_of(&self.board()));
        let (top_digit, _) = self.stated_rules();
        let winning = Minimax::new(top_digit).winning_moves(position, clerk);
        let mut legal = position.moves().filter(|play| play.digit <= top_digit);
        let chosen = legal.find(|it| winning.contains(it) == (skill == Skill::Well));
        let Move { half, digit } = chosen.or(position.moves().next()).unwrap();
        let start = if half == Half::Left { 0 } else { board.len() / 2 };
        self.write(start + board[start..].find('?').unwrap(), digit);
    }

    pub fn finish_game(&mut self, skill: Skill) {
        let clerk = if self.has("#goal .second") { Clerk::Second } else { Clerk::First };
        while self.marks() > 0 {
            self.make_move(clerk, skill);
        }
    }

    /// Where the path or the proof says that the learner is.
    pub fn step(&self) -> String {
        self.all("#path .steps")[0].name()
    }

    /// Wins the path's game, and tries digits until its question is answered.
    pub fn pass_path_game(&mut self) {
        self.finish_game(Skill::Well);
        for digit in 0..10 {
            if self.has("#pad") {
                self.key(&digit.to_string());
            }
        }
        if self.offers("No digit loses") {
            self.press("No digit loses");
        }
        self.press("Next*");
    }

    /// Answers Drill's question, and gives its tally.
    pub fn answer(&mut self, skill: Skill) -> String {
        let board = self.board();
        if self.offers("First clerk") {
            let (top_digit, starter) = self.stated_rules();
            let first_wins =
                Minimax::new(top_digit).winner(position_of(&board), starter) == Clerk::First;
            self.press(if first_wins == (skill == Skill::Well) {
                "First clerk"
            } else {
                "Second clerk"
            });
        } else if self.has("#choices") {
            let is_correct = |name: &String| {
                let (_, tally) = name.split_once(", ").unwrap();
                oracle(position_of(tally), Clerk::First) == Clerk::Second
            };
            let mut names = self.all("#choices button").into_iter().map(|button| button.name());
            self.press(&names.find(|name| is_correct(name) == (skill == Skill::Well)).unwrap());
        } else {
            let is_first = self.text("#prompt h2").contains("first clerk");
            self.make_move(if is_first { Clerk::First } else { Clerk::Second }, skill);
        }
        self.expect_status(if skill == Skill::Well { "✓" } else { "✗" });
        board
    }

    /// Answers to the end of the day's drill, and gives how many questions that took.
    pub fn finish_the_day(&mut self, skill: Skill) -> usize {
        let asked = (0..100).take_while(|_| {
            self.has("#prompt") && {
                self.answer(skill);
                self.press("Next*");
                true
            }
        });
        asked.count()
    }

    pub fn submit(&mut self, source: &str) {
        self.press("JavaScript");
        self.fill(Field::Editor, source);
        self.press("Submit");
    }

    pub fn open_progress(&mut self) {
        if !self.has("#files") {
            self.press("Progress");
        }
    }

    /// One of the Progress panel's figures, by a word of its name.
    pub fn figure(&mut self, word: &str) -> String {
        self.open_progress();
        let figures = self.all(".figures div");
        let value = figures.iter().find(|it| it.text().contains(word)).unwrap().all("dd")[0].text();
        self.press("Close");
        value
    }

    pub fn export(&mut self) -> String {
        self.open_progress();
        self.press("Export");
        self.downloaded()
    }

    pub fn import(&mut self, text: &str) {
        self.open_progress();
        self.send(Action::File(Arrival::Imported, "progress.json".to_owned(), Ok(text.to_owned())));
    }

    pub fn reset(&mut self) {
        self.open_progress();
        self.press_each(&["Reset…", "Yes, reset"]);
    }

    pub fn downloaded(&self) -> String {
        let text = |effect: &Effect| match effect {
            Effect::Download { text, .. } => Some(text.clone()),
            _ => None,
        };
        self.effects.iter().rev().find_map(text).expect("a download")
    }

    #[track_caller]
    pub fn copy(&mut self, name: &str) -> String {
        self.press(name);
        match self.effects.pop() {
            Some(Effect::Copy(text)) => text,
            other => panic!("{other:?} is no copy"),
        }
    }

    /// The `fair-tally-result` events so far.
    pub fn events(&self) -> Vec<(View, bool, Option<&str>)> {
        let events = self.effects.iter().filter_map(|effect| match effect {
            Effect::Announce { view, success, tally } => Some((*view, *success, tally.as_deref())),
            _ => None,
        });
        events.collect()
    }
}
