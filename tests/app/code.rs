//! Code: verdicts, drafts, and what follows Accepted.

use std::fs;
use std::path::Path;
use std::process::Command;

use fair_tally_app::{Action, Effect, Field};
use fair_tally_judge::{Case, Language, MAX_SOURCE, Mistake, Python, Status, System, Verdict};
use fair_tally_reading::link::View;

use crate::browser::{Browser, KEY, Storage};
use crate::person::Skill::Well;
use crate::person::{ALWAYS_TRUE, RIGHT_CODE};

#[test]
fn a_candidate_goes_from_a_wrong_answer_through_a_lost_game_to_accepted() {
    let mut page = Browser::at("#/code");
    assert!(page.editor().starts_with("def sum_game(num: str) -> bool:"));
    page.press("JavaScript");
    page.fill(Field::Editor, ALWAYS_TRUE);
    page.fill(Field::Tally, "1234");
    page.press("Run");
    page.expect("#ran", "1234 true true ✓ <i>1234");
    page.press("Submit");
    page.expect_status("Wrong answer");
    page.expect("#result", "Always true");
    assert!(!page.text("#result").contains("cases"), "the count is folded away");
    page.press("More about this result");
    page.expect("#result", "cases that it answered");
    page.press("Play another failing tally");
    page.finish_game(Well);
    page.expect_status("You lose");
    page.press("Code");
    page.submit(RIGHT_CODE);
    page.expect_status("Accepted");
    assert_eq!(page.figure("Submits"), "1 of 2");
    let events: Vec<_> = page.events().into_iter().filter(|event| event.0 == View::Code).collect();
    assert_eq!(events, [(View::Code, false, Some("00")), (View::Code, true, None)]);
    assert!(!page.effects.contains(&Effect::Prepare(Language::Python)));
}

#[test]
fn accepted_is_dated_leads_on_and_is_written_again_after_a_week() {
    let mut page = Browser::at("#/code?views=code");
    let mine = format!("// <mine>\n{RIGHT_CODE}");
    page.submit(&mine);
    page.reload();
    page.expect("#solved", "4 January 2027");
    page.press_each(&["Why it is correct*", "Our solution beside yours"]);
    page.expect("#solved", "4½");
    let beside = page.texts(".beside pre");
    assert_eq!(beside[0], format!("// <mine> {}", beside[1]));
    page.wait_days(2);
    page.expect("#next-step", "tomorrow");
    page.wait_days(1);
    assert_eq!(page.editor(), mine, "midnight doesn't take away an editor that is on screen");
    page.expect("#next-step", "again");
    page.reload();
    page.press("Write it again from memory");
    page.reload();
    assert!(page.editor() == Language::JavaScript.starter() && !page.offers("Our solution*"));
    page.press_each(&["Earlier drafts", "Restore"]);
    assert_eq!(page.editor(), mine);
}

#[test]
fn the_offer_to_write_it_again_never_replaces_a_verdict() {
    let mut page = Browser::at("#/code");
    page.submit(RIGHT_CODE);
    page.reload();
    page.wait_days(2);
    page.press_each(&["Run", "Solve"]);
    page.wait_days(1);
    page.press("Code");
    page.expect_status("Correct so far");
    page.reload();
    assert!(page.has("#rewrite"));
}

#[test]
fn a_verdict_is_marked_old_once_the_code_changes_and_outlasts_choosing_its_language() {
    let mut page = Browser::at("#/code");
    page.submit(ALWAYS_TRUE);
    page.press_each(&["JavaScript", "Solve", "Code"]);
    page.expect_status("Wrong answer");
    assert!(!page.has(".stale"));
    page.fill(Field::Editor, "// better");
    page.expect(".stale", "old");
    page.press("Rust");
    assert_eq!(page.status(), "");
}

#[test]
fn drafts_are_kept_for_each_language_and_an_idle_tab_never_overwrites_one() {
    let mut page = Browser::at("#/code");
    page.press("TypeScript");
    page.open("#/code");
    page.switch_to(0);
    page.fill(Field::Editor, "// mine");
    page.press("Java");
    page.fill(Field::Editor, "// other");
    page.switch_to(1);
    page.reload();
    assert_eq!(page.editor(), "// mine");
    page.close();
    page.reload();
    assert_eq!(page.editor(), "// other");
}

#[test]
fn reset_code_loses_nothing_even_after_a_keystroke_and_a_reload() {
    let mut page = Browser::at("#/code");
    page.fill(Field::Editor, "# mine");
    page.press("Reset code");
    assert_eq!(page.editor(), Language::Python.starter());
    page.press("Undo reset");
    assert_eq!(page.editor(), "# mine");
    page.press("Reset code");
    page.fill(Field::Editor, &(Language::Python.starter() + "x"));
    page.reload();
    page.press_each(&["Earlier drafts", "Restore"]);
    assert_eq!(page.editor(), "# mine");
}

#[test]
fn a_draft_held_while_storage_was_full_gives_way_to_newer_code() {
    let mut page = Browser::at("#/code");
    page.storage = Storage::Full;
    page.fill(Field::Editor, "# held");
    page.storage = Storage::Working;
    page.open("#/code");
    page.fill(Field::Editor, "# newer");
    page.switch_to(0);
    page.close();
    assert_eq!(page.editor(), "# newer");
    page.press("Earlier drafts");
    page.expect("#desk pre", "# held");
}

#[test]
fn an_import_keeps_the_files_older_draft_within_reach() {
    let mut page = Browser::at("#/code");
    page.fill(Field::Editor, "# in the file");
    let file = page.export();
    page.fill(Field::Editor, "# newer");
    page.import(&file);
    page.expect("#progress-panel", "Earlier drafts");
    assert_eq!(page.editor(), "# newer");
    page.press_each(&["Earlier drafts", "Restore"]);
    assert_eq!(page.editor(), "# in the file");
}

#[test]
fn code_that_is_too_long_stays_in_the_editor_and_leaves_the_draft() {
    let mut page = Browser::at("#/code");
    page.fill(Field::Editor, "# short");
    page.fill(Field::Editor, &"x".repeat(MAX_SOURCE + 1));
    page.expect("[role=alert]", "100,000");
    assert_eq!(page.editor().len(), MAX_SOURCE + 1);
    page.reload();
    assert_eq!(page.editor(), "# short");
}

#[test]
fn code_is_saved_before_it_runs_and_a_stopped_run_counts_for_nothing() {
    let mut page = Browser::at("#/code");
    page.judge_is_slow = true;
    page.submit("for (;;);");
    assert!(page.stored[KEY].contains("for (;;);") && !page.offers("Submit"));
    page.press("Stop");
    page.send(Action::Judged(Verdict::new(Status::Accepted, String::new()).into()));
    page.expect_status("Stopped");
    assert!(page.tab().job.is_none() && page.events().is_empty());
}

#[test]
fn pythons_download_starts_with_typing_and_is_retried_only_when_asked() {
    let mut page = Browser::at("#/code");
    let starts =
        |page: &Browser| page.effects.iter().filter(|it| matches!(it, Effect::Prepare(_))).count();
    page.expect("#python", "13.0 MB");
    assert_eq!(starts(&page), 0);
    page.fill(Field::Editor, "a");
    page.send(Action::Python(Python::Failed("No network.".into())));
    page.fill(Field::Editor, "ab");
    page.expect("[role=alert]", "No network.");
    assert_eq!(starts(&page), 1);
    page.press("Try again");
    page.send(Action::Python(Python::Loading { bytes: 1 }));
    assert!(starts(&page) == 2 && page.has("progress"));
}

#[test]
fn code_in_another_language_is_moved_there_and_the_old_draft_comes_back() {
    let mut page = Browser::at("#/code");
    let java = include_str!("../../src/judge/solutions/Solution.java");
    let rust = include_str!("../../src/judge/solutions/sum_game.rs");
    page.press("Rust");
    page.fill(Field::Editor, rust);
    page.fill(Field::Editor, java);
    page.press_each(&["Submit", "Move it to Java"]);
    assert_eq!(page.screen().editor, Some((Language::Java, java.to_owned())));
    page.press("Rust");
    assert_eq!(page.editor(), rust);
}

/// Compiles and runs a downloaded judge in Rust, and gives what it prints.
fn run(file: &str) -> String {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("downloaded");
    let source = program.with_extension("rs");
    fs::write(&source, file).unwrap();
    assert!(Command::new("rustc").arg(source).arg("-o").arg(&program).status().unwrap().success());
    String::from_utf8(Command::new(program).output().unwrap().stdout).unwrap()
}

#[test]
fn a_downloaded_judge_fires_nothing_until_its_result_is_pasted_which_counts_once() {
    let mut page = Browser::at("#/code");
    page.press("Rust");
    page.fill(Field::Editor, include_str!("../../src/judge/solutions/sum_game.rs"));
    page.press("Submit");
    assert!(page.copy("Copy the command").starts_with("rustc ") && !page.offers("Run"));
    let printed = run(&page.downloaded());
    page.fill(Field::ResultLine, &printed[..printed.rfind(']').unwrap() - 3]);
    page.expect("[role=alert]", "cut short");
    assert!(page.events().is_empty());
    let (command, source) = (page.text(".snippet code"), page.editor().to_owned());
    page.fill(Field::Editor, "// changed");
    page.fill(Field::ResultLine, &printed);
    page.expect("[role=alert]", "other code");
    page.fill(Field::Editor, &source);
    page.reload();
    assert_eq!(page.text(".snippet code"), command);
    page.fill(Field::ResultLine, &printed);
    assert!(page.text("#desk").matches("Accepted").count() == 1 && !page.has("#by-file"));
    page.reload();
    assert!(page.text("#solved").contains("Accepted in Rust") && !page.has("#result-line"));
    page.press("Submit");
    page.fill(Field::ResultLine, &printed);
    page.expect_status("Accepted");
    assert_eq!(page.events(), [(View::Code, true, None)]);
    assert_eq!(page.figure("Submits"), "1 of 1");
}

#[test]
fn a_mistake_whose_name_tells_the_rule_is_only_nudged_until_the_rule_is_out() {
    let mut page = Browser::at("#/code");
    page.judge_is_slow = true;
    page.submit("x");
    let mistake = Mistake {
        name: "Any multiple of nine".into(),
        nudge: "Not every gap.".into(),
        is_a_spoiler: true,
    };
    let wrong = Verdict::new(Status::WrongAnswer, String::new());
    let failure = Case { tally: "99??".parse().unwrap(), expected: true, actual: Some(false) };
    let verdict = Verdict { mistake: Some(mistake), failure: Some(failure), ..wrong };
    page.send(Action::Judged(verdict.into()));
    page.expect("#result", "Not every gap.");
    assert!(!page.text("#result").contains("nine"));
    page.press_each(&["Solve", "The idea*", "Code"]);
    page.expect("#result", "Not every gap. (Any multiple of nine)");
}

#[test]
fn undo_reset_works_on_an_empty_editor_and_after_another_tab_has_restored_the_draft() {
    let mut page = Browser::at("#/code");
    page.fill(Field::Editor, "");
    page.press_each(&["Reset code", "Undo reset"]);
    assert_eq!(page.editor(), "");
    page.fill(Field::Editor, "# mine");
    page.press("Reset code");
    page.open("#/code");
    page.press_each(&["Earlier drafts", "Restore"]);
    page.switch_to(0);
    page.press("Undo reset");
    assert!(page.editor() == "# mine" && page.offers("Reset code"));
}

#[test]
fn moving_code_to_its_language_brings_back_nothing_that_was_reset() {
    let mut page = Browser::at("#/code");
    page.press("Rust");
    page.fill(Field::Editor, include_str!("../../src/judge/solutions/sum_game.rs"));
    page.press("Reset code");
    page.fill(Field::Editor, include_str!("../../src/judge/solutions/Solution.java"));
    page.press_each(&["Submit", "Move it to Java", "Rust"]);
    assert_eq!(page.editor(), Language::Rust.starter());
}

#[test]
fn on_windows_the_command_suits_powershell_and_cmd_and_names_the_compiler() {
    let mut page = Browser::new(1);
    page.environment.system = System::Windows;
    page.open("#/code");
    page.press_each(&["C++", "Submit"]);
    page.expect("#by-file", "MinGW");
    page.expect("#by-file", "fix your code on this page");
    let command = page.copy("Copy the command");
    assert!(
        !command.contains("&&") && command.lines().nth(1).unwrap().starts_with(".\\fair_tally_")
    );
}

#[test]
fn enter_in_the_box_runs_and_solutions_open_on_the_chosen_language() {
    let mut page = Browser::at("#/code");
    page.press("JavaScript");
    page.enter(Field::Tally, "1234");
    page.expect("#ran", "1234");
    page.press_each(&["Rust", "Solve", "Solutions"]);
    page.expect("#lesson pre", "pub fn sum_game");
}

#[test]
fn with_guess_first_on_a_run_shows_only_the_tallies_that_were_guessed() {
    let mut page = Browser::at("#/solve");
    page.press("Guess first");
    page.enter(Field::Tally, "5023");
    page.press("Second clerk");
    page.enter(Field::Tally, "25??");
    page.fill(Field::Tally, "1234");
    page.press_each(&["Code", "JavaScript"]);
    page.fill(Field::Editor, ALWAYS_TRUE);
    page.press("Run");
    let shown = page.texts("#ran td code");
    assert!(shown.contains(&"5023".to_owned()), "{shown:?}");
    for unguessed in ["25??", "1234", "??", "31??", "47?3?8", "6?24"] {
        assert!(!shown.contains(&unguessed.to_owned()), "{shown:?}");
    }
    // The replacements include wins for each clerk, so a constant answer fails them.
    page.expect("#ran", "true true ✓");
    assert!(page.text("#ran").matches('✗').count() > 1);
    page.expect("#result", "Guess first is on");
}
