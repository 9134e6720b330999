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
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::mpsc::{channel, RecvTimeoutError};
    use std::time::{Duration, Instant};

    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    /// Starts what the second process tells the first, among whatever else goes to its stderr.
    const MARK: char = '\u{1}';
    static SHOWN: AtomicBool = AtomicBool::new(true);

    struct Run<'a> {
        /// A ticket and four settings.
        head: &'a [&'a str],
        /// For each case: its tally, its answer, its place in the line.
        cases: Vec<&'a [&'a str]>,
        /// For each finished case: whether it was wrong, and its microseconds.
        answers: Vec<(bool, u64)>,
    }

    pub fn is_shown() -> bool {
        SHOWN.load(Ordering::Relaxed)
    }

    fn number(word: &str) -> usize {
        word.parse().expect("a number")
    }

    fn tell(news: String) {
        let _ = std::io::stderr().write_all(format!("{}{}\n", MARK, news).as_bytes());
    }

    pub fn main() {
        let text = super::FAIR_TALLY_PIECES.concat();
        let words: Vec<&str> = text.split(' ').collect();
        let (head, cases) = words.split_at(5);
        let mut run = Run { head, cases: cases.chunks(3).collect(), answers: Vec::new() };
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
                SHOWN.store(index < number(self.head[3]), Ordering::Relaxed);
                let start = Instant::now();
                let value = super::fair_tally_solve(case[0].to_string());
                let micros = start.elapsed().as_micros();
                let _ = std::io::stdout().flush();
                tell(format!("{} {} ", value, micros));
            }
        }

        /// Gives the ending, the line to blame and the cause in words.
        fn watch(&mut self) -> (&'static str, usize, String) {
            let mut command = Command::new(std::env::current_exe().expect("this program's path"));
            command.arg("--try-cases").stdin(Stdio::null()).stderr(Stdio::piped());
            let mut child = command.spawn().expect("a second process");
            let stderr = BufReader::new(child.stderr.take().expect("a pipe"));
            let (sender, lines) = channel();
            std::thread::spawn(move || stderr.lines().flatten().try_for_each(|it| sender.send(it)));
            let limit = |word| Duration::from_millis(number(word) as u64);
            let (case_limit, total_limit) = (limit(self.head[1]), limit(self.head[2]));
            let (start, mut answered) = (Instant::now(), Instant::now());
            let (ending, line, cause) = loop {
                if self.answers.len() == self.cases.len() {
                    break ("done", 0, String::new());
                } else if answered.elapsed() > case_limit {
                    break ("stuck", 0, "out of time".into());
                } else if start.elapsed() > total_limit {
                    break ("slow", 0, "out of time".into());
                }
                let text = match lines.recv_timeout(Duration::from_millis(20)) {
                    Ok(text) => text,
                    Err(RecvTimeoutError::Timeout) => continue,
                    Err(_) => break ("error", 0, "the program was ended".into()),
                };
                let news = text.rsplit_once(MARK).map_or("", |parts| parts.1);
                match news.splitn(3, ' ').collect::<Vec<_>>()[..] {
                    ["panic", line, words] => break ("error", number(line), words.into()),
                    [value, micros, _] if value == "0" || value == "1" => {
                        let is_wrong = value != self.cases[self.answers.len()][1];
                        self.answers.push((is_wrong, number(micros) as u64));
                        answered = Instant::now();
                    }
                    [value, _, _] => {
                        break ("returned", 0, format!("it returned {}, not a boolean", value));
                    }
                    _ if text.contains("overflowed its stack") => {
                        break ("stack", 0, "out of stack".into());
                    }
                    _ if text.starts_with("memory allocation of") => {
                        break ("memory", 0, "out of memory".into());
                    }
                    _ if self.answers.len() < number(self.head[3]) => ::std::eprintln!("{}", text),
                    _ => {}
                }
            };
            let _ = child.kill();
            let _ = child.wait();
            (ending, line, cause)
        }

        fn finish(&self, ending: &str, line: usize, cause: &str) {
            let done = self.answers.len();
            let verdict = if let Some(first) = self.answers.iter().position(|answer| answer.0) {
                let (tally, expected) = (self.cases[first][0], self.cases[first][1] == "1");
                format!("Wrong answer on {}\nExpected {}, but got {}.", tally, expected, !expected)
            } else if let Some(case) = self.cases.get(done) {
                let title = if cause == "out of time" { "Too slow" } else { "Runtime error" };
                format!("{} on {}\nAfter {} right answers: {}", title, case[0], done, cause)
            } else {
                format!("Accepted: right on all {} cases.", done)
            };
            let result = self.result_line(ending, line);
            ::std::println!("\n{}\n\nPaste this result into Fair Tally:\n{}", verdict, result);
            std::process::exit(if verdict.starts_with("Accepted") { 0 } else { 1 })
        }

        fn result_line(&self, ending: &str, line: usize) -> String {
            let (count, done) = (self.cases.len(), self.answers.len());
            let ms = self.answers.iter().map(|answer| answer.1).sum::<u64>() / 1000;
            let mut body = format!("{}.{}.{}.{}.{}.", self.head[0], ending, line, done, ms);
            for answer in self.answers.iter().skip(count - number(self.head[4])) {
                body.push(
                    DIGITS[((3.0 * (1.0 + answer.1 as f64).log2()) as usize).min(63)] as char,
                );
            }
            let mut wrong = vec![false; count];
            for (case, answer) in self.cases.iter().zip(&self.answers) {
                wrong[number(case[2])] = answer.0;
            }
            let (mut bits, mut run) = (String::new(), 1);
            for place in 0..=count {
                if place == count || wrong[place] != (place > 0 && wrong[place - 1]) {
                    let binary = format!("{:b}", run);
                    bits += &("0".repeat(binary.len() - 1) + &binary);
                    run = 0;
                }
                run += 1;
            }
            body.push('.');
            for six in (bits + "00000").as_bytes().chunks_exact(6) {
                let digit = six.iter().fold(0, |digit, bit| 2 * digit + (bit - b'0') as usize);
                body.push(DIGITS[digit] as char);
            }
            let sum = body.bytes().fold(0, |sum, next| (sum * 31 + next as u32) % 1_000_003);
            format!("fair-tally[{}.{}]", body, sum)
        }
    }
}
