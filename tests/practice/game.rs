//! Games, the computer's play, and what is said about them, against minimax.

use std::collections::HashSet;

use fair_tally::{Clerk, Half, Move, Position, Tally};
use fair_tally_practice::explain::{self, Rule, Topic, Walkthrough};
use fair_tally_practice::game::{Difficulty, Game, Placed, Seat, best_moves, taught_move};
use fair_tally_practice::rng::Rng;
use fair_tally_practice::rules::GameRules;
use fair_tally_practice::worth::Worth;
use fair_tally_practice::{deal, path};
use fair_tally_tests::{after, oracle, position_of, positions, spoiler, winning_moves};
use proptest::prelude::*;

const FIRST: Seat = Seat::As(Clerk::First);
const SECOND: Seat = Seat::As(Clerk::Second);

fn game(tally: &str, seat: Seat, moves: &[(usize, u8)]) -> Game {
    let mut game = Game::new(tally.parse().unwrap(), seat);
    assert!(moves.iter().all(|&(index, digit)| game.play(Placed { index, digit })));
    game
}

fn play_at_random(game: &mut Game, rng: &mut Rng) {
    let marks: Vec<usize> = Half::BOTH.iter().flat_map(|&half| game.open_marks(half)).collect();
    assert!(game.play(Placed { index: rng.pick(&marks), digit: rng.between(0, 9) as u8 }));
}

#[test]
fn the_computer_keeps_a_win_and_otherwise_leaves_the_fewest_replies() {
    for position in positions(6).filter(|position| position.marks_left() > 0) {
        for clerk in Clerk::BOTH {
            let (winning, chosen) =
                (winning_moves(position, clerk), best_moves(GameRules::STANDARD, position, clerk));
            if winning.is_empty() {
                let replies =
                    |&play: &Move| winning_moves(after(position, play), clerk.other()).len();
                let fewest = position.moves().map(|play| replies(&play)).min().unwrap();
                assert_eq!(
                    chosen,
                    position.moves().filter(|m| replies(m) == fewest).collect::<Vec<_>>()
                );
            } else {
                assert_eq!(chosen, winning);
                assert!(
                    winning.contains(&taught_move(GameRules::STANDARD, position, clerk)),
                    "{position:?} {clerk:?}"
                );
            }
        }
    }
}

#[test]
fn the_computer_wins_every_won_game_and_varies() {
    let (mut rng, mut openings) = (Rng::new(1), HashSet::new());
    for position in positions(8) {
        let winner = oracle(position, Clerk::First);
        let mut game = Game::new(deal::tally_with(position, 4, &mut rng), Seat::As(winner.other()));
        assert!(game.is_lost_from_the_start());
        game.reply(&mut rng);
        while game.winner().is_none() {
            play_at_random(&mut game, &mut rng);
            game.reply(&mut rng);
        }
        assert_eq!(game.winner(), Some(winner));
        assert_eq!(position_of(&game.text()).balance == 0, winner == Clerk::Second);
    }
    for _ in 0..400 {
        let mut game = game("??0?", SECOND, &[]);
        game.reply(&mut rng);
        openings.insert(game.text());
    }
    assert_eq!(openings.len(), 30);
}

#[test]
fn a_dealt_game_is_winnable_and_its_level_sets_marks_and_lean() {
    let mut rng = Rng::new(2);
    for (level, marks, leans) in
        [(Difficulty::Easy, 2, 5..=7), (Difficulty::Medium, 4, 2..=3), (Difficulty::Hard, 6, 1..=1)]
    {
        let mut seen = HashSet::new();
        for clerk in Clerk::BOTH.repeat(100) {
            let tally = level.deal(clerk, &mut rng);
            let position = Position::of(&tally);
            assert_eq!((oracle(position, Clerk::First), position.marks_left()), (clerk, marks));
            assert!(clerk == Clerk::Second || leans.contains(&(position.lean().doubled.abs() / 2)));
            assert!(tally.as_str().len() as u64 >= 4 + marks);
            assert!(!Game::new(tally, Seat::As(clerk)).is_lost_from_the_start());
            seen.insert((position.marks.left, position.lean().doubled.signum()));
        }
        assert_eq!(seen.len(), 9);
    }
}

#[test]
fn undo_stops_where_a_person_chooses() {
    let moves = [(0, 1), (1, 2), (2, 3), (3, 4)];
    let stops = |seat| {
        let (mut game, mut stops) = (game("????", seat, &moves), vec![4]);
        while let Some(played) = game.undo_point() {
            game.go_to(played);
            stops.push(played);
        }
        stops
    };
    assert_eq!(stops(FIRST), [4, 2, 0]);
    assert_eq!(stops(SECOND), [4, 3, 1]);
    assert_eq!(stops(Seat::Both), [4, 3, 2, 1, 0]);
}

#[test]
fn an_illegal_move_changes_nothing_and_a_new_one_replaces_what_was_undone() {
    let mut game = game("1???", Seat::Both, &[(1, 5), (2, 5)]);
    let before = game.clone();
    for (index, digit) in [(0, 1), (1, 1), (3, 10), (4, 0)] {
        assert!(!game.play(Placed { index, digit }));
    }
    assert_eq!(game, before);
    game.go_to(0);
    game.play(Placed { index: 3, digit: 0 });
    game.go_to(usize::MAX);
    assert_eq!(game.text(), "1??0");
}

#[test]
fn playing_out_keeps_the_winner_and_is_one_step() {
    for position in positions(8).filter(|position| position.marks_left() > 0) {
        let mut game = Game::new(deal::tally_with(position, 4, &mut Rng::new(3)), Seat::Both);
        game.play_out();
        assert_eq!((game.winner(), game.blunder()), (Some(oracle(position, Clerk::First)), None));
    }
    let mut game = game(&"?".repeat(100_000), FIRST, &[(0, 3), (1, 6)]);
    game.play_out();
    assert_eq!((game.winner(), game.undo_point()), (Some(Clerk::Second), Some(2)));
    assert!(game.was_played_out() && game.to_saved().len() < 100_050);
    game.go_to(2);
    assert!(!game.was_played_out());
}

/// A saved game leaves these moves out, so they must be the same in every release.
#[test]
fn a_played_out_game_reopens_as_it_was() {
    let game = Game::from_saved("?????90??????9?0 both 12 1").unwrap();
    assert_eq!(game.text(), "3654790227639900");
}

#[test]
fn the_review_names_the_last_move_that_changed_the_winner() {
    let mut rng = Rng::new(4);
    for _ in 0..500 {
        let mut game = Game::new(deal::surprise(&mut rng), Seat::Both);
        let mut expected = None;
        while game.winner().is_none() {
            let (before, number) = (game.position(), game.moves().len());
            play_at_random(&mut game, &mut rng);
            if oracle(before, GameRules::STANDARD.mover(number))
                != oracle(game.position(), game.to_move())
            {
                expected = Some((number, before));
            }
        }
        assert_eq!(game.blunder().map(|blunder| (blunder.number, blunder.before.into())), expected);
    }
}

#[test]
fn reasons_match_the_outcome_and_keep_a_secret_rule() {
    for (position, rule) in positions(6).flat_map(|p| [(p, Rule::Secret), (p, Rule::Known)]) {
        let tally = deal::tally_with(position, 3, &mut Rng::new(5));
        let (reason, winner) = (
            explain::why_winner(GameRules::STANDARD, &tally, rule),
            oracle(position, Clerk::First),
        );
        assert!(reason.ends_with(&format!("the {} clerk wins.", winner.name())), "{reason}");
        if position.marks_left() > 0 {
            let for_second =
                ["totals are equal", "winning reply"].iter().any(|w| reason.contains(w));
            assert_eq!(for_second, winner == Clerk::Second, "{tally}: {reason}");
        }
        let mut said = reason;
        for (clerk, play) in Clerk::BOTH.iter().flat_map(|&c| position.moves().map(move |m| (c, m)))
        {
            let reason = explain::why_move(GameRules::STANDARD, tally.counts(), clerk, play, rule);
            let signs = [
                "makes the sums equal",
                "totals equal",
                "gap of only",
                "can reply",
                "winning reply",
            ];
            assert_eq!(
                signs.iter().any(|sign| reason.contains(sign)),
                oracle(after(position, play), clerk.other()) == Clerk::Second,
                "{tally} {play:?}: {reason}"
            );
            said += &reason;
        }
        assert!(rule == Rule::Known || spoiler(&said).is_none(), "{said}");
    }
}

#[test]
fn every_move_that_a_reason_names_wins() {
    let named = |reason: &str, lead: &str, position: Position| {
        let (_, rest) = reason.split_once(lead)?;
        Some(position.moves().find(|&play| rest.starts_with(&explain::move_words(play))).unwrap())
    };
    let mut checked = HashSet::new();
    for position in positions(6) {
        let counts = deal::tally_with(position, 3, &mut Rng::new(5)).counts();
        for (clerk, play) in Clerk::BOTH.iter().flat_map(|&c| position.moves().map(move |m| (c, m)))
        {
            let reason = explain::why_move(GameRules::STANDARD, counts, clerk, play, Rule::Secret);
            for lead in ["can write ", "can reply with "] {
                if let Some(reply) = named(&reason, lead, after(position, play)) {
                    assert!(winning_moves(after(position, play), clerk.other()).contains(&reply));
                    checked.insert(lead);
                }
            }
        }
    }
    assert_eq!(checked.len(), 2);
}

#[test]
fn reasons_give_the_figures() {
    let tally = |text: &str| text.parse::<Tally>().unwrap();
    for (text, rule, says) in [
        ("022058??", Rule::Known, "different: 4 and 22"),
        ("31??", Rule::Known, "different: 4 and 9"),
        ("47?3?8", Rule::Known, "equal: both are 15½"),
        ("0?92", Rule::Secret, "marks is odd (1)"),
        ("0?099?", Rule::Secret, "reach only 9, and the right half already has 18"),
        ("4738", Rule::Secret, "11 and 11"),
    ] {
        let reason = explain::why_winner(GameRules::STANDARD, &tally(text), rule);
        assert!(reason.contains(says), "{reason}");
    }
    let words = |text, clerk| explain::winning_words(GameRules::STANDARD, position_of(text), clerk);
    assert_eq!(words("2?0?", Clerk::First), "8 or 9 in the left half, or 0 or 1 in the right half");
    assert_eq!(words("99?0", Clerk::First), "any digit in the right half");
}

#[test]
fn a_walkthrough_agrees_with_minimax() {
    for position in positions(8) {
        let tally = deal::tally_with(position, 4, &mut Rng::new(6));
        let Walkthrough { slides, sample_game: mut game } = Walkthrough::of(&tally, Rule::Known);
        let winner = oracle(position, Clerk::First);
        let compare = slides.iter().find(|slide| slide.topic == Topic::Compare).unwrap();
        assert_eq!(Position::from(compare.counts), position);
        assert!(compare.text.ends_with(&format!("the {} clerk wins.", winner.name())));
        game.go_to(slides.last().unwrap().played);
        let moves = slides.iter().filter(|slide| slide.topic == Topic::SampleGame).count() as u64;
        assert_eq!((moves, game.winner()), (position.marks_left(), Some(winner)));
        let secret = Walkthrough::of(&tally, Rule::Secret).slides;
        assert!(secret.iter().all(|slide| spoiler(&slide.text).is_none()));
    }
}

#[test]
fn each_slide_highlights_its_own_line_of_the_solution() {
    let slides = Walkthrough::of(&"?12?0???".parse().unwrap(), Rule::Known).slides;
    let solution = include_str!("../../src/judge/solutions/sum_game.py");
    for (slide, says, highlights) in [
        (0, "first clerk wins", "return"),
        (1, "Count each mark as 4½", "value = 9"),
        (
            2,
            "left half has 2 marks, and the sum of its digits is 3. So its total is 12.",
            "left +=",
        ),
        (
            3,
            "right half has 3 marks, and the sum of its digits is 0. So its total is 13½.",
            "right +=",
        ),
        (4, "a gap of 1½", "return"),
        (6, "4½ at most", "return"),
        (7, "first clerk writes 0 in the left", "return"),
        (11, "first clerk has won", "return"),
    ] {
        assert!(slides[slide].text.contains(says), "{}", slides[slide].text);
        let start = slides[slide].topic.line_start();
        let lines: Vec<_> =
            solution.lines().filter(|line| line.trim().starts_with(start)).collect();
        assert!(matches!(lines[..], [line] if line.contains(highlights)), "{lines:?}");
    }
    assert_eq!(slides[7].cells, 0..1);
}

#[test]
fn a_long_tally_takes_few_slides() {
    let slides = Walkthrough::of(&"1?".repeat(50_000).parse().unwrap(), Rule::Known).slides;
    assert_eq!(slides.len(), 18);
    assert!(slides[13].text.contains("49,990 more moves"));
    assert_eq!((slides[17].played, slides[17].counts.into()), (50_000, Position::default()));
}

#[test]
fn the_learner_can_win_every_game_of_the_path() {
    for game in path::GAMES.iter().map(path::PathGame::game) {
        assert_eq!(Some(oracle(game.position(), Clerk::First)), game.seat().learner());
    }
    for tally in path::WORTH_TALLIES {
        assert_eq!(oracle(position_of(tally), Clerk::First), Clerk::Second);
    }
}

#[test]
fn a_worth_is_read_as_people_write_it() {
    for text in [
        "4.5",
        " 4,5 ",
        "4.50",
        "4½",
        "4 ½",
        "4 1/2",
        "9/2",
        "18 / 4",
        "4 and a half",
        "４．５",
        "٤٫٥",
    ] {
        assert_eq!(Worth::read(text), Some(Worth::RULE), "{text}");
    }
    for (text, worth) in
        [("0", 0), ("5.", 500), (".5", 50), ("½", 50), ("41/2", 2050), ("99", 9900)]
    {
        assert_eq!(Worth::read(text), Some(Worth(worth)), "{text}");
    }
    let long = "9".repeat(20);
    for text in ["", "x", "-4.5", "4.499", "4.501", "4 5", "1/3", "1/0", "100", "4.5.0", &long] {
        assert_eq!(Worth::read(text), None, "{text}");
    }
    for worth in 0..=9900 {
        assert_eq!(
            Worth::read(&fair_tally_reading::words::hundredths(worth.into())),
            Some(Worth(worth))
        );
    }
}

#[test]
fn a_damaged_saved_game_is_refused() {
    assert!(Game::from_saved("1?2? both 1 0 1:5").is_some());
    for text in [
        "",
        "1?2 both 0 0",
        "1?2? third 0 0",
        "1?2? both 2 0 1:5",
        "1?2? both 1 2",
        "1?2? both 1 1",
        "1?2? both 0 0 0:5",
        "1?2? both 0 0 1:261",
    ] {
        assert_eq!(Game::from_saved(text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(fair_tally_tests::seeded(500))]

    #[test]
    fn a_saved_game_comes_back_whole(tally in "([0-9?]{2}|\\?\\?){1,5}", seat in 0..3_usize, actions in prop::collection::vec(0..6, 0..10), seed: u64) {
        let (mut game, mut rng) = (game(&tally, Seat::ALL[seat], &[]), Rng::new(seed));
        for action in actions {
            match action {
                0 => game.go_to(game.undo_point().unwrap_or(0)),
                1 => game.go_to(usize::MAX),
                2 => game.play_out(),
                _ if game.winner().is_none() => play_at_random(&mut game, &mut rng),
                _ => {}
            }
            prop_assert_eq!(game.position(), position_of(&game.text()));
            prop_assert_eq!(Game::from_saved(&game.to_saved()), Some(game.clone()));
        }
    }

    #[test]
    fn any_saved_text_is_a_sound_game_or_refused(saved in "[1?]{2,4} (first|both) [0-4] [01]( [0-4]:[0-9]{1,2}){0,3}") {
        if let Some(game) = Game::from_saved(&saved) {
            prop_assert_eq!(game.position(), position_of(&game.text()));
        }
    }
}
