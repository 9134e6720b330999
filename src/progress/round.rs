//! Today's drill. Its questions follow from the record, so every tab and reload shows the same one.

use super::schedule::LATELY;
use super::{Progress, Score, Time};
use crate::json::Fields;
use crate::practice::drill::{Answer, Question, Skill};
use crate::reading::link::View;
use crate::solver::dice::Dice;

/// A day's drill ends when nothing is due, or after this many questions.
pub const DAY_QUESTIONS: u64 = 12;
const ROUND: &str = "round";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub score: Score,
    /// The skills that have gained a level today, and kept it.
    pub lifted: Vec<Skill>,
    /// Whether today's drill has reached its end.
    pub is_over: bool,
    /// Whether the learner has chosen to go on past that end.
    pub goes_on: bool,
    pub question: Question,
    /// The answer to `question`, while its feedback is on screen.
    pub answer: Option<Answer>,
    /// The latest skills asked, newest last.
    asked: Vec<Skill>,
    /// What `question` was dealt from.
    seed: u64,
    level: u64,
}

fn skills(words: &str) -> Vec<Skill> {
    words.split(' ').filter_map(Skill::named).collect()
}

fn words(skills: &[Skill]) -> String {
    skills.iter().map(|skill| skill.name().to_owned()).collect::<Vec<_>>().join(" ")
}

impl Progress {
    pub fn round(&self, now: Time) -> Round {
        let none = Fields::default();
        let today = self.numbers.get(ROUND).filter(|round| now.day_of(round.at) == now.today());
        let fields = today.map_or(&none, |round| &round.fields);
        let score = Score { tried: fields.number("value"), right: fields.number("right") };
        let asked = skills(fields.text("asked"));
        let answer = Answer::from_word(fields.text("answer"));
        let (skill, level, seed) = match (answer, asked.last()) {
            (Some(_), Some(&skill)) => (skill, fields.number("level"), fields.number("seed")),
            _ => {
                // Until the first answer there is no saved seed, and looking must save nothing.
                let mut dice = Dice::new(fields.number("next_seed") ^ now.today().0);
                let skill = self.next_skill(&asked, now, &mut dice);
                (skill, self.standing(skill, now).level, dice.seed().into())
            }
        };
        let question = Question::new(skill, level, &mut Dice::new(seed));
        Round {
            score,
            lifted: skills(fields.text("lifted")),
            is_over: self.due_skills(now) == 0 || score.tried >= DAY_QUESTIONS,
            goes_on: fields.number("goes_on") == 1,
            answer: answer.filter(|&answer| question.takes(answer)),
            question,
            asked,
            seed,
            level,
        }
    }

    fn save_round(&mut self, round: &Round, now: Time) -> &mut Fields {
        let fields = self.numbers.write(ROUND, now);
        fields.set_number("value", round.score.tried).set_number("right", round.score.right);
        fields.set_text("asked", &words(&round.asked[round.asked.len().saturating_sub(LATELY)..]));
        fields.set_text("lifted", &words(&round.lifted));
        fields.set_text("answer", &round.answer.map(Answer::word).unwrap_or_default());
        fields.set_number("seed", round.seed).set_number("level", round.level);
        fields.set_number("goes_on", round.goes_on.into())
    }

    /// Answers the question of `seen`, unless another tab has. `next_seed` deals the one after.
    pub fn answer_round(&mut self, seen: &Round, answer: Answer, next_seed: u32, now: Time) {
        let Some(skill) = seen.question.skill else { return };
        if self.round(now).score != seen.score {
            return;
        }
        let (mut round, is_right) = (seen.clone(), seen.question.is_right(answer));
        if !is_right {
            round.lifted.retain(|&lifted| lifted != skill);
        } else if self.is_due(skill, now) && !round.lifted.contains(&skill) {
            round.lifted.push(skill);
        }
        round.score.tried = round.score.tried.saturating_add(1);
        round.score.right = round.score.right.saturating_add(is_right.into());
        round.asked.push(skill);
        round.answer = Some(answer);
        self.save_round(&round, now).set_number("next_seed", next_seed.into());
        self.count(View::Drill, Score::one(is_right), now);
        self.grade(&round.question, answer, now);
    }

    /// Goes from feedback to what follows it, or on past the day's end.
    pub fn go_on_in_round(&mut self, seen: &Round, now: Time) {
        let mut round = self.round(now);
        if (round.score, round.answer) == (seen.score, seen.answer) {
            round.goes_on |= round.answer.take().is_none();
            self.save_round(&round, now);
        }
    }
}
