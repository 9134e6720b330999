//! `Ui` gives a view read access to the page's state during a render, and builds its buttons and
//! other controls.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};

use fair_tally::Clerk;
use fair_tally_judge::Language;
use fair_tally_practice::drill::TOP_LEVEL;
use fair_tally_practice::explain::Rule;
use fair_tally_practice::rng::Fnv;
use fair_tally_progress::{Day, NextStep, Progress, Switch};
use fair_tally_reading::link::{Key, Options};
use fair_tally_reading::words::capitalised;
use maud::{Markup, Render, html};

use crate::action::Copied;
use crate::context::Context;
use crate::control::{Control, Copyable, Fold};
use crate::tally_box::TallyBox;

/// The result of rendering the page once.
///
/// The markup refers to a `Control` by its hash, as in `data-press="1927"`. On a click, the hash is
/// looked up in the current `Screen`. So a button left over from an older render does nothing,
/// unless the current render has the same control.
#[derive(Default)]
pub struct Screen {
    pub html: String,
    /// The language and text of the code editor, if the editor is on screen.
    pub editor: Option<(Language, String)>,
    controls: Vec<ControlEntry>,
}

struct ControlEntry {
    key: u64,
    shortcut: Option<char>,
    control: Control,
}

impl Screen {
    pub fn control(&self, key: &str) -> Option<Control> {
        let key: u64 = key.parse().ok()?;
        self.controls.iter().find(|entry| entry.key == key).map(|entry| entry.control.clone())
    }

    /// Returns the control whose keyboard shortcut is `key`. Digits from any writing system work.
    /// On a non-Latin keyboard layout, a letter is identified by its physical position, `code`,
    /// such as `KeyH`.
    pub fn shortcut(&self, key: &str, code: &str) -> Option<Control> {
        let letter = if key.is_ascii() { key } else { code.strip_prefix("Key").unwrap_or(key) };
        let typed = match (fair_tally_reading::digit(key), letter.as_bytes()) {
            (Some(digit), _) => char::from(b'0' + digit),
            (None, &[letter]) => char::from(letter.to_ascii_lowercase()),
            (None, _) => return None,
        };
        let entry = self.controls.iter().find(|entry| entry.shortcut == Some(typed));
        entry.map(|entry| entry.control.clone())
    }
}

pub struct Ui<'a> {
    pub cx: &'a Context,
    // These five fields are shorthands for the parts of `cx` that nearly every view reads.
    pub options: &'a Options,
    pub progress: &'a Progress,
    pub tally_box: &'a TallyBox,
    pub today: Day,
    pub rule: Rule,
    controls: RefCell<Vec<ControlEntry>>,
}

impl<'a> Ui<'a> {
    pub fn new(cx: &'a Context) -> Ui<'a> {
        Ui {
            cx,
            options: &cx.options,
            progress: cx.progress(),
            tally_box: &cx.tally_box,
            today: cx.today(),
            rule: cx.rule(),
            controls: RefCell::default(),
        }
    }

    pub fn into_screen(self, markup: Markup, editor: Option<(Language, String)>) -> Screen {
        Screen { html: markup.into_string(), editor, controls: self.controls.into_inner() }
    }

    pub fn is_compact(&self) -> bool {
        self.options.is_on(Key::Compact)
    }

    pub fn hides_the_rule(&self) -> bool {
        self.cx.hides_the_rule()
    }

    /// Whether the options allow this stage of the course (find the rule, prove it, code it or
    /// drill it). The stage's view must be enabled, and the proof also requires that the rule isn't
    /// hidden.
    pub fn offers(&self, step: NextStep) -> bool {
        self.options.offers(step.view()) && !(step == NextStep::Prove && self.hides_the_rule())
    }

    /// Lists what the learner could usefully do today, with the most important first.
    pub fn next_steps(&self) -> impl Iterator<Item = NextStep> {
        self.progress.next_steps(self.today).filter(|&step| self.offers(step))
    }

    /// Builds the button that leads on to `step`.
    pub fn step_button(&self, step: NextStep) -> Button<'static> {
        let label = match step {
            NextStep::FindRule => "Find the rule",
            NextStep::Prove => "Prove it",
            NextStep::WriteCode => "Code it",
            NextStep::Drill if self.progress.totals().drills.tried == 0 => "Drill it",
            NextStep::Drill => "Today's drill",
            NextStep::Rewrite(_) => "Write the code again from memory",
        };
        self.button(label, Control::Next(step)).onward()
    }

    pub fn is_open(&self, fold: Fold) -> bool {
        self.cx.open_folds.contains(&fold)
    }

    /// Registers `control` for this render, and returns the hash to put in its `data-press`
    /// attribute.
    pub fn key_of(&self, control: Control) -> u64 {
        self.key_with_shortcut(control, None)
    }

    pub fn key_with_shortcut(&self, control: Control, shortcut: Option<char>) -> u64 {
        // Use FNV, because the hash must be the same in every run. The static HTML that is shown
        // until the wasm loads is rendered at build time, and the hashes in its buttons must match
        // the ones that the browser computes later.
        let mut hasher = Fnv::default();
        control.hash(&mut hasher);
        let key = hasher.finish();
        self.controls.borrow_mut().push(ControlEntry { key, shortcut, control });
        key
    }

    pub fn button<'b>(&self, label: &'b str, control: Control) -> Button<'b> {
        self.button_if(label, Some(control))
    }

    /// Builds a button that is inactive if `control` is `None`. An inactive button has
    /// `aria-disabled` rather than `disabled`, because a `disabled` button would lose the keyboard
    /// focus.
    pub fn button_if<'b>(&self, label: &'b str, control: Option<Control>) -> Button<'b> {
        Button { label, key: control.map(|control| self.key_of(control)), ..Button::default() }
    }

    pub fn button_with_shortcut<'b>(
        &self,
        label: &'b str,
        control: Control,
        key: char,
    ) -> Button<'b> {
        let name = self.key_with_shortcut(control, Some(key));
        Button { label, key: Some(name), shortcut: Some(key), ..Button::default() }
    }

    /// Draws a Copy button, with a note beside it that says whether copying worked.
    pub fn copy_button(&self, label: &str, what: Copyable) -> Markup {
        self.with_copy_note(self.button(label, Control::Copy(what)), what)
    }

    pub fn with_copy_note(&self, button: Button, what: Copyable) -> Markup {
        let note =
            match self.cx.copied.filter(|copied| copied.0 == what).and_then(|copied| copied.1) {
                Some(Copied::Done) => "Copied",
                Some(Copied::Refused) => "Your browser did not allow copying",
                None => "",
            };
        html! { span.copy { (button) span.note aria-live="polite" { (note) } } }
    }

    /// Draws the "First clerk" and "Second clerk" buttons, with which the learner says who wins.
    pub fn clerk_buttons(&self, choose: &dyn Fn(Clerk) -> Control) -> Markup {
        html! {
            div.row.centred #choices {
                @for clerk in Clerk::BOTH {
                    button type="button" id={ "guess-" (clerk.name()) "-clerk" } data-press=(self.key_of(choose(clerk))) {
                        (badge(clerk)) (capitalised(clerk.name())) " clerk"
                    }
                }
            }
        }
    }

    pub fn switch(&self, switch: Switch, label: &str) -> Markup {
        self.checkbox(label, Control::Switch(switch), self.progress.is_on(switch))
    }

    pub fn checkbox(&self, label: &str, control: Control, is_on: bool) -> Markup {
        html! {
            label.switch {
                input type="checkbox" checked[is_on] data-press=(self.key_of(control));
                (label)
            }
        }
    }

    /// Draws a collapsible section. `content` is called only while the section is open.
    pub fn fold(&self, fold: Fold, title: &str, content: &dyn Fn() -> Markup) -> Markup {
        let is_open = self.is_open(fold);
        html! {
            div.fold {
                (self.button(title, Control::Fold(fold)).expanded(is_open))
                @if is_open { div.folded { (content()) } }
            }
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Button<'a> {
    label: &'a str,
    key: Option<u64>,
    id: Option<&'a str>,
    class: Option<&'a str>,
    name: Option<&'a str>,
    shortcut: Option<char>,
    pressed: Option<bool>,
    expanded: Option<bool>,
    is_task: bool,
    is_onward: bool,
}

impl<'a> Button<'a> {
    pub fn id(self, id: &'a str) -> Self {
        Button { id: Some(id), ..self }
    }

    pub fn class(self, class: &'a str) -> Self {
        Button { class: Some(class), ..self }
    }

    /// Styles this as the main button. A screen should have only one.
    pub fn primary(self) -> Self {
        self.class("primary")
    }

    /// Marks this button as the element that `Effect::FocusTask` moves the focus to.
    pub fn task(self) -> Self {
        Button { is_task: true, ..self }
    }

    /// Adds an arrow, for a button that leads to a later stage of the route.
    pub fn onward(self) -> Self {
        Button { is_onward: true, ..self }
    }

    /// Styles this as plain text with no border, for an action that is rarely needed.
    pub fn quiet(self) -> Self {
        self.class("quiet")
    }

    /// Sets the accessible name, for a button whose label is a symbol or is too short to be clear.
    pub fn name(self, name: &'a str) -> Self {
        Button { name: Some(name), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Button { pressed: Some(pressed), ..self }
    }

    pub fn expanded(self, expanded: bool) -> Self {
        Button { expanded: Some(expanded), ..self }
    }
}

impl Render for Button<'_> {
    fn render(&self) -> Markup {
        html! {
            button type="button" id=[self.id] class=[self.class] aria-label=[self.name]
                aria-pressed=[self.pressed] aria-expanded=[self.expanded] aria-keyshortcuts=[self.shortcut]
                aria-disabled=[self.key.is_none().then_some("true")] data-task[self.is_task] data-press=[self.key] {
                (self.label) @if self.is_onward { span aria-hidden="true" { "\u{a0}→" } }
            }
        }
    }
}

/// Draws a clerk's symbol, a diamond or a circle, so that the clerks differ by more than colour.
pub fn badge(clerk: Clerk) -> Markup {
    html! {
        svg class={ "badge " (clerk.name()) } viewBox="0 0 12 12" aria-hidden="true" {
            @match clerk {
                Clerk::First => path d="M6 0l6 6-6 6-6-6z" {},
                Clerk::Second => circle cx="6" cy="6" r="5.2" {},
            }
        }
    }
}

/// Draws the headline "First clerk wins" or "Second clerk wins", in that clerk's colour.
pub fn clerk_wins(clerk: Clerk) -> Markup {
    html! { p class={ "headline " (clerk.name()) } { (badge(clerk)) (capitalised(clerk.name())) " clerk wins" } " " }
}

/// Draws a headline: green with a tick for `Ok`, or red with a cross for `Err`.
pub fn news(words: Result<&str, &str>) -> Markup {
    let (class, sign, words) = match words {
        Ok(words) => ("headline good", "✓ ", words),
        Err(words) => ("headline bad", "✗ ", words),
    };
    html! { p class=(class) { (sign) (words) } " " }
}

/// Draws a skill's level as a row of dots. A screen reader says "3 of 5".
pub fn level_dots(level: u64) -> Markup {
    html! {
        span.unseen { (level) " of " (TOP_LEVEL) }
        span.steps aria-hidden="true" { @for dot in 1..=TOP_LEVEL { span.done[dot <= level] {} } }
    }
}

pub fn alert(message: &str) -> Markup {
    html! { p.alert role="alert" { (message) } }
}

/// Draws the learner's own code or output in a scrolling box. Empty text draws nothing.
pub fn listing(name: &str, text: &str) -> Markup {
    html! {
        @if !text.is_empty() { pre.listing.short tabindex="0" role="group" aria-label=(name) { code { (text) } } }
    }
}
