//! A day's drill. Its questions follow from the record, so every tab and reload shows the same one.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use strum::IntoEnumIterator;

use super::fact::Event;
use super::{Day, Progress, Score, Time};
use crate::practice::drill::{Answer, Kind, Question, Skill};
use crate::practice::game::Game;
use crate::solver::rng::Rng;

/// A day's drill ends when nothing is due, or after this many questions.
pub const DAY_QUESTIONS: u64 = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub score: Score,
    /// The skills that stand higher than when the day began.
    pub lifted: Vec<Skill>,
    /// Whether the day's drill has reached its end.
    pub is_over: bool,
    /// Whether the learner has chosen to go on past that end.
    pub goes_on: bool,
    pub question: Question,
    /// From level 2 of a skill, the learner adds up the halves for themselves.
    pub hides_totals: bool,
    /// The answer to `question`, while its feedback is on screen.
    pub answer: Option<Answer>,
}

/// What the daily drill has on screen. It holds for its `day` alone.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple,
)]
pub struct DrillScreen {
    pub day: Day,
    pub feedback: Option<Feedback>,
    pub goes_on: bool,
    /// Deals the next question.
    pub seed: u32,
}

/// A question that has just been answered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct Feedback {
    skill: Option<Skill>,
    kind: Kind,
    /// From [`Game::to_saved`].
    game: String,
    pair: Option<[String; 2]>,
    answer: Answer,
}

impl Feedback {
    pub fn on(question: &Question, answer: Answer) -> Feedback {
        Feedback {
            skill: question.skill,
            kind: question.kind,
            game: question.game.to_saved(),
            pair: question.pair.clone().map(|pair| pair.map(String::from)),
            answer,
        }
    }

    fn answered(&self) -> Option<(Question, Option<Answer>)> {
        let game = Game::from_saved(&self.game)?;
        let pair = self
            .pair
            .as_ref()
            .and_then(|[one, other]| Some([one.parse().ok()?, other.parse().ok()?]));
        let question = Question { skill: self.skill, kind: self.kind, game, pair };
        question.takes(self.answer).then_some((question, Some(self.answer)))
    }
}

impl Progress {
    fn drill_screen(&self, day: Day) -> DrillScreen {
        let saved = &self.record.drill.value;
        if saved.day == day { saved.clone() } else { DrillScreen { day, ..DrillScreen::default() } }
    }

    pub fn round(&self, day: Day) -> Round {
        let (screen, done) = (self.drill_screen(day), self.summary.days.drill(day));
        let deal = || {
            // The day seeds its first question, so that looking at it needs nothing saved.
            let mut rng = Rng::new((screen.seed ^ day.0).into());
            let skill = self.next_skill(&done.asked, day, &mut rng);
            let level = self.standing(skill, day).level;
            (Question::daily(skill, level, &mut Rng::new(rng.seed().into())), None)
        };
        let (question, answer) =
            screen.feedback.as_ref().and_then(Feedback::answered).unwrap_or_else(deal);
        Round {
            score: done.score,
            lifted: Skill::iter().filter(|&skill| done.gains[skill as usize] > 0).collect(),
            is_over: self.due_skills(day) == 0 || done.score.tried >= DAY_QUESTIONS,
            goes_on: screen.goes_on,
            hides_totals: question.skill.is_some_and(|skill| self.standing(skill, day).level >= 2),
            question,
            answer,
        }
    }

    /// The answer belongs to the day on which it is given, whenever the question was dealt.
    pub fn answer_round(&mut self, question: &Question, answer: Answer, now: Time) {
        let Some(skill) = question.skill else { return };
        self.log(Event::DailyAnswer { skill, is_right: question.is_right(answer) }, now);
        let (feedback, seed) = (Some(Feedback::on(question, answer)), self.rng.seed());
        let screen = DrillScreen { feedback, seed, ..self.drill_screen(now.today()) };
        self.record.drill = self.choice(screen, now);
    }

    /// Goes from feedback to what follows it, or on past the day's end.
    pub fn go_on_in_round(&mut self, now: Time) {
        let mut screen = self.drill_screen(now.today());
        screen.goes_on |= screen.feedback.take().is_none();
        self.record.drill = self.choice(screen, now);
    }
}
