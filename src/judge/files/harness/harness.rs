// Fair Tally's judge. Your code is above. A second process tries the cases, as Rust can't catch a
// stack overflow, and this one keeps time.
fn main() {
    fair_tally_harness::main()
}

// These take the place of the usual ones, so that printing costs no time once it isn't shown.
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

    /// Starts what the second process tells the first, among whatever else goes to its stderr.
    const PREFIX: char = '\u{1}';
    const MAX_TALLY: usize = 60;
    const MAX_CAUSE: usize = 300;
    const MAX_PRINTED: usize = 2000;
    static SHOWN: AtomicBool = AtomicBool::new(true);

    struct Case<'a> {
        tally: &'a str,
        expected: bool,
        /// Where it comes in the result line.
        place: usize,
    }

    struct Run<'a> {
        /// The start of the result line.
        header: &'a str,
        case_limit: Duration,
        total_limit: Duration,
        printed_cases: usize,
        cases: Vec<Case<'a>>,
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
            Some((end, _)) => format!("{}... ({} characters)", &text[..end], text.chars().count()),
            None => text.to_string(),
        }
    }

    fn tell(news: String) {
        let _ = std::io::stderr().write_all(format!("{}{}\n", PREFIX, news).as_bytes());
    }

    pub fn main() {
        let text = super::FAIR_TALLY_PIECES.concat();
        let words: Vec<&str> = text.split(' ').collect();
        let cases = words[4..].chunks(3).map(|case| Case {
            tally: case[0],
            expected: case[1] == "1",
            place: number(case[2]),
        });
        let mut run = Run {
            header: words[0],
            case_limit: Duration::from_millis(number(words[1]) as u64),
            total_limit: Duration::from_millis(number(words[2]) as u64),
            printed_cases: number(words[3]),
            cases: cases.collect(),
            started: Instant::now(),
            wrong: Vec::new(),
        };
        if std::env::args().any(|argument| argument == "--try-cases") {
            return run.try_cases();
        }
        let (ending, line, cause) = run.watch();
        run.finish(ending, line, &cause)
    }

    impl<'a> Run<'a> {
        fn try_cases(&self) {
            std::panic::set_hook(Box::new(|panic| {
                let place = panic.location().filter(|place| place.file() == file!());
                let words = panic.to_string().replace('\n', " ");
                tell(format!("panic {} {}", place.map_or(0, |place| place.line()), words));
            }));
            for (index, case) in self.cases.iter().enumerate() {
                SHOWN.store(index < self.printed_cases, Ordering::Relaxed);
                let value = super::fair_tally_solve(case.tally.to_string());
                let _ = std::io::stdout().flush();
                tell(format!("returned {}", value));
            }
        }

        /// Gives the ending, the line to blame and the cause in words.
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
                    break ("stuck", 0, "out of time".into());
                } else if self.started.elapsed() > self.total_limit {
                    break ("slow", 0, "out of time".into());
                }
                let text = match lines.recv_timeout(Duration::from_millis(20)) {
                    Ok(text) => text,
                    Err(RecvTimeoutError::Timeout) => continue,
                    Err(_) => {
                        let status = child.wait().expect("an exit status");
                        break ("error", 0, format!("the program was ended, with {}", status));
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
                        break ("stack", 0, "out of stack".into());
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
            let mut verdict = String::new();
            if let Some(first) = self.wrong.iter().position(|&is_wrong| is_wrong) {
                let Case { tally, expected, .. } = self.cases[first];
                verdict += &format!("\nWrong answer on {}", cut(tally, MAX_TALLY));
                verdict += &format!("\nExpected {}, but got {}.", expected, !expected);
            }
            if let Some(case) = self.cases.get(done) {
                let title = if cause == "out of time" { "Too slow" } else { "Runtime error" };
                verdict += &format!("\n{} on {}", title, cut(case.tally, MAX_TALLY));
                verdict += &format!("\nAfter {} answers: {}", done, cut(cause, MAX_CAUSE));
            } else if verdict.is_empty() {
                verdict = format!("\nAccepted: right on all {} cases.", done);
            }
            let result = self.result_line(ending, line);
            ::std::println!("{}\n\nPaste this result into Fair Tally:\n{}", verdict, result);
            let is_accepted = done == self.cases.len() && !self.wrong.contains(&true);
            std::process::exit(if is_accepted { 0 } else { 1 })
        }

        fn result_line(&self, ending: &str, line: usize) -> String {
            let (done, ms) = (self.wrong.len(), self.started.elapsed().as_millis());
            let mut body = format!("{}.{}.{}.{}.{}.", self.header, ending, line, done, ms);
            let mut wrong_by_place = vec![false; self.cases.len()];
            for (case, &is_wrong) in self.cases.iter().zip(&self.wrong) {
                wrong_by_place[case.place] = is_wrong;
            }
            // The lengths of the runs of right and of wrong answers, in turn.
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
