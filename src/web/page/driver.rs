//! Runs an [`App`] in a shadow root: it queues the actions, and redraws after each one.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use fair_tally_app::{Action, App, Effect, Field, Screen};
use web_sys::{Element, ShadowRoot};

use super::effects::BackgroundWork;
use super::events::PointerDown;
use super::glue::{self, PageHooks};

thread_local! {
    /// The drivers of all the `<fair-tally>` elements in this document. When one element writes to
    /// localStorage, it uses this list to notify the others. The browser doesn't notify them,
    /// because it fires `storage` events only in other documents.
    static DRIVERS: RefCell<Vec<Weak<Driver>>> = RefCell::default();
}

pub struct Driver {
    pub root: ShadowRoot,
    /// The child of `root` that holds the app's markup.
    pub container: Element,
    /// Access to the address bar and to offline support, which only our own page provides. It is
    /// `None` if the element is embedded in someone else's page.
    pub page: Option<PageHooks>,
    pub app: RefCell<App>,
    /// The result of the last render. Event handlers use it to find the `Control` that belongs to a
    /// clicked button or a keyboard shortcut.
    pub screen: RefCell<Screen>,
    pub background: BackgroundWork,
    pub pointer_down: Cell<PointerDown>,
    /// The `code` of each key whose last `keydown` was kept from the embedding page.
    pub stopped_keys: RefCell<Vec<String>>,
    /// Actions that are waiting for the current action to finish. DOM events can fire in the middle
    /// of an action, caused by our DOM updates or by the embedding page's event listeners.
    queue: RefCell<VecDeque<Action>>,
    is_busy: Cell<bool>,
}

impl Driver {
    /// Draws `app` for the first time, and carries out `effects`, which `App::start` returned.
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
            stopped_keys: RefCell::default(),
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

    /// Returns a callback that passes an action to [`Driver::send`]. The callback holds a weak
    /// reference, so it does nothing once this driver has been dropped.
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

    /// Updates the app with `action`, redraws it and carries out the resulting effects.
    ///
    /// This bypasses the queue, so call it directly only with the synchronous result of an effect,
    /// such as the text that `Effect::Read` read. Everything else must use [`Driver::send`].
    pub fn dispatch(self: &Rc<Self>, action: Action) {
        let is_typing = matches!(action, Action::Input(Field::Tally, _) | Action::Paste(_));
        let effects = self.app.borrow_mut().update(action, glue::now());
        // Avoid drawing twice. `Effect::Save` and `Effect::Write` each call `dispatch` again at
        // once with their result, so we leave the redraw to that nested call.
        if !matches!(effects.first(), Some(Effect::Save | Effect::Write(_))) {
            self.draw();
            // `fill_text_areas` compares each text area with the app's copy of its text, which is
            // slow for a tally of a million characters. Skip that after typing or pasting a tally,
            // when the two already match.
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
