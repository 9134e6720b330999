// This is Fair Tally's test harness. Your code is above it. A child process runs the test cases,
// and the parent process enforces the time limits and prints the result. A stack overflow kills a
// Rust process, and this way the parent survives to report it.
fn main() {
    fair_tally_harness::main()
}

// What your code prints is shown only for the first few cases. These macros replace the standard
// ones, so that printing takes no time in the remaining cases.
#[macro_export]
macro_rules! print {
    ($($all:tt)*) => { if $crate::fair_tally_harness::is_shown() { ::std::print!($($all)*) } };
}
#[macro_export]
macro_rules! println {
    ($($all:tt)*) => { if $crate::fair_tally_harness::is_shown() { ::std::println!($($all)*) } };
}
#[macro_export]
macro_rules! eprintln {
    ($($all:tt)*) => { if $crate::fair_tally_harness::is_shown() { ::std::eprintln!($($all)*) } };
}

mod fair_tally_harness {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::process::{Command, Stdio};
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::mpsc::{channel, RecvTimeoutError};
    use std::time::{Duration, Instant};

    /// The child process reports to the parent on stderr, where your code may print too. Each
    /// report starts with this character, so that the parent can tell reports from your output.
    const PREFIX: char = '\u{1}';
    const MAX_CAUSE: usize = 300;
    const MAX_PRINTED: usize = 2000;
    static SHOWN: AtomicBool = AtomicBool::new(true);

    struct TestCase<'a> {
        tally: &'a str,
        expected: bool,
        /// The result line lists correct and wrong answers in a different order from the one in
        /// which the cases run. This is the case's index in that list.
        place: usize,
    }

    struct Harness<'a> {
        /// The start of the result line that this program prints. It identifies your code and the
        /// test cases.
        header: &'a str,
        case_limit: Duration,
        total_limit: Duration,
        printed_cases: usize,
        cases: Vec<TestCase<'a>>,
        started: Instant,
        /// For each finished case, whether its answer was wrong.
        wrong: Vec<bool>,
    }

    pub fn is_shown() -> bool {
        SHOWN.load(Ordering::Relaxed)
    }

    fn number(word: &str) -> usize {
        word.parse().expect("a number")
    }

    fn cut(text: &str, most: usize) -> String {
        match text.char_indices().nth(most) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text.to_string(),
        }
    }

    fn tell(news: String) {
        let _ = std::io::stderr().write_all(format!("{}{}\n", PREFIX, news).as_bytes());
    }

    pub fn main() {
        let text = super::FAIR_TALLY_PIECES.concat();
        let words: Vec<&str> = text.split(' ').collect();
        let cases = words[4..].chunks(3).map(|case| TestCase {
            tally: case[0],
            expected: case[1] == "1",
            place: number(case[2]),
        });
        let mut harness = Harness {
            header: words[0],
            case_limit: Duration::from_millis(number(words[1]) as u64),
            total_limit: Duration::from_millis(number(words[2]) as u64),
            printed_cases: number(words[3]),
            cases: cases.collect(),
            started: Instant::now(),
            wrong: Vec::new(),
        };
        if std::env::args().any(|argument| argument == "--try-cases") {
            return harness.try_cases();
        }
        let (ending, line, cause) = harness.watch();
        harness.finish(ending, line, &cause)
    }

    impl<'a> Harness<'a> {
        fn try_cases(&self) {
            std::panic::set_hook(Box::new(|panic| {
                let place = panic.location().filter(|place| place.file() == file!());
                let formatted = panic.payload().downcast_ref::<String>().map(String::as_str);
                let words = formatted.or(panic.payload().downcast_ref::<&str>().copied());
                let words = words.unwrap_or("it panicked").replace('\n', " ");
                tell(format!("panic {} {}", place.map_or(0, |place| place.line()), words));
            }));
            for (index, case) in self.cases.iter().enumerate() {
                SHOWN.store(index < self.printed_cases, Ordering::Relaxed);
                let value = super::fair_tally_solve(case.tally.to_string());
                let _ = std::io::stdout().flush();
                tell(format!("returned {}", value));
            }
        }

        /// Runs the child process. Returns how the run ended, and the line and cause of any crash.
        fn watch(&mut self) -> (&'static str, usize, String) {
            let mut command = Command::new(std::env::current_exe().expect("this program's path"));
            command.arg("--try-cases").stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
            let mut child = command.spawn().expect("a second process");
            let stderr = BufReader::new(child.stderr.take().expect("a pipe"));
            let mut stdout = child.stdout.take().expect("a pipe");
            let prints = std::thread::spawn(move || {
                let _ = std::io::copy(&mut stdout.by_ref().take(MAX_PRINTED as u64), &mut std::io::stdout());
                let _ = std::io::copy(&mut stdout, &mut std::io::sink());
            });
            let mut room = MAX_PRINTED;
            let (sender, lines) = channel();
            std::thread::spawn(move || stderr.lines().flatten().try_for_each(|it| sender.send(it)));
            let mut answered = Instant::now();
            let (ending, line, cause) = loop {
                if self.wrong.len() == self.cases.len() {
                    break ("done", 0, String::new());
                } else if answered.elapsed() > self.case_limit {
                    break ("stuck", 0, String::new());
                } else if self.started.elapsed() > self.total_limit {
                    break ("slow", 0, String::new());
                }
                let text = match lines.recv_timeout(Duration::from_millis(20)) {
                    Ok(text) => text,
                    Err(RecvTimeoutError::Timeout) => continue,
                    Err(_) => {
                        let status = child.wait().expect("an exit status");
                        break ("error", 0, format!("it exited before it returned an answer ({})", status));
                    }
                };
                let news = text.rsplit_once(PREFIX).map_or("", |parts| parts.1);
                match news.splitn(3, ' ').collect::<Vec<_>>()[..] {
                    ["panic", line, words] => break ("error", number(line), words.into()),
                    ["returned", value] if value == "0" || value == "1" => {
                        let expected = self.cases[self.wrong.len()].expected;
                        self.wrong.push((value == "1") != expected);
                        answered = Instant::now();
                    }
                    ["returned", value] => {
                        break ("returned", 0, format!("it returned {}, not a boolean", value));
                    }
                    _ if text.contains("overflowed its stack") => {
                        break ("stack", 0, "stack overflow".into());
                    }
                    _ if text.starts_with("memory allocation of") => {
                        break ("memory", 0, "out of memory".into());
                    }
                    _ if self.wrong.len() < self.printed_cases && room > 0 => {
                        ::std::eprintln!("{}", cut(&text, room));
                        room = room.saturating_sub(text.len() + 1);
                    }
                    _ => {}
                }
            };
            let _ = child.kill();
            let _ = child.wait();
            let _ = prints.join();
            (ending, line, cause)
        }

        fn finish(&self, ending: &str, line: usize, cause: &str) {
            let done = self.wrong.len();
            let has_wrong_answer = self.wrong.contains(&true);
            let is_accepted = done == self.cases.len() && !has_wrong_answer;
            let mut summary = String::new();
            if is_accepted {
                summary += "Accepted.";
            } else if has_wrong_answer {
                summary += "Wrong answer. ";
            }
            if ending == "stuck" || ending == "slow" {
                summary += "Too slow.";
            } else if ending != "done" {
                summary += &format!("Runtime error: {}", cut(cause, MAX_CAUSE));
            }
            let result = self.result_line(ending, line);
            ::std::println!("\n{}\nPaste all of this output into Fair Tally:\n{}", summary.trim(), result);
            std::process::exit(if is_accepted { 0 } else { 1 })
        }

        fn result_line(&self, ending: &str, line: usize) -> String {
            let (done, ms) = (self.wrong.len(), self.started.elapsed().as_millis());
            let mut body = format!("{}.{}.{}.{}.{}.", self.header, ending, line, done, ms);
            let mut wrong_by_place = vec![false; self.cases.len()];
            for (case, &is_wrong) in self.cases.iter().zip(&self.wrong) {
                wrong_by_place[case.place] = is_wrong;
            }
            // Run-length encode the flags. "7,2,5" means 7 correct answers, 2 wrong, then 5
            // correct.
            let (mut is_wrong_run, mut run) = (false, 0);
            for is_wrong in wrong_by_place {
                if is_wrong != is_wrong_run {
                    body += &format!("{},", run);
                    is_wrong_run = is_wrong;
                    run = 0;
                }
                run += 1;
            }
            body += &run.to_string();
            let sum = body.bytes().fold(0, |sum, next| (sum * 31 + next as u32) % 1_000_003);
            format!("fair-tally[{}.{}]", body, sum)
        }
    }
}
