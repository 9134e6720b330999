//! Runs an [`App`] in a shadow root: it queues the actions, and redraws after each one.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use web_sys::{Element, ShadowRoot};

use super::effects::BackgroundWork;
use super::events::PointerDown;
use super::glue::{self, PageHooks};
use crate::app::{Action, App, Effect, Field, Screen};

thread_local! {
    /// The drivers of all the elements in this document. Browsers fire `storage` events only in
    /// other documents, so an element that saves must tell its neighbours itself.
    static DRIVERS: RefCell<Vec<Weak<Driver>>> = RefCell::default();
}

pub struct Driver {
    pub root: ShadowRoot,
    /// The child of `root` that holds the app's markup.
    pub container: Element,
    /// `None` if the element is embedded in someone else's page.
    pub page: Option<PageHooks>,
    pub app: RefCell<App>,
    /// The last screen that was drawn. Event handlers look controls up in it.
    pub screen: RefCell<Screen>,
    pub background: BackgroundWork,
    pub pointer_down: Cell<PointerDown>,
    /// Drawing can fire events, and so can a host's listeners. The actions that those events cause
    /// wait here until the current action has finished.
    queue: RefCell<VecDeque<Action>>,
    is_busy: Cell<bool>,
}

impl Driver {
    /// Draws `app` for the first time, and carries out its first `effects`.
    pub fn start(
        root: ShadowRoot,
        container: Element,
        page: Option<PageHooks>,
        app: App,
        effects: Vec<Effect>,
    ) -> Rc<Driver> {
        let driver = Rc::new(Driver {
            root,
            container,
            page,
            app: RefCell::new(app),
            screen: RefCell::default(),
            background: BackgroundWork::default(),
            pointer_down: Cell::default(),
            queue: RefCell::default(),
            is_busy: Cell::new(true),
        });
        DRIVERS.with_borrow_mut(|drivers| {
            drivers.retain(|other| other.strong_count() > 0);
            drivers.push(Rc::downgrade(&driver));
        });
        driver.draw();
        driver.fill_text_areas();
        driver.carry_out(effects);
        driver.drain_queue();
        driver
    }

    /// Dispatches `action` as soon as the actions before it have finished.
    pub fn send(self: &Rc<Self>, action: Action) {
        self.queue.borrow_mut().push_back(action);
        if !self.is_busy.get() {
            self.is_busy.set(true);
            self.drain_queue();
        }
    }

    /// Returns a function that sends actions, and that does nothing once the element has gone.
    pub fn sender(self: &Rc<Self>) -> impl Fn(Action) + 'static {
        let driver = Rc::downgrade(self);
        move |action| {
            if let Some(driver) = driver.upgrade() {
                driver.send(action);
            }
        }
    }

    /// Sends the action that a future produces, when that future is ready.
    pub fn send_later(self: &Rc<Self>, action: impl Future<Output = Action> + 'static) {
        let send = self.sender();
        js_sys::futures::spawn_local(async move { send(action.await) });
    }

    fn drain_queue(self: &Rc<Self>) {
        // The closure ends its borrow of the queue before the action is dispatched.
        let next = || self.queue.borrow_mut().pop_front();
        while let Some(action) = next() {
            self.dispatch(action);
        }
        self.is_busy.set(false);
    }

    /// Updates the app, redraws it and carries out its effects. Only the immediate answer to an
    /// effect may call this directly. Everything else must use [`Driver::send`].
    pub fn dispatch(self: &Rc<Self>, action: Action) {
        let is_typing = matches!(action, Action::Input(Field::Tally, _) | Action::Paste(_));
        let effects = self.app.borrow_mut().update(action, glue::now());
        // A save is answered at once by another action, and that action redraws.
        if !matches!(effects.first(), Some(Effect::Save | Effect::Write(_))) {
            self.draw();
            // The box already holds what was just typed. Comparing the two texts would slow typing
            // down, because a tally can have a million characters.
            if !is_typing {
                self.fill_text_areas();
            }
        }
        self.carry_out(effects);
    }

    fn draw(&self) {
        self.screen.replace(self.app.borrow().screen());
        let screen = self.screen.borrow();
        assert!(glue::patch(&self.container, &screen.html).is_ok(), "the page couldn't be drawn");
        match &screen.editor {
            Some((language, text)) => glue::show_editor(&self.container, language.into_str(), text),
            None => glue::close_editor(&self.container),
        }
        if let Some(page) = &self.page {
            let address = self.app.borrow().address();
            page.show_address(&address.shown, &address.whole, address.title, address.has_dialog);
        }
    }

    fn fill_text_areas(&self) {
        for (field, text) in self.app.borrow().texts() {
            glue::fill(&self.container, field.id(), text);
        }
    }

    /// Returns the drivers of the other elements in this document.
    pub fn neighbours(self: &Rc<Self>) -> Vec<Rc<Driver>> {
        DRIVERS.with_borrow(|drivers| {
            let alive = drivers.iter().filter_map(Weak::upgrade);
            alive.filter(|other| !Rc::ptr_eq(other, self)).collect()
        })
    }

    pub fn storage_key(&self) -> String {
        self.app.borrow().storage_key().to_owned()
    }
}
