//! Drill: today's questions, or those of a set. All that is asked and answered is in the record.

mod question;
mod results;
mod view;

use super::Effect;
use super::action::Aim;
use super::parts::picker::{Cursor, Pick};
use crate::practice::drill::{Answer, Question, Set, Source};
use crate::progress::{Day, Progress, Round, SavedSet, Store, Time};
use crate::reading::link::{Options, View};
use crate::solver::dice::Dice;
use crate::solver::position::Clerk;

/// The id of the main button after an answer.
const NEXT: &str = "next-question";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Pick(Pick),
    Winner(Clerk),
    /// Goes on from feedback, from the day's end, or from a set's end to a new attempt.
    Next,
    NewSet,
    LeaveSet,
}

#[derive(Default)]
enum Course {
    #[default]
    Daily,
    Set(Set),
    /// A list that can't be read, and why.
    Faulty(Source, String),
}

pub struct Drill {
    /// Whose drill is on screen. It lags after midnight, so that no question changes while it is read.
    day: Day,
    course: Course,
    /// The set that was left last.
    left: Option<Source>,
    /// The cursor, and the question that it belongs to.
    cursor: (Aim, Cursor),
}

/// Where the learner stands.
enum Place<'a> {
    Daily(Round),
    InSet(&'a Set, SavedSet),
    Faulty(&'a str),
}

impl Place<'_> {
    /// The question on screen, and its answer once it has one.
    fn question(&self) -> Option<(&Question, Option<Answer>)> {
        match self {
            Place::Daily(round) if round.answer.is_none() && round.is_over && !round.goes_on => {
                None
            }
            Place::Daily(round) => Some((&round.question, round.answer)),
            Place::InSet(set, saved) if saved.shows_feedback() => {
                let (question, given) = set.questions.iter().zip(saved.answers()).next_back()?;
                Some((question, Some(given.answer.filter(|&answer| question.takes(answer))?)))
            }
            Place::InSet(set, saved) => Some((set.questions.get(saved.answers().len())?, None)),
            Place::Faulty(_) => None,
        }
    }

    fn aim(&self) -> Aim {
        let (count, attempts) = match self {
            Place::Daily(round) => (round.score.tried, None),
            Place::InSet(set, saved) => {
                (saved.answers().len() as u64, Some((&set.source, saved.attempts().count())))
            }
            Place::Faulty(_) => return Aim::default(),
        };
        let asked = self.question().map(|(question, answer)| (question.game.text(), answer));
        Aim::of(&(count, attempts, asked))
    }
}

impl Drill {
    pub fn new(day: Day) -> Drill {
        Drill { day, course: Course::Daily, left: None, cursor: Default::default() }
    }

    pub fn turn_to(&mut self, day: Day) {
        self.day = day;
    }

    pub fn shows_a_question(&self, progress: &Progress) -> bool {
        self.is_daily() && self.place(progress).question().is_some()
    }

    /// Opens a set, or with none the daily drill.
    pub fn open(&mut self, source: Option<Source>) {
        self.course = source.map_or(Course::Daily, |source| match Set::of(source.clone()) {
            Ok(set) => Course::Set(set),
            Err(message) => Course::Faulty(source, message),
        });
    }

    /// For when the record has been erased, or is another one.
    pub fn start_afresh(&mut self) {
        self.left = None;
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.course, Course::Daily)
    }

    /// Sets the option that reopens this.
    pub fn describe(&self, options: &mut Options) {
        if let Course::Set(Set { source, .. }) | Course::Faulty(source, _) = &self.course {
            let (key, value) = source.option();
            options.set(key, Some(value));
        }
    }

    /// Lists the open set among the learner's own.
    pub fn note_set(&self, store: &mut Store, now: Time) {
        if let Course::Set(set) = &self.course {
            store.edit().note_set(set, now);
        }
    }

    pub fn leave_set(&mut self, store: &mut Store, now: Time) {
        self.note_set(store, now);
        if let Course::Set(set) = std::mem::take(&mut self.course) {
            self.left = Some(set.source);
        }
    }

    fn place(&self, progress: &Progress) -> Place<'_> {
        match &self.course {
            Course::Daily => Place::Daily(progress.round(self.day)),
            Course::Set(set) => Place::InSet(set, progress.saved_set(set)),
            Course::Faulty(_, message) => Place::Faulty(message),
        }
    }

    fn cursor(&self, aim: Aim) -> Cursor {
        if self.cursor.0 == aim { self.cursor.1 } else { Cursor::default() }
    }

    /// What "Copy my result" gives.
    pub fn result(&self, progress: &Progress, now: Time) -> Option<String> {
        let Course::Set(set) = &self.course else { return None };
        Some(results::text(set, &progress.saved_set(set), now.today()))
    }

    pub fn press(
        &mut self,
        aim: Aim,
        control: Control,
        store: &mut Store,
        dice: &mut Dice,
        now: Time,
        effects: &mut Vec<Effect>,
    ) {
        let place = self.place(store.progress());
        if aim != place.aim() {
            return;
        }
        match control {
            Control::Winner(clerk) => {
                answer(place, Answer::Winner(clerk), store, now, effects);
                return self.turn_to(now.today());
            }
            Control::Pick(Pick::Digit(placed)) => {
                answer(place, Answer::Move(placed), store, now, effects);
                return self.turn_to(now.today());
            }
            Control::Pick(pick) => {
                let mut cursor = self.cursor(aim);
                place.question().inspect(|(question, _)| cursor.pick(pick, &question.game));
                return self.cursor = (aim, cursor);
            }
            Control::Next => match place {
                Place::Daily(_) if self.day != now.today() => {}
                Place::Daily(_) => store.edit().go_on_in_round(now),
                Place::InSet(set, _) => store.edit().go_on_in_set(set, now),
                Place::Faulty(_) => {}
            },
            Control::NewSet => {
                self.open(Some(Source::Seed(dice.between(1000, 999_999).to_string())));
                self.note_set(store, now);
            }
            Control::LeaveSet => self.leave_set(store, now),
        }
        self.turn_to(now.today());
        effects.extend([Effect::FocusHome, Effect::Reveal("question")]);
    }
}

fn answer(place: Place, answer: Answer, store: &mut Store, now: Time, effects: &mut Vec<Effect>) {
    let Some((question, None)) = place.question().filter(|asked| asked.0.takes(answer)) else {
        return;
    };
    let (success, tally) = (question.is_right(answer), Some(question.game.text()));
    effects.extend([Effect::Announce { view: View::Drill, success, tally }, Effect::Focus(NEXT)]);
    match place {
        Place::Daily(_) => store.edit().answer_round(question, answer, now),
        Place::InSet(set, _) => store.edit().answer_set(set, answer, now),
        Place::Faulty(_) => {}
    }
}
