//! Drill questions against minimax, and their schedule.

mod common;

use std::collections::HashMap;

use common::{oracle, position_of, winning_moves};
use fair_tally::practice::drill::{Answer, Kind, Question, Skill};
use fair_tally::practice::game::Placed;
use fair_tally::progress::{DAY, Progress};
use fair_tally::reading::link::View;
use fair_tally::solver::dice::Dice;
use fair_tally::{Clerk, Position};

fn questions(skill: Skill) -> impl Iterator<Item = Question> {
    let mut dice = Dice::named(skill.name());
    (0..600).map(move |_| Question::new(skill, &mut dice))
}

#[test]
fn exactly_the_right_answers_are_accepted() {
    for question in Skill::ALL.into_iter().flat_map(|skill| questions(skill).take(150)) {
        let (shown, clerk) = (question.shown(), question.game.to_move());
        let position = position_of(&shown);
        let asks_who = question.kind == Kind::WhoWins;
        for winner in Clerk::BOTH {
            let right = asks_who && oracle(position, Clerk::First) == winner;
            assert_eq!(question.is_right(Answer::Winner(winner)), right, "{shown}");
        }
        let winning = if asks_who { Vec::new() } else { winning_moves(position, clerk) };
        for (index, digit) in (0..shown.len()).flat_map(|index| (0..10).map(move |d| (index, d))) {
            let placed = Placed { index, digit };
            let right =
                shown.as_bytes()[index] == b'?' && winning.contains(&question.game.as_move(placed));
            assert_eq!(question.is_right(Answer::Move(placed)), right, "{shown}");
            if right {
                let reason = question.reason(Answer::Move(placed));
                assert!(reason.starts_with(&format!("You wrote {digit}")));
                assert_eq!(reason.ends_with("Nothing else wins."), winning.len() == 1, "{reason}");
            }
        }
        assert!(asks_who || (!winning.is_empty() && 2 * winning.len() < position.moves().count()));
        assert!(
            question.kind != Kind::Level || (position.marks_left(), clerk) == (1, Clerk::Second)
        );
        assert!(question.kind != Kind::FindMove || question.prompt().contains(clerk.name()));
        assert!(shown.len() <= 12);
    }
}

#[test]
fn even_skills_have_each_winner_half_the_time_with_near_misses_and_mirror_images() {
    for skill in [Skill::NoMarks, Skill::Cancel, Skill::Nines, Skill::Direction] {
        let asked = questions(skill).filter(|question| question.kind == Kind::WhoWins);
        let (first, second): (Vec<Position>, Vec<_>) = asked
            .map(|q| q.game.position())
            .partition(|&p| oracle(p, Clerk::First) == Clerk::First);
        assert!(first.len().abs_diff(second.len()) * 7 < first.len() + second.len(), "{skill:?}");
        let mirrored = |p: &Position| Position { balance: -p.balance, ..*p }.lean().doubled == 0;
        let near = |p: &Position| p.lean().doubled.abs() == 2;
        assert!(if skill == Skill::Direction {
            first.iter().all(mirrored)
        } else {
            first.iter().any(near)
        });
    }
}

#[test]
fn counting_the_marks_scores_at_most_65_in_100() {
    let learners: [fn(&Question, &mut Dice) -> bool; 4] = [
        |_, _| true,
        |_, _| false,
        |_, dice| dice.coin(),
        |q, _| q.is_right(Answer::Winner(Clerk::Second)),
    ];
    for (seed, learner) in (0..20).zip(learners.iter().cycle()) {
        let (mut dice, mut progress, mut asked) = (Dice::new(seed), Progress::new(1), Vec::new());
        let mut wins: HashMap<_, [u32; 2]> = HashMap::new();
        while wins.values().flatten().sum::<u32>() < 1000 {
            let now = asked.len() as u64 * 5000;
            let question = Question::new(progress.next_skill(&asked, now, &mut dice), &mut dice);
            progress.answer(question.skill, learner(&question, &mut dice), now);
            asked.push(question.skill);
            if question.kind == Kind::WhoWins {
                let position = question.game.position();
                wins.entry(position.marks).or_default()[position.winner(Clerk::First) as usize] +=
                    1;
            }
        }
        let best: u32 = wins.values().map(|&[first, second]| first.max(second)).sum();
        assert!(best <= 650, "seed {seed}: {best}");
    }
}

/// Links in teachers' hands depend on this file. Never write it again.
#[test]
fn a_seed_gives_the_same_ten_questions_in_every_release() {
    let mut dealt = String::new();
    for seed in ["1", "42", "class-7b", "Übung", "2026", "a", "b", "c", "d", "e", "f", "g"] {
        let set = Question::set(seed);
        assert!(
            set.len() == 10 && Skill::ALL.iter().all(|&skill| set.iter().any(|q| q.skill == skill))
        );
        for question in set {
            dealt += &format!(
                "{seed} {} {:?} {}\n",
                question.skill.name(),
                question.kind,
                question.shown()
            );
        }
    }
    assert_eq!(dealt, include_str!("data/seeded-drills.txt"));
}

#[test]
fn a_known_skill_rests_for_days_and_a_missed_one_returns_soon() {
    let (mut progress, mut dice) = (Progress::new(1), Dice::new(1));
    let mut now = 1000;
    for (level, rest) in [(1, 0), (2, 0), (3, 1), (4, 4), (5, 14), (5, 14)] {
        progress.answer(Skill::Nines, true, now);
        let standing = progress.standing(Skill::Nines);
        assert_eq!((standing.level, standing.due), (level, Some(now + rest * DAY)));
        assert_eq!(progress.known_skills(), usize::from(rest > 0));
        if rest > 0 {
            progress.answer(Skill::Nines, true, now + rest * DAY - 1);
            assert_eq!(progress.standing(Skill::Nines), standing);
            assert!((0..50).all(|_| progress.next_skill(&[], now, &mut dice) != Skill::Nines));
        }
        now += rest * DAY + 1;
    }
    progress.answer(Skill::Nines, false, now);
    assert_eq!(progress.standing(Skill::Nines).level, 0);
    let mut asked = vec![Skill::Nines];
    for _ in 0..3 {
        asked.push(progress.next_skill(&asked, now, &mut dice));
    }
    assert_eq!(asked.iter().rposition(|&skill| skill == Skill::Nines), Some(3));
    assert!(!asked[1..3].contains(&Skill::Nines));
}

#[test]
fn the_next_step_follows_progress_and_the_views_on_offer() {
    let mut progress = Progress::new(1);
    let step = |progress: &Progress, now| progress.next_step(&View::ALL, now);
    assert_eq!(step(&progress, 0).0, View::Play);
    assert_eq!(progress.next_step(&[View::Solve], 0).0, View::Solve);
    progress.count(View::Play, true);
    assert!(step(&progress, 0).1.contains("new"));
    Skill::ALL.repeat(3).into_iter().for_each(|skill| progress.answer(skill, true, 0));
    assert_eq!(step(&progress, 100).0, View::Code);
    assert!(step(&progress, 2 * DAY).1.contains("due"));
    progress.submit(fair_tally::judge::Language::Python, true, 0);
    assert_eq!(step(&progress, 100).0, View::Play);
}
