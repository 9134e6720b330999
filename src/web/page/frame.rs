//! Draws the whole element: the header, any panel, the open view and the footer.

use maud::{Markup, html};

use super::action::{Action, Panel};
use super::app::App;
use super::ui::Ui;
use super::views::{progress, solve};
use super::{glue, tally_box};
use crate::practice::drill::Skill;
use crate::reading::link::{Key, View};
use crate::words::capitalised;

pub fn draw(app: &App, ui: &Ui) -> Markup {
    let has_box = matches!(app.view, View::Solve | View::Play);
    let dropped = has_box.then(|| ui.handle(tally_box::drop_file));
    html! {
        div.app lang="en" data-theme=[app.shared.options.get(Key::Theme)] data-drop=[dropped] data-dragover=[dropped] {
            div.column {
                (header(app, ui))
                div #panel {
                    @match app.panel {
                        Some(Panel::Progress) => section.card.panel #progress-panel { (app.progress.view(ui)) },
                        Some(Panel::Share) => section.card.panel #share-panel { (app.share.view(ui, app.on_screen(usize::MAX))) },
                        None => {},
                    }
                }
                div #trouble aria-live="polite" { (progress::trouble(ui)) (app.offline.update_offer(ui)) }
                div.view id={ (app.view.name()) "-view" } tabindex="-1" { (view(app, ui)) }
                div.foot #foot {
                    p.note {
                        "Tracked in this browser only"
                        @if app.shared.is_page() && glue::python_size() > 0 { " · " a href="licences.txt" { "Licences" } }
                    }
                    (app.offline.view(ui))
                }
            }
        }
    }
}

fn view(app: &App, ui: &Ui) -> Markup {
    html! {
        @match app.view {
            View::Solve => {
                (app.solve.view(ui))
                div #lesson {
                    h2.unseen { "The lesson" }
                    (app.why.view(ui, app.solve.is_hidden(&app.shared)))
                    (app.lesson.view(ui))
                }
                (solve::recent(ui))
            },
            View::Play => @if let Some(play) = &app.play { (play.view(ui)) },
            View::Drill => @if let Some(drill) = &app.drill { (drill.view(ui)) },
            View::Code => @if let Some(code) = &app.code { (code.view(ui, app.lesson.hints(ui))) },
        }
    }
}

fn header(app: &App, ui: &Ui) -> Markup {
    let shared = &app.shared;
    let views = shared.options.views();
    let toggle = |panel, id, label: Markup| {
        html! {
            button id=(id) type="button" aria-expanded=(app.panel == Some(panel))
                data-click=(ui.on(Action::TogglePanel(panel))) { (label) }
        }
    };
    html! {
        div.head #head {
            @if shared.is_page() { h1.brand { "Fair Tally" } } @else { p.brand { "Fair Tally" } }
            @if views.len() > 1 {
                div.views #views role=(if shared.is_page() { "navigation" } else { "group" }) aria-label="Views" {
                    @for view in views {
                        button id={ "open-" (view.name()) } type="button" aria-current=[(view == app.view).then_some("true")]
                            data-click=(ui.on(Action::Open(view))) { (capitalised(view.name())) }
                    }
                }
            }
            div.tools #tools {
                @if !shared.site.is_empty() { (toggle(Panel::Share, "share", html! { "Share" })) }
                (toggle(Panel::Progress, "progress", html! {
                    "Progress"
                    @if shared.offers(View::Drill) {
                        " " (shared.progress().known_skills()) "/" (Skill::ALL.len()) span.unseen { " skills known" }
                    }
                }))
            }
            p.tagline {
                "Two clerks take turns filling the " code { "?" } " marks with digits. "
                "The second wins if the two halves add up the same; if not, the first does."
            }
        }
    }
}
