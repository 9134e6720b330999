//! Games, the computer's play, and what is said about them, against minimax.

mod common;

use std::collections::HashSet;

use common::{after, oracle, position_of, positions, winning_moves};
use fair_tally::practice::explain::{self, Stage, Walk};
use fair_tally::practice::game::{
    Game, Level, Placed, Review, Seat, best_moves, is_saved_game, mover, taught_move,
};
use fair_tally::solver::dice::Dice;
use fair_tally::{Clerk, Half, Move, Position, Tally, solutions, solver::deal};
use proptest::prelude::*;

const FIRST: Seat = Seat::As(Clerk::First);
const SECOND: Seat = Seat::As(Clerk::Second);

fn game(tally: &str, seat: Seat, moves: &[(usize, u8)]) -> Game {
    let mut game = Game::new(tally.parse().unwrap(), seat);
    assert!(moves.iter().all(|&(index, digit)| game.play(Placed { index, digit })));
    game
}

fn text(game: &Game) -> String {
    game.cells().iter().map(|cell| char::from(cell.0)).collect()
}

fn play_at_random(game: &mut Game, dice: &mut Dice) {
    let marks: Vec<usize> = Half::BOTH.iter().flat_map(|&half| game.open_marks(half)).collect();
    assert!(game.play(Placed { index: dice.pick(&marks), digit: dice.between(0, 9) as u8 }));
}

#[test]
fn the_computer_keeps_a_win_and_otherwise_leaves_the_fewest_replies() {
    for position in positions(6).filter(|position| position.marks_left() > 0) {
        for clerk in Clerk::BOTH {
            let (winning, chosen) = (winning_moves(position, clerk), best_moves(position, clerk));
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
                assert!(winning.contains(&taught_move(position, clerk)), "{position:?} {clerk:?}");
            }
        }
    }
}

#[test]
fn the_computer_wins_every_won_game_and_varies() {
    let (mut dice, mut openings) = (Dice::new(1), HashSet::new());
    for position in positions(8) {
        let winner = oracle(position, Clerk::First);
        let mut game =
            Game::new(deal::tally_with(position, 4, &mut dice), Seat::As(winner.other()));
        assert!(game.is_lost_from_the_start());
        game.reply(&mut dice);
        while game.winner().is_none() {
            play_at_random(&mut game, &mut dice);
            game.reply(&mut dice);
        }
        assert_eq!(game.winner(), Some(winner));
        assert_eq!(position_of(&text(&game)).balance == 0, winner == Clerk::Second);
    }
    for _ in 0..400 {
        let mut game = game("??0?", SECOND, &[]);
        game.reply(&mut dice);
        openings.insert(text(&game));
    }
    assert_eq!(openings.len(), 30);
}

#[test]
fn a_dealt_game_is_winnable_and_its_level_sets_marks_and_lean() {
    let mut dice = Dice::new(2);
    for (level, marks, leans) in
        [(Level::Easy, 2, 5..=7), (Level::Medium, 4, 2..=3), (Level::Hard, 6, 1..=1)]
    {
        let mut seen = HashSet::new();
        for clerk in Clerk::BOTH.repeat(100) {
            let tally = level.deal(clerk, &mut dice);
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
fn undo_and_redo_stop_where_a_person_chooses() {
    let moves = [(0, 1), (1, 2), (2, 3), (3, 4)];
    let stops = |seat| {
        let (mut game, mut stops) = (game("????", seat, &moves), vec![4]);
        while let Some(played) = game.undo_point() {
            game.go_to(played);
            stops.push(played);
        }
        while let Some(played) = game.redo_point() {
            game.go_to(played);
            stops.push(played);
        }
        assert_eq!(text(&game), "1234");
        stops
    };
    assert_eq!(stops(FIRST), [4, 2, 0, 2, 4]);
    assert_eq!(stops(SECOND), [4, 3, 1, 3, 4]);
    assert_eq!(stops(Seat::Both), [4, 3, 2, 1, 0, 1, 2, 3, 4]);
}

#[test]
fn an_illegal_move_changes_nothing_and_a_new_one_ends_redo() {
    let mut game = game("1???", Seat::Both, &[(1, 5), (2, 5)]);
    let before = game.clone();
    for (index, digit) in [(0, 1), (1, 1), (3, 10), (4, 0)] {
        assert!(!game.play(Placed { index, digit }));
    }
    assert_eq!(game, before);
    game.go_to(0);
    game.play(Placed { index: 3, digit: 0 });
    assert_eq!((text(&game).as_str(), game.redo_point()), ("1??0", None));
}

#[test]
fn playing_out_keeps_the_winner_and_is_one_step() {
    for position in positions(8).filter(|position| position.marks_left() > 0) {
        let mut game = Game::new(deal::tally_with(position, 4, &mut Dice::new(3)), Seat::Both);
        game.play_out();
        assert_eq!(
            (game.winner(), Review::of(&game).throw),
            (Some(oracle(position, Clerk::First)), None)
        );
    }
    let mut game = game(&"?".repeat(100_000), FIRST, &[(0, 3), (1, 6)]);
    game.play_out();
    assert_eq!((game.winner(), game.undo_point()), (Some(Clerk::Second), Some(2)));
    assert!(game.was_played_out() && game.to_saved().len() < 100_050);
    let leans = Review::of(&game).leans;
    assert_eq!(leans[1].0, 1667);
    assert!((50..=62).contains(&leans.len()) && leans.last().unwrap().0 == 100_000);
    game.go_to(2);
    assert_eq!((game.was_played_out(), game.redo_point()), (false, Some(100_000)));
}

/// A saved game leaves these moves out, so they must be the same in every release.
#[test]
fn a_played_out_game_reopens_as_it_was() {
    let game = Game::from_saved("?????90??????9?0 both 12 1").unwrap();
    assert_eq!(text(&game), "3654790227639900");
}

#[test]
fn the_review_names_the_last_move_that_changed_the_winner() {
    let mut dice = Dice::new(4);
    for _ in 0..500 {
        let mut game = Game::new(deal::surprise(&mut dice), Seat::Both);
        let (mut expected, mut leans) = (None, vec![(0, game.position().lean())]);
        while game.winner().is_none() {
            let (before, number) = (game.position(), game.moves().len());
            play_at_random(&mut game, &mut dice);
            if oracle(before, mover(number)) != oracle(game.position(), game.to_move()) {
                expected = Some((number, before));
            }
            leans.push((number + 1, game.position().lean()));
        }
        let review = Review::of(&game);
        assert_eq!(review.throw.map(|throw| (throw.number, throw.before)), expected);
        assert_eq!(review.leans, leans);
    }
}

#[test]
fn reasons_match_the_outcome() {
    for position in positions(6) {
        let tally = deal::tally_with(position, 3, &mut Dice::new(5));
        let reason = explain::why_winner(&tally);
        let ending = if oracle(position, Clerk::First) == Clerk::Second {
            "second clerk wins."
        } else {
            "unequal"
        };
        assert!(reason.contains(ending), "{tally}: {reason}");
        for (clerk, play) in Clerk::BOTH.iter().flat_map(|&c| position.moves().map(move |m| (c, m)))
        {
            let reason = explain::why_move(position, clerk, play);
            let for_second =
                ["halves level", "near enough", "can keep it"].iter().any(|w| reason.contains(w));
            assert_eq!(
                for_second,
                oracle(after(position, play), clerk.other()) == Clerk::Second,
                "{reason}"
            );
        }
    }
    let tally = |text: &str| text.parse::<Tally>().unwrap();
    assert!(explain::why_winner(&tally("31??")).contains("to 4 and 9: unequal"));
    assert!(explain::why_winner(&tally("47?3?8")).contains("cancel"));
    assert!(
        explain::why_winner(&tally("4738"))
            .contains("no marks, and the halves add up to 11 and 11")
    );
    assert!(explain::why_winner(&tally("6?24")).contains("1 mark, an odd number"));
    let words = |text, clerk| explain::winning_words(position_of(text), clerk);
    assert_eq!(words("2?0?", Clerk::First), "8 or 9 in the left half, or 0 or 1 in the right half");
    assert_eq!(words("99?0", Clerk::First), "any digit in the right half");
    assert!(explain::worked_example(&tally("??")).ends_with("an answer to every move."));
    let example = explain::worked_example(&tally("31??"));
    assert!(
        example.starts_with(
            "One game goes 31?? → 319? → 3190, with totals of 4 and 9. No answer saves"
        )
    );
}

#[test]
fn a_walk_agrees_with_minimax() {
    for position in positions(8) {
        let tally = deal::tally_with(position, 4, &mut Dice::new(6));
        let Walk { steps, game } = Walk::of(&tally);
        let winner = oracle(position, Clerk::First);
        for (read, step) in steps[..=8].iter().enumerate() {
            assert_eq!(step.position, position_of(&format!("{:0<8}", &tally.as_str()[..read])));
        }
        assert_eq!(steps[9].position.lean(), position.lean());
        assert_eq!(steps[9].position.marks.left.min(steps[9].position.marks.right), 0);
        assert!(steps[11].sentence.ends_with(&format!("the {} clerk wins.", winner.name())));
        assert_eq!((steps.len() as u64, game.winner()), (12 + position.marks_left(), Some(winner)));
    }
}

#[test]
fn a_walk_says_and_lights_the_right_things() {
    let steps = Walk::of(&"?12?0???".parse().unwrap()).steps;
    for (step, says, lights) in [
        (0, "start at 0", "balance = left_marks"),
        (2, "digit 1 on the left leaves the balance at 1", "balance +="),
        (4, "left: that makes 2", "left_marks +="),
        (6, "right: that makes 1", "right_marks +="),
        (9, "takes 2 marks from each", "spare_marks ="),
        (10, "left over on the right, and counts as 4½", "doubled_lean ="),
        (11, "The lean is −1½, not 0", "return"),
        (12, "A sample game. The first clerk writes 0 in the left", "return"),
        (16, "The first clerk has won.", "return"),
    ] {
        assert!(steps[step].sentence.contains(says), "{}", steps[step].sentence);
        assert!(
            solutions::PYTHON
                .lines()
                .nth(steps[step].stage.line().unwrap())
                .unwrap()
                .contains(lights)
        );
    }
    assert_eq!(steps[12].lit, 0..1);
    for (tally, step, says) in [
        ("????99", 8, "left half has 1 pair, worth 9."),
        ("????99", 8, "the lean: −18 + 9 = −9."),
        ("?3295???", 9, "takes 1 mark from each"),
        ("?3295???", 10, "the lean: 9 − 9 = 0."),
        ("31??", 5, "no mark has one opposite"),
        ("4?1?", 6, "the balance, 3, is all that counts"),
    ] {
        let sentence = &Walk::of(&tally.parse().unwrap()).steps[step].sentence;
        assert!(sentence.contains(says), "{sentence}");
    }
}

#[test]
fn a_long_tally_takes_a_few_dozen_steps() {
    let steps = Walk::of(&"1?".repeat(50_000).parse().unwrap()).steps;
    assert_eq!(steps.len(), 31);
    assert!(
        steps[2]
            .sentence
            .contains("6,251 to 12,500, on the left, hold 3,125 marks and digits worth 3,125")
    );
    assert_eq!(
        (steps[16].stage, steps[16].position),
        (Stage::ReadStretch, Position::new(25_000, 25_000, 0))
    );
    assert!(steps[26].sentence.starts_with("49,990 more moves"));
    assert_eq!((steps[30].played, steps[30].position), (50_000, Position::default()));
}

#[test]
fn a_damaged_saved_game_is_refused() {
    assert!(is_saved_game("1?2? both 1 0 1:5"));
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
        assert!(!is_saved_game(text), "{text}");
    }
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn a_saved_game_comes_back_whole(tally in "([0-9?]{2}|\\?\\?){1,5}", seat in 0..3_usize, actions in prop::collection::vec(0..6, 0..10), seed: u64) {
        let (mut game, mut dice) = (game(&tally, Seat::ALL[seat], &[]), Dice::new(seed));
        for action in actions {
            match action {
                0 => game.go_to(game.undo_point().unwrap_or(0)),
                1 => game.go_to(game.redo_point().unwrap_or(0)),
                2 => game.play_out(),
                _ if game.winner().is_none() => play_at_random(&mut game, &mut dice),
                _ => {}
            }
            prop_assert_eq!(game.position(), position_of(&text(&game)));
            prop_assert_eq!(Game::from_saved(&game.to_saved()), Some(game.clone()));
        }
    }

    #[test]
    fn any_saved_text_is_a_sound_game_or_refused(saved in "[1?]{2,4} (first|both) [0-4] [01]( [0-4]:[0-9]{1,2}){0,3}") {
        if let Some(game) = Game::from_saved(&saved) {
            prop_assert_eq!(game.position(), position_of(&text(&game)));
        }
    }
}
