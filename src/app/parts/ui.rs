//! What a view may read while it draws, and the small things that it draws with.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};

use maud::{Markup, Render, html};

use crate::app::action::Copied;
use crate::app::context::Context;
use crate::app::control::{Control, Copyable, Fold};
use crate::app::tally_box::TallyBox;
use crate::judge::Language;
use crate::practice::explain::Rule;
use crate::progress::{Day, NextStep, Progress, Switch};
use crate::reading::link::{Key, Options};
use crate::solver::position::Clerk;
use crate::solver::rng::Fnv;
use crate::words::capitalised;

/// One drawing of the page.
///
/// Markup names a control by a hash of what it means, as in `data-press="1927"`. So a name from an
/// older drawing still means the same or, if that control has gone, nothing.
#[derive(Default)]
pub struct Screen {
    pub html: String,
    /// What the editor should hold, if there is one.
    pub editor: Option<(Language, String)>,
    controls: Vec<Named>,
}

struct Named {
    key: u64,
    shortcut: Option<char>,
    control: Control,
}

impl Screen {
    pub fn control(&self, key: &str) -> Option<Control> {
        let key: u64 = key.parse().ok()?;
        self.controls.iter().find(|named| named.key == key).map(|named| named.control.clone())
    }

    /// What a key does outside a text box. A digit of any script counts. For a letter that isn't
    /// Latin, `code` says where on the keyboard it is, as in `KeyH`.
    pub fn shortcut(&self, key: &str, code: &str) -> Option<Control> {
        let letter = if key.is_ascii() { key } else { code.strip_prefix("Key").unwrap_or(key) };
        let typed = match (crate::reading::digit(key), letter.as_bytes()) {
            (Some(digit), _) => char::from(b'0' + digit),
            (None, &[letter]) => char::from(letter.to_ascii_lowercase()),
            (None, _) => return None,
        };
        let named = self.controls.iter().find(|named| named.shortcut == Some(typed));
        named.map(|named| named.control.clone())
    }
}

pub struct Ui<'a> {
    pub cx: &'a Context,
    // The parts of it that nearly every view reads.
    pub options: &'a Options,
    pub progress: &'a Progress,
    pub tally_box: &'a TallyBox,
    pub today: Day,
    pub rule: Rule,
    controls: RefCell<Vec<Named>>,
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

    /// Whether this element has the view for a step of the route, and may show it.
    pub fn offers(&self, step: NextStep) -> bool {
        self.options.offers(step.view()) && !(step == NextStep::Prove && self.hides_the_rule())
    }

    pub fn is_open(&self, fold: Fold) -> bool {
        self.cx.open_folds.contains(&fold)
    }

    /// The name for a `data-press` attribute.
    pub fn key_of(&self, control: Control) -> u64 {
        self.key_with_shortcut(control, None)
    }

    pub fn key_with_shortcut(&self, control: Control, shortcut: Option<char>) -> u64 {
        // The build draws the first screen, so a name must be the same in every run.
        let mut hasher = Fnv::default();
        control.hash(&mut hasher);
        let key = hasher.finish();
        self.controls.borrow_mut().push(Named { key, shortcut, control });
        key
    }

    pub fn button<'b>(&self, label: &'b str, control: Control) -> Button<'b> {
        self.button_if(label, Some(control))
    }

    /// Without a control it is off, but can still hold the focus, which `disabled` would drop.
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

    /// A button that says what came of its copying.
    pub fn copy_button(&self, label: &str, what: Copyable) -> Markup {
        self.with_copy_note(self.button(label, Control::Copy(what)), what)
    }

    pub fn with_copy_note(&self, button: Button, what: Copyable) -> Markup {
        let note =
            match self.cx.copied.filter(|copied| copied.0 == what).and_then(|copied| copied.1) {
                Some(Copied::Done) => "Copied",
                Some(Copied::Refused) => "The browser refused to copy",
                None => "",
            };
        html! { span.copy { (button) span.note aria-live="polite" { (note) } } }
    }

    /// A button for each clerk, to say who wins.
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

    /// A section whose content is drawn only while it is open.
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
}

impl<'a> Button<'a> {
    pub fn id(self, id: &'a str) -> Self {
        Button { id: Some(id), ..self }
    }

    pub fn class(self, class: &'a str) -> Self {
        Button { class: Some(class), ..self }
    }

    /// The one main button of a screen.
    pub fn primary(self) -> Self {
        self.class("primary")
    }

    /// It does the task on screen, so the focus goes to it when that appears.
    pub fn task(self) -> Self {
        Button { is_task: true, ..self }
    }

    /// Drawn as plain words, for what is seldom needed.
    pub fn quiet(self) -> Self {
        self.class("quiet")
    }

    /// The accessible name, where the label isn't words.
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
                aria-disabled=[self.key.is_none().then_some("true")] data-task[self.is_task] data-press=[self.key] { (self.label) }
        }
    }
}

/// A clerk's shape, so that colour is never the only signal.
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

/// "First clerk wins", in that clerk's colour.
pub fn clerk_wins(clerk: Clerk) -> Markup {
    html! { p class={ "headline " (clerk.name()) } { (badge(clerk)) (capitalised(clerk.name())) " clerk wins" } " " }
}

/// Good or bad news, in colours that belong to neither clerk.
pub fn news(words: Result<&str, &str>) -> Markup {
    let (class, sign, words) = match words {
        Ok(words) => ("headline good", "✓ ", words),
        Err(words) => ("headline bad", "✗ ", words),
    };
    html! { p class=(class) { (sign) (words) } " " }
}

pub fn alert(message: &str) -> Markup {
    html! { p.alert role="alert" { (message) } }
}

/// The learner's own text, in a box that scrolls.
pub fn listing(name: &str, text: &str) -> Markup {
    html! {
        @if !text.is_empty() { pre.listing.short tabindex="0" role="group" aria-label=(name) { code { (text) } } }
    }
}
