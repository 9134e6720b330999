//! The daily drill. The current question is computed from the saved progress, so every browser tab
//! shows the same question, and a reload doesn't change it.

use fair_tally_practice::drill::{Answer, Question, QuestionKind, Shape, Skill};
use fair_tally_practice::explain::Rule;
use fair_tally_practice::game::Game;
use fair_tally_practice::rng::Rng;
use fair_tally_practice::rules::GameRules;
use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use strum::EnumCount;

use super::fact::Event;
use super::{Day, Progress, Score, Time};

/// The daily drill ends after this many questions, or sooner if no skill is still due for review.
pub const DAY_QUESTIONS: u64 = 12;

/// The state of the daily drill on one day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub score: Score,
    /// For each skill, how far its level has risen or fallen since the start of the day.
    pub gains: [i64; Skill::COUNT],
    /// Whether the day's drill has reached its end.
    pub is_over: bool,
    /// Whether the learner has chosen extra practice after the end of the day's drill.
    pub goes_on: bool,
    pub question: Question,
    /// Whether the page hides the digit sum of each half. Once the question's skill is at level 2,
    /// the learner must add up the digits.
    pub hides_totals: bool,
    /// The learner's answer to `question`. It is `Some` only while the feedback is on screen.
    pub answer: Option<Answer>,
}

/// The saved state of the daily drill's screen. It is ignored on any day other than `day`.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple,
)]
pub struct DrillScreen {
    pub day: Day,
    pub feedback: Option<Feedback>,
    pub goes_on: bool,
    /// The RNG seed for generating the next question.
    pub seed: u32,
}

/// A question and the learner's answer, saved so that a reload shows the same feedback.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize_tuple, Deserialize_tuple)]
pub struct Feedback {
    skill: Option<Skill>,
    kind: QuestionKind,
    /// The text that [`Game::to_saved`] returns.
    game: String,
    pair: Option<[String; 2]>,
    answer: Answer,
    /// Older versions of the save format lack this field, and had only the standard game.
    #[serde(default)]
    rules: GameRules,
}

impl Feedback {
    pub fn on(question: &Question, answer: Answer) -> Feedback {
        Feedback {
            skill: question.skill,
            kind: question.kind,
            game: question.game.to_saved(),
            pair: question.pair.clone().map(|pair| pair.map(String::from)),
            answer,
            rules: question.game.rules(),
        }
    }

    fn answered(&self) -> Option<(Question, Option<Answer>)> {
        let game =
            Game::from_saved_under(self.rules, &self.game).filter(|_| self.rules.is_valid())?;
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

    pub fn is_round_over(&self, day: Day) -> bool {
        self.due_skills(day) == 0 || self.summary.days.drill(day).score.tried >= DAY_QUESTIONS
    }

    /// `rule` says whether the questions may assume that the learner knows the rule.
    pub fn round(&self, day: Day, rule: Rule) -> Round {
        let screen = self.drill_screen(day);
        let done = self.summary.days.drill(day);
        let deal = || {
            // `screen.seed` is 0 until the day's first answer, so we mix in the date to give each
            // day a different first question.
            let mut rng = Rng::new((screen.seed ^ day.0).into());
            let skill = self.next_skill(&done.asked, day, &mut rng);
            (self.next_question(skill, day, rule, &mut Rng::new(rng.seed().into())), None)
        };
        let (question, answer) =
            screen.feedback.as_ref().and_then(Feedback::answered).unwrap_or_else(deal);
        Round {
            score: done.score,
            gains: done.gains,
            is_over: self.is_round_over(day),
            goes_on: screen.goes_on,
            hides_totals: question.skill.is_some_and(|skill| self.standing(skill, day).level >= 2),
            question,
            answer,
        }
    }

    /// If the learner missed their latest question on `skill`, they get another of the same shape.
    /// A learner who knows the rule isn't asked about a tally with no marks, and a learner who
    /// doesn't know it isn't asked about changed rules.
    fn next_question(&self, skill: Skill, day: Day, rule: Rule, rng: &mut Rng) -> Question {
        let level = self.standing(skill, day).level;
        let suits_the_learner = |shape: &Shape| match rule {
            Rule::Known => shape.marks != (0, 0),
            Rule::Secret => shape.rules.is_standard(),
        };
        let missed = self.record.missed.get(skill.into_str()).and_then(|missed| missed.value);
        match missed.filter(|shape| level == 0 && shape.is_valid() && suits_the_learner(shape)) {
            Some(shape) => Question::of_shape(shape, skill, level, rng),
            None => Question::daily(skill, level, rule, rng),
        }
    }

    /// Logs an answer to the daily drill. It counts for today, even if the question was first shown
    /// before midnight.
    pub fn answer_round(&mut self, question: &Question, answer: Answer, now: Time) {
        let Some(skill) = question.skill else { return };
        let is_correct = question.is_correct(answer);
        self.log(Event::DailyAnswer { skill, is_correct }, now);
        let missed = self.newest((!is_correct).then(|| question.shape()), now);
        self.record.missed.insert(skill.into_str(), missed);
        let feedback = Some(Feedback::on(question, answer));
        let seed = self.rng.seed();
        let screen = DrillScreen { feedback, seed, ..self.drill_screen(now.today()) };
        self.record.drill = self.newest(screen, now);
    }

    /// Ends extra practice, so that the day's result is shown again.
    pub fn end_extra_practice(&mut self, now: Time) {
        let screen =
            DrillScreen { feedback: None, goes_on: false, ..self.drill_screen(now.today()) };
        self.record.drill = self.newest(screen, now);
    }

    /// Continues the daily drill from its current screen. If the feedback on an answer is showing,
    /// this closes the feedback. Otherwise the day's final score is showing, and this starts extra
    /// practice.
    pub fn go_on_in_round(&mut self, now: Time) {
        let mut screen = self.drill_screen(now.today());
        if screen.feedback.is_some() {
            screen.feedback = None;
        } else {
            screen.goes_on = true;
        }
        self.record.drill = self.newest(screen, now);
    }
}
