//! The element's state: which view is open, and how actions reach it.

use maud::{Markup, html};

use super::action::{Action, Panel};
use super::shared::{Shared, open_store};
use super::ui::Ui;
use super::views::progress::{self, ProgressPanel};
use super::views::solve::{self, Solve};
use super::{glue, storage, tally_box};
use crate::link::{Key, Options, View};
use crate::reading::{Cause, ReadError};

const ADDRESS_TALLY_LENGTH: usize = 2_000;

pub struct App {
    pub shared: Shared,
    pub view: View,
    panel: Option<Panel>,
    solve: Solve,
    progress: ProgressPanel,
}

impl App {
    pub fn new(shared: Shared) -> App {
        let options = shared.options.clone();
        let mut app = App {
            shared,
            view: options.view(),
            panel: None,
            solve: Solve::default(),
            progress: ProgressPanel::default(),
        };
        app.take_options(options, &Key::ALL);
        app
    }

    pub fn update(&mut self, action: Action) {
        let shared = &mut self.shared;
        if !matches!(action, Action::Save | Action::Refresh) {
            shared.copied = None;
        }
        match action {
            Action::Attribute(key, value) => {
                let mut options = shared.options.clone();
                options.set(key, value.as_deref());
                self.take_options(options, &[key]);
            }
            Action::Follow(link) => match Options::from_link(&link) {
                Some(options) => self.take_options(options, &Key::ALL),
                None => shared.typed.refusal = Some(ReadError::from(Cause::TooLong).to_string()),
            },
            Action::Open(view) => self.view = view,
            Action::TogglePanel(panel) => {
                self.panel = Some(panel).filter(|_| self.panel != Some(panel));
                self.progress = ProgressPanel::default();
            }
            Action::Fold(fold, open) => shared.set_fold(fold, open),
            Action::Switch(switch, on) => {
                let now = glue::now();
                shared.store.change(move |progress| progress.switch(switch, on, now));
            }
            Action::Page(half, start) => shared.window[half] = start,
            Action::CopyLink => {
                let link = self.shared.site.clone() + &self.on_screen(usize::MAX).to_link();
                self.update(Action::Copy("copy-link", link));
            }
            Action::Copy(id, text) => {
                let copying = glue::copy(&text);
                shared.later(async move { Action::Copied(id, glue::is_true(copying).await) });
            }
            Action::Copied(id, worked) => shared.copied = Some((id, worked)),
            Action::Save => shared.store.save(),
            Action::Refresh => shared.store.refresh(),
            Action::Leave => {
                if !shared.typed.settled {
                    shared.remember();
                }
                shared.store.save();
            }
            Action::Tally(action) => tally_box::update(shared, action),
            Action::Solve(action) => self.solve.update(shared, action),
            Action::Progress(action) => self.progress.update(shared, action),
        }
    }

    /// Acts on the `changed` ones among new options, from attributes or a link.
    fn take_options(&mut self, options: Options, changed: &[Key]) {
        let shared = &mut self.shared;
        if storage::key_for(&options) != storage::key_for(&shared.options) {
            shared.store.save();
            shared.store = open_store(&options);
        }
        if let Some(text) = options.get(Key::Tally).filter(|_| changed.contains(&Key::Tally)) {
            shared.put_text(text);
            // A host's attribute isn't the learner's doing, so it leaves no trace in their storage.
            if shared.standalone {
                shared.remember();
            }
        }
        if changed.contains(&Key::View) || !options.views().contains(&self.view) {
            self.view = options.view();
        }
        shared.options = options;
    }

    /// The link for the address bar, which has no room for a long tally.
    pub fn address(&self) -> String {
        self.on_screen(ADDRESS_TALLY_LENGTH).to_link()
    }

    /// The options that reopen what is on screen, less any tally longer than `longest`.
    fn on_screen(&self, longest: usize) -> Options {
        let mut options = self.shared.options.clone();
        options.set(Key::View, Some(self.view.name()));
        options.set(
            Key::Tally,
            self.shared
                .reading()
                .map(|reading| reading.plain.as_str())
                .filter(|plain| plain.len() <= longest),
        );
        options
    }

    pub fn draw(&self, ui: &Ui) -> Markup {
        let dropped = (self.view == View::Solve).then(|| ui.handle(tally_box::drop_file));
        html! {
            div.app lang="en" data-theme=[self.shared.options.get(Key::Theme)]
                data-drop=[dropped] data-dragover=[dropped] {
                div.column {
                    (self.header(ui))
                    @if let Some(Panel::Progress) = self.panel {
                        section.card.panel #progress-panel { (self.progress.view(ui)) }
                    }
                    div #trouble aria-live="polite" { (progress::trouble(ui)) }
                    div.view id={ (self.view.name()) "-view" } tabindex="-1" {
                        (self.solve.view(ui))
                        (solve::recent(ui))
                    }
                    div.foot #foot { p.note { "Tracked in this browser only" } }
                }
            }
        }
    }

    fn header(&self, ui: &Ui) -> Markup {
        let open = self.panel == Some(Panel::Progress);
        html! {
            div.head #head {
                @if self.shared.standalone { h1.brand { "Fair Tally" } } @else { p.brand { "Fair Tally" } }
                div.tools {
                    button #progress type="button" aria-expanded=(open)
                        data-click=(ui.on(Action::TogglePanel(Panel::Progress))) { "Progress" }
                }
                p.tagline {
                    "Two clerks take turns filling the " code { "?" } " marks with digits. "
                    "The second wins if the two halves add up the same; if not, the first does."
                }
            }
        }
    }
}
