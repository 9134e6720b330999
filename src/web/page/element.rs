//! Runs an [`App`] in a shadow root: listens, queues actions, draws and saves.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{
    CustomEvent, CustomEventInit, Element, Event, HtmlElement, ShadowRoot, StorageEvent,
};

use super::action::{Action, OfflineAction};
use super::app::App;
use super::glue::Page;
use super::shared::{Outcome, Shared};
use super::ui::{Handler, Ui};
use super::{frame, glue, storage, tally_box};
use crate::reading::link::{Key, Options};

/// The events that markup can ask for, with a `data-` attribute of the same name.
const EVENTS: [&str; 11] = [
    "click",
    "input",
    "keydown",
    "mousedown",
    "paste",
    "focusout",
    "toggle",
    "drop",
    "dragover",
    "edit",
    "run",
];

thread_local! {
    /// Elements of one page get no `storage` events from each other, so they are told directly.
    static LIVE: RefCell<Vec<Weak<Running>>> = RefCell::default();
}

struct Running {
    root: ShadowRoot,
    container: Element,
    app: RefCell<App>,
    handlers: RefCell<Vec<Handler>>,
    /// Drawing and the host's listeners can raise actions, which must wait their turn.
    queue: RefCell<VecDeque<Action>>,
    busy: Cell<bool>,
    awaiting_lock: Cell<bool>,
}

/// A running element. Freeing it saves, and drops every listener, timer and worker.
#[wasm_bindgen]
pub struct Mounted {
    running: Rc<Running>,
    _listeners: Vec<EventListener>,
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| glue::crashed(&panic.to_string())));
}

#[wasm_bindgen]
impl Mounted {
    /// Draws into `container`. The page gives its `link`; a guest's options are its attributes.
    #[wasm_bindgen(constructor)]
    pub fn new(
        container: Element,
        site: String,
        link: Option<String>,
        page: Option<Page>,
    ) -> Mounted {
        let root: ShadowRoot = container.get_root_node().unchecked_into();
        let mut options = Options::default();
        for key in Key::ALL {
            options.set(key, root.host().get_attribute(key.name()).as_deref());
        }
        let running = Rc::new_cyclic(|running: &Weak<Running>| {
            let running = running.clone();
            let send = Rc::new(move |action| {
                if let Some(running) = running.upgrade() {
                    running.send(action);
                }
            });
            let app = RefCell::new(App::new(Shared::new(options, site, page, send)));
            let (handlers, queue, busy, awaiting_lock) = Default::default();
            Running { root, container, app, handlers, queue, busy, awaiting_lock }
        });
        LIVE.with_borrow_mut(|live| {
            live.retain(|other| other.strong_count() > 0);
            live.push(Rc::downgrade(&running));
        });
        let _listeners = listeners(&running);
        running.send(link.map_or(Action::Refresh, Action::Follow));
        Mounted { running, _listeners }
    }

    pub fn attribute(&self, name: &str, value: Option<String>) {
        if let Some(key) = Key::named(name) {
            self.running.send(Action::Attribute(key, value));
        }
    }

    pub fn offline(&self, state: String, outdated: bool) {
        self.running.send(Action::Offline(OfflineAction::State(state, outdated)));
    }

    #[wasm_bindgen(js_name = pythonKept)]
    pub fn python_kept(&self, kept: bool, bytes: Option<u32>, failure: String) {
        self.running.send(Action::Offline(OfflineAction::Python(kept, bytes, failure)));
    }

    pub fn follow(&self, link: String) {
        self.running.send(Action::Follow(link));
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.running.send(Action::Leave);
        glue::close_editor(&self.running.container);
    }
}

fn listeners(running: &Rc<Running>) -> Vec<EventListener> {
    let window = web_sys::window().expect("a window");
    let listen = |target: &web_sys::EventTarget, name, phase, act: fn(&Rc<Running>, &Event)| {
        let running = running.clone();
        let options = EventListenerOptions { phase, passive: false };
        EventListener::new_with_options(target, name, options, move |event| act(&running, event))
    };
    let (root, bubble) = (&running.root, || EventListenerPhase::Bubble);
    let mut listeners = vec![
        listen(&window, "pagehide", bubble(), |running, _| running.send(Action::Leave)),
        listen(&window, "visibilitychange", bubble(), |running, _| running.send(Action::Leave)),
        listen(&window, "storage", bubble(), |running, event| {
            let ours = storage::key_for(&running.app.borrow().shared.options);
            if event.unchecked_ref::<StorageEvent>().key().is_none_or(|key| key == ours) {
                running.send(Action::Refresh);
            }
        }),
    ];
    // Captured, since `toggle` doesn't bubble.
    listeners
        .extend(EVENTS.map(|name| listen(root, name, EventListenerPhase::Capture, Running::hear)));
    // Hosts bind keys such as `?` and `/`, and can't see that the focus is in a text box of ours.
    let keys = ["keydown", "keypress", "keyup"];
    listeners
        .extend(keys.map(|name| listen(root, name, bubble(), |_, event| event.stop_propagation())));
    listeners
}

impl Running {
    fn hear(self: &Rc<Self>, event: &Event) {
        let action = || {
            let attribute = format!("data-{}", event.type_());
            let target: Element = event.target()?.dyn_into().ok()?;
            let asker = target.closest(&format!("[{attribute}]")).ok()??;
            let index: usize = asker.get_attribute(&attribute)?.parse().ok()?;
            self.handlers.borrow().get(index)?(event, &asker)
        };
        if let Some(action) = action() {
            self.send(action);
        }
    }

    fn send(self: &Rc<Self>, action: Action) {
        self.queue.borrow_mut().push_back(action);
        if self.busy.replace(true) {
            return;
        }
        let next = || self.queue.borrow_mut().pop_front();
        while let Some(action) = next() {
            self.act(action);
        }
        self.busy.set(false);
    }

    fn act(self: &Rc<Self>, action: Action) {
        let mut app = self.app.borrow_mut();
        let before = app.shared.store.versions();
        app.update(action);
        let after = app.shared.store.versions();
        let (focus, fallback) = (app.shared.focus.take(), app.shared.fallback_focus.take());
        let outcomes = std::mem::take(&mut app.shared.outcomes);
        drop(app);

        self.draw(focus, fallback);
        if after.changes != before.changes {
            self.save_under_lock();
        }
        if after.writes != before.writes {
            for other in LIVE.with_borrow(Vec::clone).iter().filter_map(Weak::upgrade) {
                if !Rc::ptr_eq(&other, self) {
                    other.send(Action::Refresh);
                }
            }
        }
        for outcome in outcomes {
            self.announce(outcome);
        }
    }

    fn draw(&self, focus: Option<String>, fallback: Option<String>) {
        let app = self.app.borrow();
        let ui = Ui { shared: &app.shared, handlers: RefCell::default() };
        let markup = frame::draw(&app, &ui);
        // For the way out after a panic, which can't ask us.
        let _ =
            self.container.set_attribute("data-storage", &storage::key_for(&app.shared.options));
        self.handlers.replace(ui.handlers.into_inner());
        let focused = self.root.active_element();
        assert!(glue::patch(&self.container, &markup.0).is_ok(), "the page couldn't be drawn");
        tally_box::sync(&app.shared, &self.root);
        if let Some(code) = &app.code {
            code.show_editor(&self.container);
        }

        // If drawing took away what had the focus, its successor or the view gets it.
        let lost = focused.filter(|_| self.root.active_element().is_none()).map(|was| was.id());
        if focus.is_some() || lost.is_some() {
            let wanted = [focus, lost, fallback, Some(format!("{}-view", app.view.name()))];
            if let Some(next) =
                wanted.iter().flatten().find_map(|id| self.root.get_element_by_id(id))
            {
                let _ = next.unchecked_ref::<HtmlElement>().focus();
            }
        }
        if let Some(page) = &app.shared.page {
            page.show_link(&app.address());
        }
    }

    fn save_under_lock(self: &Rc<Self>) {
        if self.awaiting_lock.replace(true) {
            return;
        }
        let running = Rc::downgrade(self);
        let save = Closure::once_into_js(move || {
            if let Some(running) = running.upgrade() {
                running.awaiting_lock.set(false);
                running.send(Action::Save);
            }
        });
        glue::under_lock(&storage::key_for(&self.app.borrow().shared.options), save);
    }

    fn announce(&self, Outcome { view, success, tally }: Outcome) {
        let detail = Object::new();
        let set = |name: &str, value: JsValue| _ = Reflect::set(&detail, &name.into(), &value);
        set("view", view.name().into());
        set("success", success.into());
        if let Some(tally) = tally {
            set("tally", tally.into());
        }
        let init = CustomEventInit::new();
        init.set_detail(&detail);
        init.set_bubbles(true);
        init.set_composed(true);
        if let Ok(event) = CustomEvent::new_with_event_init_dict("fair-tally-result", &init) {
            let _ = self.root.host().dispatch_event(&event);
        }
    }
}
