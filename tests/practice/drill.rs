//! Drill questions against minimax, and their schedule.

use std::collections::HashMap;

use fair_tally::{Clerk, Position};
use fair_tally_judge::{Language, Status};
use fair_tally_practice::drill::{Answer, Question, QuestionKind, Set, Skill, Source, TOP_LEVEL};
use fair_tally_practice::explain::Rule;
use fair_tally_practice::game::Placed;
use fair_tally_practice::rng::Rng;
use fair_tally_practice::route::Step;
use fair_tally_progress::{DAY_QUESTIONS, Flag, NextStep, Passed, Progress, Time};
use fair_tally_tests::{answer_to, day, oracle, position_of, spoiler, winning_moves};
use strum::{IntoEnumIterator, VariantArray};

/// How many cells of a half the board draws.
const WINDOW: usize = 12;

fn questions(skill: Skill, level: u64) -> impl Iterator<Item = Question> {
    let mut rng = Rng::from_text(skill.into_str());
    (0..600).map(move |_| Question::new(skill, level, &mut rng))
}

fn at_every_level(each: usize) -> impl Iterator<Item = Question> {
    let at = move |level| Skill::iter().flat_map(move |s| questions(s, level).take(each));
    (0..=TOP_LEVEL).flat_map(at)
}

/// Answers today's next question, past the day's end too, and gives it.
fn ask(progress: &mut Progress, now: Time, knows: impl FnOnce(&Question) -> bool) -> Question {
    let round = progress.round(now.today(), Rule::Secret);
    progress.answer_round(&round.question, answer_to(&round.question, knows(&round.question)), now);
    progress.go_on_in_round(now);
    round.question
}

fn drill_well(progress: &mut Progress, now: Time) {
    while !progress.round(now.today(), Rule::Secret).is_over {
        ask(progress, now, |_| true);
    }
}

#[test]
fn exactly_the_right_answers_are_accepted() {
    for question in at_every_level(40) {
        let (shown, clerk) = (question.game.text(), question.game.to_move());
        let position = position_of(&shown);
        let asks_who = question.kind == QuestionKind::WhoWins;
        for winner in Clerk::BOTH {
            let right = asks_who && oracle(position, Clerk::First) == winner;
            assert_eq!(question.is_correct(Answer::Winner(winner)), right, "{shown}");
        }
        let winning = if asks_who { Vec::new() } else { winning_moves(position, clerk) };
        for (index, digit) in (0..shown.len()).flat_map(|index| (0..10).map(move |d| (index, d))) {
            let placed = Placed { index, digit };
            let right =
                shown.as_bytes()[index] == b'?' && winning.contains(&question.game.as_move(placed));
            assert_eq!(question.is_correct(Answer::Move(placed)), right, "{shown}");
            if question.takes(Answer::Move(placed)) {
                let reason = question.reason(Answer::Move(placed), Rule::Secret);
                assert!(reason.starts_with(&format!("You wrote {digit}")));
                assert_eq!((reason.contains("To win"), spoiler(&reason)), (!right, None));
            }
        }
        assert!(asks_who || (!winning.is_empty() && 2 * winning.len() < position.moves().count()));
        assert!(
            question.kind != QuestionKind::Equalise
                || (position.marks_left(), clerk) == (1, Clerk::Second)
        );
        assert!(
            question.kind != QuestionKind::FindMove || question.prompt().contains(clerk.name())
        );
    }
}

#[test]
fn higher_levels_are_harder_and_still_fit_the_board() {
    assert!(at_every_level(600).all(|question| question.game.cells().len() <= 2 * WINDOW));
    for skill in Skill::iter() {
        let total = |level, measure: fn(&Question) -> u64| -> u64 {
            questions(skill, level).map(|question| measure(&question)).sum()
        };
        let lengths: Vec<u64> =
            (0..=TOP_LEVEL).map(|level| total(level, |q| q.game.cells().len() as u64)).collect();
        assert!(lengths.windows(3).all(|run| run[0] < run[2]), "{skill:?} {lengths:?}");
        let spare =
            |q: &Question| q.game.position().marks.left.abs_diff(q.game.position().marks.right);
        let miss = |q: &Question| q.game.position().lean().doubled.unsigned_abs() as u64;
        if !matches!(skill, Skill::NoMarks | Skill::Cancel) {
            assert!(total(TOP_LEVEL, spare) > total(0, spare), "{skill:?}");
        }
        // A mirror image is no near miss, and a reply starts from level halves.
        if !matches!(skill, Skill::Direction | Skill::Replies) {
            assert!(total(TOP_LEVEL, miss) < total(0, miss), "{skill:?}");
        }
    }
}

#[test]
fn even_skills_have_each_winner_half_the_time_with_near_misses_and_mirror_images() {
    let skills = [Skill::NoMarks, Skill::Cancel, Skill::Nines, Skill::Direction];
    for (skill, level) in skills.into_iter().flat_map(|skill| [(skill, 0), (skill, TOP_LEVEL)]) {
        let asked =
            questions(skill, level).filter(|question| question.kind == QuestionKind::WhoWins);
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
    // A missed question comes back with the same marks. So a learner who always misses some shape
    // would see little else, and each of these learners gets every shape right at times.
    let learners: [fn(&Question, &mut Rng) -> bool; 4] = [
        |_, _| true,
        |_, rng| rng.between(0, 3) == 0,
        |_, rng| rng.coin(),
        // This learner knows only that the first clerk wins with an odd number of marks.
        |question, rng| question.game.position().marks_left() % 2 == 1 || rng.coin(),
    ];
    for (seed, learner) in (0..8).zip(learners.iter().cycle()) {
        let (mut rng, mut progress, mut asked) = (Rng::new(seed), Progress::new(1), 0);
        let mut wins: HashMap<_, [u32; 2]> = HashMap::new();
        while wins.values().flatten().sum::<u32>() < 1000 {
            asked += 1;
            let now = day(1000 * seed + asked / DAY_QUESTIONS);
            let question = ask(&mut progress, now, |question| learner(question, &mut rng));
            if question.kind == QuestionKind::WhoWins {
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
        let set = Set::of(Source::Seed(seed.to_owned())).unwrap().questions;
        assert!(
            set.len() == 10
                && Skill::VARIANTS.iter().all(|&skill| set.iter().any(|q| q.skill == Some(skill)))
        );
        for question in set {
            dealt += &format!(
                "{seed} {} {:?} {}\n",
                question.skill.unwrap().into_str(),
                question.kind,
                question.game.text()
            );
        }
    }
    // The fixture calls `QuestionKind::Equalise` by its stored name.
    assert_eq!(dealt.replace("Equalise", "Level"), include_str!("../data/seeded-drills.txt"));
}

#[test]
fn a_skill_gains_one_level_a_day_and_rests_longer_each_time() {
    let (mut progress, mut today) = (Progress::new(1), 0);
    for (level, rest) in [(1, 1), (2, 2), (3, 3), (4, 5), (5, 6), (5, 6)] {
        drill_well(&mut progress, day(today));
        assert_eq!(progress.round(day(today).today(), Rule::Secret).score.tried, 6);
        // Neither more practice that day nor any before the rest is over counts.
        for now in [day(today), day(today + rest - 1)] {
            (0..20).for_each(|_| _ = ask(&mut progress, now, |_| true));
            for standing in Skill::iter().map(|skill| progress.standing(skill, now.today())) {
                assert_eq!((standing.level, standing.due), (level, day(today + rest).today()));
                assert_eq!(standing.is_known(), level >= 3);
            }
        }
        today += rest;
    }
}

#[test]
fn a_missed_skill_starts_again_and_returns_soon() {
    let mut progress = Progress::new(1);
    drill_well(&mut progress, day(0));
    let missed = ask(&mut progress, day(0), |_| false).skill;
    assert_eq!(progress.standing(missed.unwrap(), day(0).today()).level, 0);
    let after: Vec<_> = (0..9).map(|_| ask(&mut progress, day(0), |_| true).skill).collect();
    assert!(after.contains(&missed) && !after[..2].contains(&missed), "{after:?}");
}

#[test]
fn an_answer_on_a_clock_a_year_ahead_puts_no_review_off() {
    let mut progress = Progress::new(1);
    drill_well(&mut progress, day(365));
    let wrong_clock = progress.to_json();
    assert_eq!(
        (progress.due_skills(day(0).today()), progress.next_drill(day(0).today())),
        (6, day(0).today())
    );
    drill_well(&mut progress, day(0));
    progress.import(&wrong_clock, day(0)).unwrap();
    assert_eq!(progress.next_drill(day(0).today()), day(2).today());
}

#[test]
fn the_next_steps_follow_progress() {
    use NextStep::*;
    let mut progress = Progress::new(1);
    let steps =
        |progress: &Progress, days| progress.next_steps(day(days).today()).collect::<Vec<_>>();
    assert_eq!(steps(&progress, 0), [FindRule, WriteCode, Drill]);
    progress.raise(Flag::KnowsRule, day(0));
    drill_well(&mut progress, day(0));
    assert_eq!(steps(&progress, 0), [Prove, WriteCode]);
    progress.pass(Step::WinningBack, Passed::Skipped, day(0));
    progress.submit(Language::Rust, "code", Status::Accepted, 1, day(0));
    assert_eq!(steps(&progress, 0), []);
    assert_eq!(steps(&progress, 2), [Drill]);
    assert_eq!(steps(&progress, 3), [Drill, Rewrite(Language::Rust)]);
}

#[test]
fn the_second_clerk_wins_just_one_of_two_short_tallies_with_the_same_marks() {
    let (mut rng, mut places) = (Rng::new(1), [0; 2]);
    for skill in Skill::iter().cycle().take(3_000) {
        let question = Question::daily(skill, TOP_LEVEL, Rule::Secret, &mut rng);
        let Some(pair) = &question.pair else { continue };
        let positions = pair.each_ref().map(|tally| position_of(tally.as_str()));
        let winners = positions.map(|position| oracle(position, Clerk::First));
        assert!(winners[0] != winners[1] && positions[0].marks == positions[1].marks);
        for place in 0..2 {
            assert!(
                pair[place].as_str().len() <= 12
                    && pair[place].as_str().len() == question.game.cells().len()
            );
            assert_eq!(
                question.is_correct(Answer::OneOfTwo(place)),
                winners[place] == Clerk::Second
            );
            places[place] += u32::from(winners[place] == Clerk::Second);
        }
    }
    assert!(places.iter().all(|&count| count > 250), "{places:?}");
}
