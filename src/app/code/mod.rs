//! Code: write a solution and have it judged. This file holds drafts, and what Run and Submit do.

mod desk;
mod verdict;

use super::lesson::EXAMPLES;
use super::{Effect, Setting};
use crate::judge::{Job, Language, Outcome, Python, Status, Task, Venue, too_long};
use crate::progress::{Progress, Store, Time, fingerprint};
use crate::reading::link::View;
use crate::solver::dice::Dice;
use crate::solver::tally::Tally;

/// The id of where a verdict appears.
const RESULT: &str = "result";
/// The id of where a downloaded judge is explained, and its result pasted.
const BY_FILE: &str = "by-file";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Choose(Language),
    /// Takes the code to the language that it seems to be in.
    MoveTo(Language),
    /// Puts the bare signature back.
    Reset,
    /// Brings back the earlier draft with this fingerprint.
    Restore(u32),
    /// Takes up the offer to write it again.
    Rewrite(Language),
    LoadPython,
    Run,
    Submit,
    Stop,
}

/// The last job, and how it is getting on.
struct Trial {
    job: Job,
    stage: Stage,
}

enum Stage {
    Running,
    Stopped,
    Ended(Outcome),
}

pub struct Code {
    language: Language,
    /// What the editor holds while that is too long to save. Otherwise it holds the saved draft.
    overflow: Option<String>,
    /// The draft that Reset has just set aside.
    undo_reset: Option<u32>,
    /// What is pasted as a downloaded judge's result.
    pasted: String,
    /// The command that runs the last file that was downloaded.
    command: Option<String>,
    trial: Option<Trial>,
    pub python: Python,
}

impl Code {
    pub fn new(progress: &Progress, setting: &Setting) -> Code {
        let (overflow, undo_reset, pasted, command, trial, python) = Default::default();
        let language = opening_language(progress, setting);
        Code { language, overflow, undo_reset, pasted, command, trial, python }
    }

    /// For when the record has been erased, or is another one.
    pub fn start_afresh(&mut self, progress: &Progress, setting: &Setting, out: &mut Vec<Effect>) {
        self.stop(out);
        *self = Code { python: self.python.clone(), ..Code::new(progress, setting) };
    }

    /// Another tab may have chosen another language, and a reload should bring this draft back.
    pub fn keep_language(&self, setting: &Setting, store: &mut Store, now: Time) {
        let language = self.language;
        if language != opening_language(store.progress(), setting) {
            store.edit().choose(language, now);
        }
    }

    pub fn editor(&self, progress: &Progress) -> (Language, String) {
        (self.language, self.source(progress))
    }

    fn source(&self, progress: &Progress) -> String {
        self.overflow.clone().unwrap_or_else(|| progress.draft(self.language))
    }

    fn is_running(&self) -> bool {
        matches!(self.trial, Some(Trial { stage: Stage::Running, .. }))
    }

    pub fn command(&self) -> Option<String> {
        self.command.clone()
    }

    pub fn failed_case(&self) -> Option<String> {
        let Stage::Ended(Outcome::Verdict(verdict)) = &self.trial.as_ref()?.stage else {
            return None;
        };
        Some(verdict.failure.as_ref()?.tally.as_str().to_owned())
    }

    pub fn edit(&mut self, text: String, store: &mut Store, now: Time, effects: &mut Vec<Effect>) {
        // Pasting over everything, or deleting it, loses no more than Reset does.
        let old = self.source(store.progress());
        if is_replaced(&old, &text) {
            self.set_aside(store, now);
        }
        self.write(text, store, now);
        // After a failure, only the button tries again.
        if self.language != Language::Python || !matches!(self.python, Python::Failed(_)) {
            effects.push(Effect::Warm(self.language));
        }
    }

    fn write(&mut self, text: String, store: &mut Store, now: Time) {
        self.undo_reset = None;
        self.overflow = too_long(&text).map(|_| text.clone());
        if self.overflow.is_none() {
            store.edit().save_draft(self.language, &text, now);
        }
    }

    fn set_aside(&self, store: &mut Store, now: Time) {
        store.edit().set_aside(self.language, now);
    }

    /// Puts `text` in the editor, and keeps what was there among the earlier drafts.
    fn replace(&mut self, text: String, store: &mut Store, now: Time) {
        self.set_aside(store, now);
        self.write(text, store, now);
    }

    fn choose(&mut self, language: Language, store: &mut Store, now: Time, out: &mut Vec<Effect>) {
        if language != self.language {
            self.stop(out);
            (self.overflow, self.undo_reset, self.pasted, self.command, self.trial) =
                Default::default();
            self.language = language;
        }
        store.edit().choose(language, now);
    }

    /// `own` is the tally in the box, for a Run to try.
    pub fn press(
        &mut self,
        control: Control,
        own: Option<&Tally>,
        store: &mut Store,
        dice: &mut Dice,
        now: Time,
        effects: &mut Vec<Effect>,
    ) {
        let source = self.source(store.progress());
        match control {
            Control::Choose(language) => self.choose(language, store, now, effects),
            Control::MoveTo(language) => {
                // What this language held before the code was pasted over it comes back.
                let earlier = store.progress().earlier_drafts(self.language);
                let before = earlier
                    .first()
                    .map_or_else(|| self.language.starter(), |e| e.source.to_owned());
                self.write(before, store, now);
                self.choose(language, store, now, effects);
                self.replace(source, store, now);
                effects.push(Effect::FocusHome);
            }
            Control::Reset => {
                self.replace(self.language.starter(), store, now);
                self.undo_reset = (source != self.language.starter()).then(|| fingerprint(&source));
            }
            Control::Restore(wanted) => {
                let earlier = store.progress().earlier_drafts(self.language);
                if let Some(found) =
                    earlier.iter().find(|draft| fingerprint(draft.source) == wanted)
                {
                    self.replace(found.source.to_owned(), store, now);
                    effects.push(Effect::Reveal("editor"));
                }
            }
            Control::Rewrite(language) => {
                self.choose(language, store, now, effects);
                self.replace(language.starter(), store, now);
                self.trial = None;
                store.edit().start_rewrite(language, now);
            }
            Control::LoadPython => effects.push(Effect::Warm(Language::Python)),
            Control::Run if self.language.venue() == Venue::File => {}
            Control::Run => {
                self.start(source, Task::Run(run_cases(own, store.progress())), effects)
            }
            Control::Submit => {
                self.pasted.clear();
                self.start(source, Task::Submit { seed: dice.seed() }, effects);
            }
            Control::Stop => self.stop(effects),
        }
    }

    /// Reads what a downloaded judge printed, as soon as it is pasted.
    pub fn check(&mut self, pasted: String, progress: &Progress, effects: &mut Vec<Effect>) {
        if !pasted.trim().is_empty() {
            self.start(self.source(progress), Task::Check(pasted.clone()), effects);
        }
        self.pasted = pasted;
    }

    fn start(&mut self, source: String, task: Task, effects: &mut Vec<Effect>) {
        let job = Job { language: self.language, source, task };
        effects.extend([Effect::Judge(job.clone()), Effect::Reveal(RESULT)]);
        self.trial = Some(Trial { job, stage: Stage::Running });
    }

    fn stop(&mut self, effects: &mut Vec<Effect>) {
        if let Some(Trial { stage: stage @ Stage::Running, .. }) = &mut self.trial {
            *stage = Stage::Stopped;
            effects.push(Effect::StopJudge);
        }
    }

    /// Takes what the judge has made of the running job.
    pub fn take(&mut self, outcome: Outcome, store: &mut Store, now: Time, out: &mut Vec<Effect>) {
        let Some(Trial { job, stage: stage @ Stage::Running }) = &mut self.trial else { return };
        let ticket = match (&job.task, &outcome) {
            (Task::Submit { seed }, _) => Some(*seed),
            (Task::Check(_), Outcome::Verdict(verdict)) => verdict.receipt,
            (Task::Check(_) | Task::Run(_), _) => None,
        };
        match (&outcome, ticket.filter(|&ticket| !store.progress().has_counted_submit(ticket))) {
            (Outcome::Verdict(verdict), Some(ticket)) => {
                let (language, source, status) = (job.language, job.source.clone(), verdict.status);
                store.edit().submit(language, &source, status, ticket, now);
                let tally = verdict.failure.as_ref().map(|case| case.tally.as_str().to_owned());
                out.push(Effect::Announce {
                    view: View::Code,
                    success: status == Status::Accepted,
                    tally,
                });
            }
            (Outcome::File(file), _) => {
                self.command = Some(file.command.clone());
                out.push(Effect::Download { name: file.name.clone(), text: file.text.clone() });
            }
            (Outcome::Verdict(_), None) | (Outcome::Refused(_), _) => {}
        }
        out.push(Effect::Reveal(if let Outcome::File(_) = outcome { BY_FILE } else { RESULT }));
        *stage = Stage::Ended(outcome);
    }
}

fn opening_language(progress: &Progress, setting: &Setting) -> Language {
    let usual = if setting.python_size == 0 { Language::JavaScript } else { Language::Python };
    progress.language().unwrap_or(usual)
}

/// Whether one edit has taken away most of `old`, judging by what stays at either end.
fn is_replaced(old: &str, new: &str) -> bool {
    /// Less than this is a line or two, which undo can be trusted with.
    const WORTH_KEEPING: usize = 60;
    let head = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let tail = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
    let lost = old.len().saturating_sub(head + tail);
    lost >= WORTH_KEEPING && 2 * lost > old.len()
}

/// The examples, the tally in the box and the recent ones.
fn run_cases(own: Option<&Tally>, progress: &Progress) -> Vec<Tally> {
    let mut tallies: Vec<Tally> = Vec::new();
    for text in EXAMPLES.into_iter().chain(own.map(Tally::as_str)).chain(progress.recent()) {
        if let Some(tally) = text.parse().ok().filter(|tally| !tallies.contains(tally)) {
            tallies.push(tally);
        }
    }
    tallies
}
