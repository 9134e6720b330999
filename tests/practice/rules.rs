//! The game under changed rules, checked against minimax.

use fair_tally::{Clerk, Position};
use fair_tally_practice::deal::tally_under;
use fair_tally_practice::drill::{Answer, Question, Skill, TOP_LEVEL, what_if_questions};
use fair_tally_practice::explain::{Rule, why_winner};
use fair_tally_practice::game::{Game, Seat, taught_move};
use fair_tally_practice::rng::Rng;
use fair_tally_practice::rules::GameRules;
use fair_tally_progress::{Flag, Progress};
use fair_tally_tests::{Minimax, answer_to, day, oracle, position_of, positions};
use strum::IntoEnumIterator;

#[test]
fn the_winner_the_moves_and_the_words_agree_with_minimax_for_every_top_digit_and_starter() {
    let mut rng = Rng::new(1);
    for top_digit in 1..=9 {
        let mut minimax = Minimax::new(top_digit);
        for (position, starter) in positions(8).flat_map(|it| Clerk::BOTH.map(|clerk| (it, clerk)))
        {
            let rules = GameRules { top_digit, starter };
            let (winner, moves) =
                (minimax.winner(position, starter), minimax.winning_moves(position, starter));
            assert_eq!(rules.winner(position, starter), winner, "{rules:?} {position:?}");
            assert!(rules.winning_moves(position, starter).eq(moves.iter().copied()));
            assert!(moves.is_empty() || moves.contains(&taught_move(rules, position, starter)));

            let tally = tally_under(rules, position, 1, &mut rng);
            for rule in [Rule::Known, Rule::Secret] {
                let reason = why_winner(rules, &tally, rule);
                assert!(reason.ends_with(&format!("the {} clerk wins.", winner.name())));
            }
            // The computer, as the winner, must beat the moves that `play_out` would make.
            let mut game = Game::under(rules, tally, Seat::As(winner.other()));
            game.reply(&mut rng);
            game.play_out();
            assert_eq!(game.winner(), Some(winner), "{rules:?} {position:?}");
            assert!(game.text().bytes().all(|byte| byte <= b'0' + top_digit));
        }
    }
}

#[test]
fn what_if_covers_each_change_with_a_win_for_each_clerk_and_defeats_the_usual_rule() {
    for seed in 0..200 {
        let (mut kinds, mut traps) = (Vec::new(), 0);
        for question in what_if_questions(seed) {
            let GameRules { top_digit, starter } = question.game.rules();
            let position = position_of(&question.game.text());
            let winner = Minimax::new(top_digit).winner(position, starter);
            assert!(
                question.is_correct(Answer::Winner(winner)) && !question.game.rules().is_standard()
            );
            assert!(question.game.text().len() <= 10);
            traps += usize::from(oracle(position, Clerk::First) != winner);
            kinds.push((starter, top_digit % 2, winner));
        }
        kinds.sort_unstable();
        kinds.dedup();
        assert_eq!((kinds.len(), traps), (6, 5), "seed {seed}");
    }
}

#[test]
fn about_half_of_the_daily_questions_change_the_rules_from_level_1_once_the_rule_is_known() {
    let mut rng = Rng::new(1);
    for (level, rule) in (0..=TOP_LEVEL).flat_map(|it| [(it, Rule::Known), (it, Rule::Secret)]) {
        let mut changed = 0;
        for skill in Skill::iter().cycle().take(300) {
            let question = Question::daily(skill, level, rule, &mut rng);
            changed += usize::from(!question.game.rules().is_standard());
            assert!(question.shape().is_valid());
            assert!(question.is_correct(answer_to(&question, true)));
            assert!(!question.is_correct(answer_to(&question, false)));
            assert!(rule == Rule::Secret || Position::of(question.game.start()).marks_left() > 0);
        }
        let expected = if level > 0 && rule == Rule::Known { 120..180 } else { 0..1 };
        assert!(expected.contains(&changed), "level {level}: {changed}");
    }
}

#[test]
fn a_missed_question_comes_back_with_the_same_shape_even_on_the_next_day() {
    for seed in 0..40 {
        let mut progress = Progress::new(seed);
        progress.raise(Flag::KnowsRule, day(0));
        let answer = |progress: &mut Progress, today: u64, is_correct: bool| {
            let question = progress.round(day(today).today(), Rule::Known).question;
            progress.answer_round(&question, answer_to(&question, is_correct), day(today));
            progress.go_on_in_round(day(today));
            question
        };
        (0..6).for_each(|_| _ = answer(&mut progress, 0, true));
        let missed = answer(&mut progress, 1, false);
        let again = std::iter::repeat_with(|| answer(&mut progress, 1 + seed % 2, true))
            .find(|question| question.skill == missed.skill)
            .unwrap();
        assert_eq!(again.shape(), missed.shape());
    }
}
