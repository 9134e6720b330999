//! The small parts that views are drawn with, and the handlers that markup refers to.
//!
//! An attribute such as `data-click="3"` names a handler of the latest drawing.

use std::cell::RefCell;

use maud::{Markup, Render, html};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};

use super::action::Action;
use super::shared::Shared;
use crate::Clerk;
use crate::progress::Switch;
use crate::words::capitalised;

/// Given an event and the element that asked for it.
pub type Handler = Box<dyn Fn(&Event, &Element) -> Option<Action>>;

pub struct Ui<'a> {
    pub shared: &'a Shared,
    pub handlers: RefCell<Vec<Handler>>,
}

impl Ui<'_> {
    pub fn handle(&self, handler: impl Fn(&Event, &Element) -> Option<Action> + 'static) -> usize {
        self.add(Box::new(handler))
    }

    fn add(&self, handler: Handler) -> usize {
        let mut handlers = self.handlers.borrow_mut();
        handlers.push(handler);
        handlers.len() - 1
    }

    pub fn on(&self, action: Action) -> usize {
        self.handle(move |_, _| Some(action.clone()))
    }

    pub fn button<'a>(&self, label: &'a str, action: Action) -> Button<'a> {
        let handler = self.on(action);
        Button { label, handler, id: None, class: None, name: None, enabled: true, pressed: None }
    }

    /// A button that says what came of its copying.
    pub fn copy_button(&self, id: &'static str, label: &str, action: Action) -> Markup {
        let note = match self.shared.copied {
            Some((by, true)) if by == id => "Copied",
            Some((by, false)) if by == id => "The browser refused to copy",
            _ => "",
        };
        html! { span.copy { (self.button(label, action).id(id)) span.note aria-live="polite" { (note) } } }
    }

    pub fn copy_link(&self) -> Markup {
        html! { @if !self.shared.site.is_empty() { (self.copy_button("copy-link", "Copy link", Action::CopyLink)) } }
    }

    /// A button for each clerk, to say who wins.
    pub fn clerk_buttons(&self, choose: fn(Clerk) -> Action) -> Markup {
        html! {
            @for clerk in Clerk::BOTH {
                button type="button" id={ "guess-" (clerk.name()) "-clerk" } data-click=(self.on(choose(clerk))) {
                    (badge(clerk)) (capitalised(clerk.name())) " clerk"
                }
            }
        }
    }

    pub fn switch(&self, switch: Switch, label: &str) -> Markup {
        let on = self.shared.progress().is_on(switch);
        self.checkbox(switch.name(), label, on, Action::Switch(switch, !on))
    }

    pub fn checkbox(&self, id: &str, label: &str, on: bool, toggle: Action) -> Markup {
        html! {
            label.switch id={ (id) "-label" } {
                input id=(id) type="checkbox" checked[on] data-input=(self.on(toggle));
                (label)
            }
        }
    }

    /// A folded section, whose content is drawn only while it is open.
    pub fn fold(&self, id: &'static str, title: &str, content: &dyn Fn() -> Markup) -> Markup {
        let open = self.shared.is_open(id);
        let toggle = self.handle(move |_, fold| Some(Action::Fold(id, fold.has_attribute("open"))));
        html! {
            details.fold id=(id) open[open] data-toggle=(toggle) {
                summary id={ (id) "-title" } { (title) }
                @if open { div.folded { (content()) } }
            }
        }
    }
}

/// The file that was picked in an `<input type="file">`, which is emptied to take it again.
pub fn take_file(input: &Element) -> Option<web_sys::File> {
    let input: &HtmlInputElement = input.unchecked_ref();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

pub struct Button<'a> {
    label: &'a str,
    handler: usize,
    id: Option<&'a str>,
    class: Option<&'a str>,
    name: Option<&'a str>,
    enabled: bool,
    pressed: Option<bool>,
}

impl<'a> Button<'a> {
    pub fn id(self, id: &'a str) -> Self {
        Button { id: Some(id), ..self }
    }

    pub fn class(self, class: &'a str) -> Self {
        Button { class: Some(class), ..self }
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    /// The accessible name, where the label isn't words.
    pub fn name(self, name: &'a str) -> Self {
        Button { name: Some(name), ..self }
    }

    /// A button that is off can still hold the focus, which `disabled` would drop.
    pub fn enabled(self, enabled: bool) -> Self {
        Button { enabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Button { pressed: Some(pressed), ..self }
    }
}

impl Render for Button<'_> {
    fn render(&self) -> Markup {
        html! {
            button type="button" id=[self.id] class=[self.class] aria-label=[self.name]
                aria-pressed=[self.pressed] aria-disabled=[(!self.enabled).then_some("true")]
                data-click=[self.enabled.then_some(self.handler)] { (self.label) }
        }
    }
}

/// A clerk's shape, so that colour is never the only signal.
pub fn badge(clerk: Clerk) -> Markup {
    html! {
        svg class={ "badge " (clerk.name()) } viewBox="0 0 12 12" aria-hidden="true" {
            @match clerk {
                Clerk::First => path d="M6 .5 12 11H0z" {},
                Clerk::Second => circle cx="6" cy="6" r="5.2" {},
            }
        }
    }
}

pub fn alert(message: &str) -> Markup {
    html! { p.alert role="alert" { (message) } }
}
