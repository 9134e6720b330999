//! The Drill view. It asks either the daily practice questions, or a set: a fixed list of
//! questions, such as one that a teacher has shared. The current question and its answer are kept
//! in the saved progress, so they survive a reload.

mod content;
mod results;
mod summary;
mod view;

use fair_tally_practice::drill::{Answer, Set, Source};
use fair_tally_progress::Day;
use fair_tally_reading::link::{Options, View};

use super::context::Context;
use super::control::{DrillControl, Pick};
use super::effect::Effect;
use super::parts::picker::Cursor;
use content::DrillContent;

#[derive(Default)]
enum Questions {
    #[default]
    Daily,
    Set(Set),
    /// A link or an attribute gave a list of tallies that can't be parsed. The fields are that list
    /// and the error message.
    Unreadable(Source, String),
}

pub struct Drill {
    questions: Questions,
    /// The date of the daily drill that is on screen. After midnight this keeps yesterday's date
    /// until the learner answers, so that the question doesn't change while they are reading it.
    day: Day,
    /// The set of questions that the learner most recently left. The "Back to the set" button
    /// reopens it.
    set_left_last: Option<Source>,
    cursor: Cursor,
}

impl Drill {
    pub fn new(day: Day) -> Drill {
        Drill { questions: Questions::Daily, day, set_left_last: None, cursor: Cursor::default() }
    }

    pub fn set_day(&mut self, day: Day) {
        self.day = day;
    }

    pub fn shows_a_question(&self, cx: &Context) -> bool {
        self.is_daily() && self.content(cx).question().is_some()
    }

    pub fn is_in_a_set(&self, cx: &Context) -> bool {
        !self.is_daily()
            && matches!(self.content(cx), DrillContent::Set(_, saved) if !saved.is_finished())
    }

    /// Opens the fixed set of questions that `source` describes, or the daily drill if `source` is
    /// `None`.
    pub fn open(&mut self, source: Option<Source>) {
        self.cursor = Cursor::default();
        self.questions = source.map_or(Questions::Daily, |source| match Set::of(source.clone()) {
            Ok(set) => Questions::Set(set),
            Err(message) => Questions::Unreadable(source, message),
        });
    }

    pub fn start_afresh(&mut self) {
        self.set_left_last = None;
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.questions, Questions::Daily)
    }

    /// If a fixed set of questions is open, writes its `seed` or `tallies` option into `options`,
    /// so that a link can reopen the set.
    pub fn describe(&self, options: &mut Options) {
        if let Questions::Set(Set { source, .. }) | Questions::Unreadable(source, _) =
            &self.questions
        {
            let (key, value) = source.option();
            options.set(key, Some(value));
        }
    }

    /// If a fixed set of questions is open, adds it to the saved progress, so that the Progress
    /// dialog lists it.
    pub fn note_set(&self, cx: &mut Context) {
        if let Questions::Set(set) = &self.questions {
            cx.store.edit().note_set(set, cx.now);
        }
    }

    pub fn leave_set(&mut self, cx: &mut Context) {
        self.note_set(cx);
        if let Questions::Set(set) = std::mem::take(&mut self.questions) {
            self.set_left_last = Some(set.source);
        }
    }

    fn content(&self, cx: &Context) -> DrillContent<'_> {
        match &self.questions {
            Questions::Daily => {
                DrillContent::Daily(Box::new(cx.progress().round(self.day, cx.rule())))
            }
            Questions::Set(set) => DrillContent::Set(set, cx.progress().saved_set(set)),
            Questions::Unreadable(_, message) => DrillContent::Fault(message),
        }
    }

    /// Returns the text that "Copy my result" copies.
    pub fn result(&self, cx: &Context) -> Option<String> {
        let Questions::Set(set) = &self.questions else { return None };
        Some(results::text(set, &cx.progress().saved_set(set), cx.today()))
    }

    pub fn press(&mut self, control: DrillControl, cx: &mut Context) {
        match control {
            DrillControl::Winner(clerk) => self.answer(Answer::Winner(clerk), cx),
            DrillControl::OneOfTwo(place) => self.answer(Answer::OneOfTwo(place), cx),
            DrillControl::Pick(Pick::Digit(placed)) => self.answer(Answer::Move(placed), cx),
            DrillControl::Pick(pick) => {
                let mut cursor = self.cursor;
                if let Some((question, _)) = self.content(cx).question() {
                    cursor.pick(pick, &question.game);
                }
                self.cursor = cursor;
            }
            DrillControl::Next => {
                match &self.questions {
                    Questions::Daily if self.day == cx.today() => {
                        cx.store.edit().go_on_in_round(cx.now)
                    }
                    Questions::Set(set) => cx.store.edit().go_on_in_set(set, cx.now),
                    Questions::Daily | Questions::Unreadable(..) => {}
                }
                self.show_next_screen(cx);
            }
            DrillControl::BackToResult => {
                cx.store.edit().end_extra_practice(cx.now);
                self.show_next_screen(cx);
            }
            DrillControl::NewSet => {
                self.open(Some(Source::Seed(Source::random_seed(&mut cx.rng))));
                self.note_set(cx);
                self.show_next_screen(cx);
            }
            DrillControl::LeaveSet => {
                self.leave_set(cx);
                self.show_next_screen(cx);
            }
        }
    }

    fn show_next_screen(&mut self, cx: &mut Context) {
        self.day = cx.today();
        self.cursor = Cursor::default();
        cx.show_task("question");
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let content = self.content(cx);
        let Some((question, None)) = content.question().filter(|(asked, _)| asked.takes(answer))
        else {
            return;
        };
        match content {
            DrillContent::Set(set, _) => cx.store.edit().answer_set(set, answer, cx.now),
            _ => cx.store.edit().answer_round(question, answer, cx.now),
        }
        cx.announce(View::Drill, question.is_correct(answer), Some(&question.game.text()));
        cx.effects.push(Effect::Focus("next-question"));
        self.day = cx.today();
    }
}
