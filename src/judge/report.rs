//! The verdict on a transcript, in words that say what to look at.

use super::cases::{Cases, expected};
use super::census::SMALL_LENGTH;
use super::job::{Job, Task};
use super::language::Venue;
use super::mistakes::diagnose;
use super::outcome::{Case, Mistake, Row, Status, Verdict};
use super::pattern::{Answer, pattern};
use super::source::advice::{self, at};
use super::transcript::{BATCH, Ending, MAX_OUTPUT, Transcript};
use crate::solver::position::Position;
use crate::solver::tally::Tally;
use crate::words::{counted, grouped, shortened};

const FLOOD: &str = "Your code prints a great deal, which may be what used up the time. Take the prints out, and try again.";

/// One run of the learner's code, and all that is known of it.
pub struct Report<'a> {
    pub job: &'a Job,
    pub cases: &'a Cases,
    pub transcript: &'a Transcript,
    pub limit_ms: u32,
}

fn case(tally: &Tally, actual: Option<bool>) -> Case {
    Case { tally: tally.clone(), expected: expected(tally), actual }
}

fn answered((tally, answer): Answer) -> Case {
    case(tally, Some(answer))
}

fn is_small(tally: &Tally) -> bool {
    tally.as_str().len() <= SMALL_LENGTH
}

impl Report<'_> {
    /// A wrong answer outranks whatever went wrong after it. `seed` made the fresh cases.
    pub fn verdict(&self, seed: Option<u32>) -> Verdict {
        let Report { job, cases, transcript, .. } = self;
        let mut verdict = self.on_wrong_answers().unwrap_or_else(|| self.on_ending());
        let is_fresh = |failure: &Case| Cases::is_fresh(&failure.tally);
        verdict.seed = seed.filter(|_| verdict.failure.as_ref().is_some_and(is_fresh));
        if matches!(job.task, Task::Run(_)) && transcript.loaded {
            let row = |(index, tally)| Row {
                case: case(tally, transcript.answers.get(index).copied()),
                printed: transcript.printed_during(index).to_owned(),
            };
            let reached = cases.iter().take(transcript.answers.len() + 1);
            verdict.rows = reached.enumerate().map(row).collect();
        } else {
            verdict.output.clone_from(&transcript.output);
        }
        verdict
    }

    /// Whether the run ended on one case, but with answers held back, so that it isn't known which.
    pub fn has_lost_its_place(&self) -> bool {
        let transcript = self.transcript;
        let is_batched = !transcript.is_unbatched
            && transcript.answers.len() + 1 >= BATCH
            && self.next().is_some_and(is_small);
        // With no line, it was the browser's own stack, which takes Python down with it.
        is_batched && (self.has_hung() || transcript.ending == Some(Ending::Stack { line: 0 }))
    }

    /// Whether most of the time went by with no answer.
    pub fn has_hung(&self) -> bool {
        matches!(self.transcript.ending, Some(Ending::Timeout { quiet_ms }) if quiet_ms >= self.limit_ms / 2)
    }

    fn next(&self) -> Option<&Tally> {
        self.cases.iter().nth(self.transcript.answers.len())
    }

    fn on_wrong_answers(&self) -> Option<Verdict> {
        let answers: Vec<Answer> =
            self.cases.iter().zip(self.transcript.answers.iter().copied()).collect();
        let wrong = || answers.iter().copied().filter(|&(tally, answer)| answer != expected(tally));
        let failure = Some(answered(wrong().next()?));
        let playable =
            wrong().find(|(tally, _)| Position::of(tally).marks_left() >= 2).map(answered);
        let message = format!(
            "Wrong on {} of the {} that it answered.",
            grouped(wrong().count() as u64),
            counted(answers.len() as u64, "case")
        );
        let mut verdict =
            Verdict { failure, playable, ..Verdict::new(Status::WrongAnswer, message) };
        // A Run's few cases would fit any story.
        if matches!(self.job.task, Task::Run(_)) {
            return Some(verdict);
        }
        let small = answers.iter().filter(|(tally, _)| is_small(tally));
        let small: Vec<_> = small.map(|&(tally, answer)| (Position::of(tally), answer)).collect();
        let known = diagnose(&small).filter(|_| !self.next().is_some_and(is_small));
        verdict.mistake = known.map(|it| Mistake { name: it.name.into(), nudge: it.nudge.into() });
        let pattern = pattern(&answers);
        (verdict.pattern, verdict.pair) =
            (pattern.words, pattern.pair.map(|pair| pair.map(answered)));
        Some(verdict)
    }

    fn on_ending(&self) -> Verdict {
        let Report { job: Job { language, source, .. }, transcript, .. } = *self;
        let (status, mut message) = self.ending_in_words();
        if !transcript.loaded && status != Status::TooSlow {
            if let Some(verdict) = advice::on_paste(source, *language) {
                return verdict;
            } else if status == Status::RuntimeError {
                message += " (That was while your code loaded, before any case.)";
            }
        }
        let is_timeout = matches!(transcript.ending, Some(Ending::Timeout { .. }));
        let blames_next = status != Status::CompileError
            && transcript.loaded
            && !self.has_lost_its_place()
            && (!is_timeout || self.has_hung());
        let failure = self.next().filter(|_| blames_next).map(|tally| case(tally, None));
        let note = (is_timeout && transcript.output.len() >= MAX_OUTPUT).then(|| FLOOD.to_owned());
        Verdict { failure, note, ..Verdict::new(status, message) }
    }

    fn ending_in_words(&self) -> (Status, String) {
        let Report { job: Job { language, source, .. }, transcript, limit_ms, .. } = *self;
        let finished = counted(transcript.answers.len() as u64, "case");
        // Even a search would have had nothing to do there.
        let is_easy =
            self.next().is_some_and(|next| is_small(next) && Position::of(next).marks_left() <= 2);
        let is_early = is_easy && transcript.answers.len() < BATCH;
        let idle =
            |what: &str, guess: &str| format!("Out of {what} with almost nothing to do. {guess}");
        let ran_out = |what: &str| {
            let length = grouped(self.next().map_or(0, |tally| tally.as_str().len() as u64));
            format!(
                "It was right on the {finished} that it finished, then ran out of {what} at length {length}."
            )
        };
        let error = |line, message: &str| match language.venue() {
            Venue::Browser => advice::on_error(source, *language, line, message),
            Venue::File => at(line, message),
        };
        match transcript.ending.as_ref().unwrap_or(&Ending::Garbled) {
            &Ending::Done { ms } => (
                Status::Accepted,
                format!("Right on all {finished}, in {} ms.", grouped(ms.into())),
            ),
            Ending::Syntax { line, message } => (Status::CompileError, error(*line, message)),
            Ending::Missing(found) if found.is_empty() => {
                (Status::CompileError, advice::missing(*language))
            }
            Ending::Missing(found) => {
                (Status::CompileError, format!("Found: {found}. {}", advice::missing(*language)))
            }
            Ending::Error { line, message } => (Status::RuntimeError, error(*line, message)),
            Ending::Returned(value) => {
                let rule = "It must return a boolean: true or false (1 or 0 will do).";
                (
                    Status::RuntimeError,
                    format!("Your function returned {}. {rule}", shortened(value, 80)),
                )
            }
            &Ending::Stack { line } if is_early => {
                (Status::RuntimeError, at(line, &idle("stack", "Does the recursion ever stop?")))
            }
            &Ending::Memory { line } if is_early => {
                (Status::RuntimeError, at(line, &idle("memory", "Does something grow for ever?")))
            }
            Ending::Stack { .. } => (Status::TooSlow, ran_out("stack")),
            Ending::Memory { .. } => (Status::TooSlow, ran_out("memory")),
            Ending::Timeout { .. } => {
                let time = format!("time ({}.{} s)", limit_ms / 1000, limit_ms % 1000 / 100);
                let message = if !self.has_hung() || self.has_lost_its_place() {
                    ran_out(&time)
                } else if is_easy {
                    idle(&time, "Is there an endless loop?")
                } else {
                    ran_out(&time)
                        + " It hung on one tally. Is there too much to do, or an endless loop?"
                };
                (Status::TooSlow, message)
            }
            Ending::Garbled => {
                (Status::RuntimeError, "The code interfered with the judge's messages.".to_owned())
            }
        }
    }
}
