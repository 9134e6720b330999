//! The lesson's words and solutions. They are in `www/`, and load when they are first wanted.

use maud::{Markup, PreEscaped, html};

use super::context::Context;
use super::control::{Control, Fold};
use super::effect::Effect;
use super::parts::ui::{Ui, alert};
use super::solution::Solution;
use crate::progress::NextStep;

/// Of both results, since `return false` would pass a list of only one.
pub const EXAMPLES: [&str; 4] = ["??", "31??", "47?3?8", "6?24"];
/// The later hints all but give the code away.
const HINTS_WITHOUT_SOLUTIONS: usize = 2;

#[derive(Default)]
enum Texts {
    #[default]
    Unasked,
    Loading,
    /// Each file's name and content.
    Loaded(Vec<(String, String)>),
    Failed,
}

#[derive(Default)]
pub struct Lesson {
    texts: Texts,
    /// How many hints are open after the first.
    pub hints_shown: usize,
}

impl Lesson {
    pub fn load_once(&mut self, cx: &mut Context) {
        if let Texts::Unasked = self.texts {
            self.load(cx);
        }
    }

    pub fn load(&mut self, cx: &mut Context) {
        self.texts = Texts::Loading;
        cx.effects.push(Effect::LoadTexts);
    }

    pub fn take(&mut self, texts: Option<Vec<(String, String)>>) {
        self.texts = texts.map_or(Texts::Failed, Texts::Loaded);
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        let Texts::Loaded(texts) = &self.texts else { return None };
        texts.iter().find(|(found, _)| found == name).map(|(_, text)| text.as_str())
    }

    /// What stands in for a text that isn't here.
    fn placeholder(&self, ui: &Ui) -> Markup {
        html! {
            @if let Texts::Failed = self.texts {
                (alert("This part didn't load. Check the connection."))
                div { (ui.button("Try again", Control::LoadTexts)) }
            } @else {
                p.note { "Loading…" }
            }
        }
    }

    /// One of the files of `www/lesson/`, which are markup of our own.
    pub fn prose(&self, ui: &Ui, name: &str) -> Markup {
        self.text(name).map_or_else(|| self.placeholder(ui), |text| PreEscaped(text.to_owned()))
    }

    /// A solution in colour. `lit` is how a line that is to stand out begins.
    pub fn listing(&self, ui: &Ui, solution: Solution, lit: Option<&str>) -> Markup {
        let coloured = self.text(&format!("{}.html", solution.file()));
        let Some((plain, coloured)) = self.text(solution.file()).zip(coloured) else {
            return self.placeholder(ui);
        };
        let is_lit = |line: &str| lit.is_some_and(|start| line.trim_start().starts_with(start));
        html! {
            pre.listing tabindex="0" role="group" aria-label={ "Our solution in " (solution.title()) } {
                code {
                    @for (line, coloured) in plain.lines().zip(coloured.lines()) {
                        @if is_lit(line) { mark { (PreEscaped(coloured)) "\n" } }
                        @else { span { (PreEscaped(coloured)) "\n" } }
                    }
                }
            }
        }
    }

    pub fn statement(&self, ui: &Ui) -> Markup {
        html! { section #statement aria-label="The problem" { (self.prose(ui, "statement.html")) (self.hints(ui)) } }
    }

    /// The rule and short answers about it, with the way to its proof.
    pub fn idea(&self, ui: &Ui) -> Markup {
        html! {
            (self.prose(ui, "idea.html"))
            @if ui.offers(NextStep::Prove) { div { (ui.button("Prove it yourself", Control::Next(NextStep::Prove))) } }
        }
    }

    pub fn hints(&self, ui: &Ui) -> Markup {
        ui.fold(Fold::Hints, "Hints", &|| {
            // One hint a line.
            let Some(hints) = self.text("hints.html") else { return self.placeholder(ui) };
            let all = if ui.hides_solutions() { HINTS_WITHOUT_SOLUTIONS } else { hints.lines().count() };
            let has_more = self.hints_shown + 1 < all;
            let label = if has_more { "Next hint" } else { "That was the last hint" };
            html! {
                ol.list.hints aria-live="polite" {
                    @for hint in hints.lines().take(all.min(self.hints_shown + 1)) { (PreEscaped(hint)) }
                }
                div { (ui.button_if(label, has_more.then_some(Control::NextHint)).id("next-hint")) }
            }
        })
    }
}
