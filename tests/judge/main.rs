//! The judge, with no browser: scripted workers, and the real compilers for downloaded files.

mod cases;
mod files;
mod languages;
mod mistakes;
mod pasted;
mod patterns;
mod result_line;
mod verdicts;

use fair_tally_judge::*;

const SUBMIT: Task = Task::Submit { seed: 1 };

fn job(language: Language, source: &str, task: Task) -> Job {
    Job { language, source: source.to_owned(), task }
}

/// Judges `job`, and checks that the job and its outcome survive the encoding between the two
/// wasms.
fn outcome(job: Job, worker: impl FnMut(&WorkerRequest) -> Vec<String>) -> Outcome {
    assert_eq!(postcard::from_bytes::<Job>(&postcard::to_allocvec(&job).unwrap()).unwrap(), job);
    let outcome = outcome_of(job, worker);
    assert_eq!(
        postcard::from_bytes::<Outcome>(&postcard::to_allocvec(&outcome).unwrap()).unwrap(),
        outcome
    );
    outcome
}

fn verdict_in(outcome: Outcome) -> Verdict {
    match outcome {
        Outcome::Verdict(verdict) => *verdict,
        Outcome::File(file) => panic!("no verdict, but {}", file.name),
        Outcome::Refused(refusal) => panic!("no verdict, but {refusal:?}"),
    }
}

/// Returns the verdict when the worker sends exactly these replies.
fn heard(job: Job, replies: &[&str]) -> Verdict {
    verdict_in(outcome(job, |_| replies.iter().map(|&reply| reply.to_owned()).collect()))
}

/// Returns the reply that holds `solve`'s answers to the first `finishes` cases.
fn answers(trial: &WorkerRequest, finishes: usize, mut solve: impl FnMut(&str) -> bool) -> String {
    let bits = trial.cases.lines().take(finishes).map(|tally| if solve(tally) { '1' } else { '0' });
    format!("answers 0 {}", bits.collect::<String>())
}

/// Builds a solution from a function of the balance, and of the right marks minus the left marks.
fn by_position(solve: impl Fn(i64, i64) -> bool) -> impl Fn(&str) -> bool {
    move |tally| {
        let position = fair_tally::Position::of(&tally.parse().unwrap());
        solve(position.balance, position.marks.right as i64 - position.marks.left as i64)
    }
}

fn judged(solve: impl Fn(i64, i64) -> bool, finishes: usize, ending: &str) -> Verdict {
    let solve = by_position(solve);
    let worker = |trial: &WorkerRequest| vec![answers(trial, finishes, &solve), ending.to_owned()];
    verdict_in(outcome(job(Language::Python, "", SUBMIT), worker))
}

fn finished(solve: impl Fn(i64, i64) -> bool) -> Verdict {
    judged(solve, usize::MAX, "done 5 ")
}

fn right(balance: i64, spare: i64) -> bool {
    2 * balance != 9 * spare
}

fn assert_no_spoiler(words: &str) {
    let words = words.replace("boolean", "");
    for spoiler in ["4.5", "4½", "lean", "9/2", "*", "×", "=", "nine"] {
        assert!(!words.contains(spoiler), "{spoiler} in: {words}");
    }
}
