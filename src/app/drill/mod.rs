//! Drill: today's questions, or those of a set. All that is asked and answered is in the record.

mod question;
mod results;
mod showing;
mod view;

use super::context::Context;
use super::control::{DrillControl, Pick};
use super::effect::Effect;
use super::parts::picker::Cursor;
use crate::practice::drill::{Answer, Set, Source};
use crate::progress::{Day, Progress};
use crate::reading::link::{Options, View};
use showing::Showing;

#[derive(Default)]
enum Questions {
    #[default]
    Daily,
    Set(Set),
    /// A list that can't be read, and why.
    Unreadable(Source, String),
}

pub struct Drill {
    questions: Questions,
    /// Whose daily drill is on screen. It lags after midnight, so that no question changes while it
    /// is being read.
    day: Day,
    /// The set that was left last.
    left: Option<Source>,
    cursor: Cursor,
}

impl Drill {
    pub fn new(day: Day) -> Drill {
        Drill { questions: Questions::Daily, day, left: None, cursor: Cursor::default() }
    }

    pub fn turn_to(&mut self, day: Day) {
        self.day = day;
    }

    pub fn shows_a_question(&self, progress: &Progress) -> bool {
        self.is_daily() && self.showing(progress).question().is_some()
    }

    pub fn is_in_a_set(&self, progress: &Progress) -> bool {
        !self.is_daily()
            && matches!(self.showing(progress), Showing::Set(_, saved) if !saved.is_finished())
    }

    /// Opens a set, or with none the daily drill.
    pub fn open(&mut self, source: Option<Source>) {
        self.cursor = Cursor::default();
        self.questions = source.map_or(Questions::Daily, |source| match Set::of(source.clone()) {
            Ok(set) => Questions::Set(set),
            Err(message) => Questions::Unreadable(source, message),
        });
    }

    pub fn start_afresh(&mut self) {
        self.left = None;
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.questions, Questions::Daily)
    }

    /// Sets the option that reopens this.
    pub fn describe(&self, options: &mut Options) {
        if let Questions::Set(Set { source, .. }) | Questions::Unreadable(source, _) =
            &self.questions
        {
            let (key, value) = source.option();
            options.set(key, Some(value));
        }
    }

    /// Lists the open set among the learner's own.
    pub fn note_set(&self, cx: &mut Context) {
        if let Questions::Set(set) = &self.questions {
            cx.store.edit().note_set(set, cx.now);
        }
    }

    pub fn leave_set(&mut self, cx: &mut Context) {
        self.note_set(cx);
        if let Questions::Set(set) = std::mem::take(&mut self.questions) {
            self.left = Some(set.source);
        }
    }

    fn showing(&self, progress: &Progress) -> Showing<'_> {
        match &self.questions {
            Questions::Daily => Showing::Daily(Box::new(progress.round(self.day))),
            Questions::Set(set) => Showing::Set(set, progress.saved_set(set)),
            Questions::Unreadable(_, message) => Showing::Fault(message),
        }
    }

    /// What "Copy my result" gives.
    pub fn result(&self, cx: &Context) -> Option<String> {
        let Questions::Set(set) = &self.questions else { return None };
        Some(results::text(set, &cx.progress().saved_set(set), cx.today()))
    }

    pub fn press(&mut self, control: DrillControl, cx: &mut Context) {
        match control {
            DrillControl::Winner(clerk) => return self.answer(Answer::Winner(clerk), cx),
            DrillControl::OneOfTwo(place) => return self.answer(Answer::OneOfTwo(place), cx),
            DrillControl::Pick(Pick::Digit(placed)) => {
                return self.answer(Answer::Move(placed), cx);
            }
            DrillControl::Pick(pick) => {
                let mut cursor = self.cursor;
                self.showing(cx.progress())
                    .question()
                    .inspect(|(question, _)| cursor.pick(pick, &question.game));
                return self.cursor = cursor;
            }
            DrillControl::Next => match &self.questions {
                Questions::Daily if self.day == cx.today() => {
                    cx.store.edit().go_on_in_round(cx.now)
                }
                Questions::Set(set) => cx.store.edit().go_on_in_set(set, cx.now),
                Questions::Daily | Questions::Unreadable(..) => {}
            },
            DrillControl::NewSet => {
                self.open(Some(Source::Seed(cx.rng.between(1000, 999_999).to_string())));
                self.note_set(cx);
            }
            DrillControl::LeaveSet => self.leave_set(cx),
        }
        (self.day, self.cursor) = (cx.today(), Cursor::default());
        cx.show_task("question");
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let showing = self.showing(cx.progress());
        let Some((question, None)) = showing.question().filter(|(asked, _)| asked.takes(answer))
        else {
            return;
        };
        match showing {
            Showing::Set(set, _) => cx.store.edit().answer_set(set, answer, cx.now),
            _ => cx.store.edit().answer_round(question, answer, cx.now),
        }
        cx.announce(View::Drill, question.is_right(answer), Some(&question.game.text()));
        cx.effects.push(Effect::Focus("next-question"));
        self.day = cx.today();
    }
}
