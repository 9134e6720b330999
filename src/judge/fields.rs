//! Jobs and outcomes as lists of strings, to pass between the page's wasm and the judge's.
//!
//! Both come from one build, so the fields are simply in order, and an absent one is empty. That
//! needs no escaping, and costs a first visit less than a derived format would.

use super::job::{Job, Task};
use super::language::Language;
use super::outcome::{Case, Cause, File, Mistake, Outcome, Row, Status, Verdict};

impl Job {
    pub fn to_fields(&self) -> Vec<String> {
        let mut fields = vec![self.language.name().to_owned(), self.source.clone()];
        let mut put = |field: &str| fields.push(field.to_owned());
        match &self.task {
            Task::Run(tallies) => {
                put("run");
                tallies.iter().for_each(|tally| put(tally.as_str()));
            }
            Task::Submit { seed } => {
                put("submit");
                put(&seed.to_string());
            }
            Task::Check(pasted) => {
                put("check");
                put(pasted);
            }
        }
        fields
    }

    pub fn from_fields(fields: &[String]) -> Option<Job> {
        let [language, source, task, rest @ ..] = fields else { return None };
        let task = match (task.as_str(), rest) {
            ("run", _) => Task::Run(rest.iter().flat_map(|tally| tally.parse()).collect()),
            ("submit", [seed]) => Task::Submit { seed: seed.parse().ok()? },
            ("check", [pasted]) => Task::Check(pasted.clone()),
            _ => return None,
        };
        Some(Job { language: Language::named(language)?, source: source.clone(), task })
    }
}

impl Outcome {
    pub fn to_fields(&self) -> Vec<String> {
        match self {
            Outcome::Verdict(verdict) => verdict_fields(verdict),
            Outcome::File(File { name, command, text }) => {
                ["file", name, command, text].map(str::to_owned).into()
            }
            Outcome::Refused(refusal) => {
                vec![refusal.cause.name().to_owned(), refusal.message.clone()]
            }
        }
    }

    pub fn from_fields(fields: Vec<String>) -> Outcome {
        let mut fields = Reader(fields.into_iter());
        let kind = fields.text();
        if let Some(status) = Status::ALL.into_iter().find(|status| status.name() == kind) {
            fields.verdict(status).into()
        } else if kind == "file" {
            Outcome::File(File { name: fields.text(), command: fields.text(), text: fields.text() })
        } else {
            let cause = Cause::ALL.into_iter().find(|cause| cause.name() == kind);
            cause.unwrap_or(Cause::CannotRun).refuse(fields.text())
        }
    }
}

fn verdict_fields(verdict: &Verdict) -> Vec<String> {
    fn text(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let case = |case: Option<&Case>| {
        let (tally, expected) = case.map(|case| (&case.tally, case.expected)).unzip();
        [text(tally), text(expected), text(case.and_then(|case| case.actual))]
    };
    let (name, nudge) = verdict.mistake.as_ref().map(|known| (&known.name, &known.nudge)).unzip();
    let (one, other) = verdict.pair.as_ref().map(|[one, other]| (one, other)).unzip();
    let mut fields = vec![verdict.status.name().to_owned(), verdict.message.clone()];
    for each in [verdict.failure.as_ref(), verdict.playable.as_ref(), one, other] {
        fields.extend(case(each));
    }
    fields.extend([name, nudge, verdict.pattern.as_ref(), verdict.note.as_ref()].map(text));
    fields.push(text(verdict.looks_like.map(Language::name)));
    fields.extend([text(verdict.seed), text(verdict.receipt), verdict.output.clone()]);
    for row in &verdict.rows {
        fields.extend(case(Some(&row.case)));
        fields.push(row.printed.clone());
    }
    fields
}

struct Reader(std::vec::IntoIter<String>);

impl Reader {
    fn text(&mut self) -> String {
        self.0.next().unwrap_or_default()
    }

    fn optional(&mut self) -> Option<String> {
        self.0.next().filter(|text| !text.is_empty())
    }

    fn case(&mut self) -> Option<Case> {
        let (tally, expected, actual) = (self.text(), self.text(), self.text());
        let (expected, actual) = (expected == "true", actual.parse().ok());
        Some(Case { tally: tally.parse().ok()?, expected, actual })
    }

    fn verdict(&mut self, status: Status) -> Verdict {
        let mut verdict = Verdict {
            status,
            message: self.text(),
            failure: self.case(),
            playable: self.case(),
            pair: self.case().zip(self.case()).map(Into::into),
            mistake: (self.optional().zip(self.optional()))
                .map(|(name, nudge)| Mistake { name, nudge }),
            pattern: self.optional(),
            note: self.optional(),
            looks_like: Language::named(&self.text()),
            seed: self.text().parse().ok(),
            receipt: self.text().parse().ok(),
            output: self.text(),
            rows: Vec::new(),
        };
        while let Some(case) = self.case() {
            verdict.rows.push(Row { case, printed: self.text() });
        }
        verdict
    }
}
