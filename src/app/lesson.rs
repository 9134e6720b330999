//! The lesson's words and solutions. They are in `www/`, and load when they are first wanted.

use maud::{Markup, PreEscaped, html};

use super::Effect;
use super::action::{Control, Fold};
use super::parts::ui::{Ui, alert};
use crate::judge::Language;

/// Of both results, since `return false` would pass a list of only one.
pub const EXAMPLES: [&str; 4] = ["??", "31??", "47?3?8", "6?24"];
/// The later hints all but give the code away.
const HINTS_WITHOUT_SOLUTIONS: usize = 2;

#[derive(Default)]
enum Texts {
    #[default]
    Unasked,
    Loading,
    /// Names and contents, by turns.
    Loaded(Vec<String>),
    Failed,
}

#[derive(Default)]
pub struct Lesson {
    texts: Texts,
    /// How many hints are open after the first.
    pub hints_shown: usize,
}

/// One of our solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solution {
    In(Language),
    Search,
}

impl Default for Solution {
    fn default() -> Solution {
        Solution::In(Language::Python)
    }
}

impl Solution {
    pub fn all() -> impl Iterator<Item = Solution> {
        Language::ALL.into_iter().map(Solution::In).chain([Solution::Search])
    }

    pub fn title(self) -> &'static str {
        match self {
            Solution::In(language) => language.title(),
            Solution::Search => "Python, by search",
        }
    }

    /// Its name in `www/solutions/`.
    pub fn file(self) -> &'static str {
        match self {
            Solution::In(Language::Python) => "sum_game.py",
            Solution::In(Language::JavaScript) => "sumGame.js",
            Solution::In(Language::TypeScript) => "sumGame.ts",
            Solution::In(Language::Java) => "Solution.java",
            Solution::In(Language::Cpp) => "sum_game.cpp",
            Solution::In(Language::Rust) => "sum_game.rs",
            Solution::Search => "search.py",
        }
    }
}

impl Lesson {
    pub fn load_once(&mut self, effects: &mut Vec<Effect>) {
        if let Texts::Unasked = self.texts {
            self.load(effects);
        }
    }

    pub fn load(&mut self, effects: &mut Vec<Effect>) {
        self.texts = Texts::Loading;
        effects.push(Effect::LoadTexts);
    }

    pub fn take(&mut self, texts: Vec<String>) {
        self.texts = if texts.is_empty() { Texts::Failed } else { Texts::Loaded(texts) };
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        let Texts::Loaded(texts) = &self.texts else { return None };
        texts.as_chunks().0.iter().find(|[found, _]| found == name).map(|[_, text]| text.as_str())
    }

    /// What stands in for a text that isn't here.
    fn absence(&self, ui: &Ui) -> Markup {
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
        self.text(name).map_or_else(|| self.absence(ui), |text| PreEscaped(text.to_owned()))
    }

    /// A solution in colour. `lit` is how a line that is to stand out begins.
    pub fn listing(&self, ui: &Ui, solution: Solution, lit: Option<&str>) -> Markup {
        let coloured = self.text(&format!("{}.html", solution.file()));
        let Some((plain, coloured)) = self.text(solution.file()).zip(coloured) else {
            return self.absence(ui);
        };
        let is_lit =
            |line: &str| lit.is_some_and(|start| line.trim_ascii_start().starts_with(start));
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

    pub fn hints(&self, ui: &Ui) -> Markup {
        ui.fold(Fold::Hints, "Hints", &|| {
            // One hint a line.
            let Some(hints) = self.text("hints.html") else { return self.absence(ui) };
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
