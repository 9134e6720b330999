//! Drill: endless scheduled questions, or the ten of a seeded set.

use maud::{Markup, html};

use crate::ByHalf;
use crate::practice::drill::{Answer, Kind, Question, SET_SIZE, Skill};
use crate::practice::explain::LEAN;
use crate::progress::TOP_LEVEL;
use crate::reading::link::{Key, View};
use crate::web::page::action::{Action, DrillAction};
use crate::web::page::glue;
use crate::web::page::picker::{self, Picker};
use crate::web::page::shared::{Outcome, Shared};
use crate::web::page::ui::Ui;
use crate::words::shortened;

struct Set {
    seed: String,
    questions: Vec<Question>,
}

pub struct Drill {
    set: Option<Set>,
    question: Question,
    answer: Option<Answer>,
    selected: Option<usize>,
    /// The skills of the questions answered so far, and whether each was right.
    asked: Vec<Skill>,
    right: Vec<bool>,
}

impl Drill {
    /// A set goes on from where it was left.
    pub fn new(shared: &mut Shared, seed: Option<&str>) -> Drill {
        let set = seed.map(|seed| Set { seed: seed.to_owned(), questions: Question::set(seed) });
        let right = seed.map_or(Vec::new(), |seed| shared.progress().unfinished_set(seed));
        let done = set.iter().flat_map(|set| &set.questions[..right.len()]);
        let asked: Vec<Skill> = done.map(|question| question.skill).collect();
        let question = next_question(shared, set.as_ref(), &asked);
        Drill { set, question, answer: None, selected: None, asked, right }
    }

    pub fn seed(&self) -> Option<&str> {
        self.set.as_ref().map(|set| set.seed.as_str())
    }

    fn is_finished(&self) -> bool {
        self.set.is_some() && self.asked.len() == SET_SIZE
    }

    fn selected(&self) -> Option<usize> {
        let wants_move = self.question.kind != Kind::WhoWins && self.answer.is_none();
        picker::selection(&self.question.game, ByHalf::default(), self.selected)
            .filter(|_| wants_move)
    }

    pub fn update(&mut self, shared: &mut Shared, action: DrillAction) {
        match action {
            DrillAction::Answer(answer) => return self.answer(shared, answer),
            DrillAction::Select(index) => self.selected = Some(index),
            DrillAction::Next => {
                self.question = next_question(shared, self.set.as_ref(), &self.asked);
                (self.answer, self.selected) = (None, None);
            }
            DrillAction::Start(seed) => *self = Drill::new(shared, seed.as_deref()),
            DrillAction::Repeat => {
                self.right.clear();
                self.save(shared);
                *self = Drill::new(shared, self.seed());
            }
            DrillAction::NewSet => {
                let seed = shared.dice.between(1000, 999_999).to_string();
                *self = Drill::new(shared, Some(&seed));
            }
        }
        shared.focus(
            &self.selected().map_or_else(|| "guess-first-clerk".to_owned(), picker::mark_id),
        );
    }

    fn answer(&mut self, shared: &mut Shared, answer: Answer) {
        let (skill, success, now) =
            (self.question.skill, self.question.is_right(answer), glue::now());
        self.answer = Some(answer);
        self.asked.push(skill);
        self.right.push(success);
        self.save(shared);
        shared.store.change(move |progress| progress.answer(skill, success, now));
        shared.outcomes.push(Outcome {
            view: View::Drill,
            success,
            tally: Some(self.question.shown()),
        });
        shared.focus("next-question");
    }

    fn save(&self, shared: &mut Shared) {
        if let Some(seed) = self.seed().map(str::to_owned) {
            let (right, now) = (self.right.clone(), glue::now());
            shared.store.change(move |progress| progress.save_set(&seed, &right, now));
        }
    }

    pub fn view(&self, ui: &Ui) -> Markup {
        let question = &self.question;
        let mut game = question.game.clone();
        if let Some(Answer::Move(placed)) = self.answer {
            game.play(placed);
        }
        let picker = Picker {
            game: &game,
            window: ByHalf::default(),
            selected: self.selected(),
            show_digits: false,
            select: |index| Action::Drill(DrillAction::Select(index)),
            place: |placed| Action::Drill(DrillAction::Answer(Answer::Move(placed))),
        };
        let button = |label, action| ui.button(label, Action::Drill(action));
        let number = self.asked.len() + usize::from(self.answer.is_none());
        html! {
            div.card #question {
                div.goal aria-live="polite" {
                    p.note {
                        "Question " (number)
                        @if let Some(set) = &self.set { " of " (SET_SIZE) " · set “" (shortened(&set.seed, 24)) "”" }
                    }
                    h2 { (question.prompt()) }
                    p.unseen { (question.shown().replace('?', " mark ")) }
                }
                (picker.view(ui, html! { div.verdict role="status" { (self.status(ui)) } }))
                @if self.answer.is_some() {
                    div.row.centred #after {
                        @if self.is_finished() {
                            (button("Keep practising", DrillAction::Start(None)).id("next-question").primary())
                        } @else {
                            (button("Next question", DrillAction::Next).id("next-question").primary())
                        }
                        @if ui.shared.offers(View::Play) && question.game.winner().is_none() {
                            (ui.button("Play it", Action::PlayGame(Box::new(question.game.clone()))))
                        }
                        @if ui.shared.offers(View::Solve) {
                            (ui.button("Step through it", Action::StepThrough(question.tally().to_string())))
                        }
                    }
                } @else if question.kind == Kind::WhoWins {
                    div.row.centred #choices {
                        (ui.clerk_buttons(|clerk| Action::Drill(DrillAction::Answer(Answer::Winner(clerk)))))
                    }
                }
            }
            div.row #sets {
                @if self.set.is_some() {
                    (ui.copy_link())
                    (button("Start again", DrillAction::Repeat).enabled(!self.asked.is_empty()))
                    (button("Leave this set", DrillAction::Start(None)))
                    span.note { "Everyone with the link gets these ten questions." }
                } @else {
                    @if let Some(seed) = ui.shared.options.filled(Key::Seed) {
                        (button("Back to the set", DrillAction::Start(Some(seed.to_owned()))))
                    }
                    (button("Make a set of ten", DrillAction::NewSet))
                    span.note { "A set has a link that gives a whole class the same questions." }
                }
            }
        }
    }

    fn status(&self, ui: &Ui) -> Markup {
        let question = &self.question;
        let Some(answer) = self.answer else {
            return html! { p.note { (match question.kind {
                Kind::WhoWins => "Both clerks play their best. Take your time.",
                Kind::Level => "Type or tap the digit.",
                Kind::FindMove => "Choose a mark, then type or tap a digit. Most moves lose.",
            }) } };
        };
        html! {
            @if question.is_right(answer) { p.headline.good { "✓ Right" } } @else { p.headline.bad { "✗ Not quite" } }
            " " p { (question.reason(answer)) } " "
            @if question.kind == Kind::FindMove { p.note { (LEAN) } " " }
            // The skill's name would give the answer away, so it waits until now.
            p.note { (question.skill.title()) ": level " (ui.shared.progress().standing(question.skill).level) " of " (TOP_LEVEL) "." }
            @if self.is_finished() { " " p.turn { "Set finished: " (self.right.iter().filter(|&&right| right).count()) " of " (self.asked.len()) " right." } }
        }
    }
}

fn next_question(shared: &mut Shared, set: Option<&Set>, asked: &[Skill]) -> Question {
    set.and_then(|set| set.questions.get(asked.len()).cloned()).unwrap_or_else(|| {
        let skill = shared.store.progress().next_skill(asked, glue::now(), &mut shared.dice);
        Question::new(skill, &mut shared.dice)
    })
}
