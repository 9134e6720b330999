//! Says where wrong code fails, from its answers alone. Every sentence is true of all of them.

mod classes;
mod pairs;

use classes::{Class, Facts, Kind, classes};

use super::cases::expected;
use crate::solver::tally::Tally;

/// A tally, and what the code returned for it.
pub type Answer<'a> = (&'a Tally, bool);

/// Fewer answers than this may have a thing in common by chance.
const ENOUGH: usize = 20;

#[derive(Default)]
pub struct Pattern<'a> {
    pub words: Option<String>,
    pub pair: Option<[Answer<'a>; 2]>,
}

pub fn pattern<'a>(answers: &[Answer<'a>]) -> Pattern<'a> {
    let (pair, on_pair) = pairs::broken(answers).unzip();
    let facts: Vec<_> = answers.iter().map(|(tally, _)| Facts::of(tally)).collect();
    let slips: Vec<_> =
        [true, false].into_iter().flat_map(|said| Slip::of(said, answers, &facts)).collect();
    let mut sentences = Vec::new();
    if let [slip] = &slips[..] {
        sentences.extend(slip.sentences("Wrong"));
        sentences.push(format!(
            "It errs one way only, returning {} where {} is right.",
            slip.said, !slip.said
        ));
    } else if let [one, other] = &slips[..]
        && let Some(words) = one.in_common(other).or_else(|| other.in_common(one))
    {
        sentences.push(format!("Wrong only when {words}."));
    } else {
        for slip in &slips {
            sentences.extend(slip.sentences(&format!("It wrongly returns {}", slip.said)));
        }
    }
    sentences.extend(on_pair);
    Pattern { words: (!sentences.is_empty()).then(|| sentences.join(" ")), pair }
}

/// A set of classes, as a bit for each.
type Set = u128;

/// One way to err: returning `said` where the other answer is right.
struct Slip {
    said: bool,
    classes: Vec<Class>,
    /// The classes of each case. It erred on the `wrong`, and could have on the `right`.
    wrong: Vec<Set>,
    right: Vec<Set>,
    others: Vec<Set>,
}

fn within(cases: &[Set], set: Set) -> usize {
    cases.iter().filter(|&&case| case & set == set).count()
}

impl Slip {
    fn of(said: bool, answers: &[Answer], facts: &[Facts]) -> Option<Slip> {
        let group = |expected_is: bool, answer_is: Option<bool>| -> Vec<&Facts> {
            let is_in = |&&(tally, answer): &&Answer| {
                expected(tally) == expected_is && answer_is.is_none_or(|it| it == answer)
            };
            answers.iter().zip(facts).filter(|(answer, _)| is_in(answer)).map(|it| it.1).collect()
        };
        let wrong = Some(group(!said, Some(said))).filter(|wrong| !wrong.is_empty())?;
        let mut classes = classes(&wrong);
        classes.retain(|class| class.kind != Kind::Incidental || wrong.len() >= ENOUGH);
        let set = |it: &Facts| {
            classes.iter().rev().fold(0, |set, class| set << 1 | Set::from((class.holds)(it)))
        };
        let sets = |group: Vec<&Facts>| group.into_iter().map(set).collect();
        let (wrong, right, others) =
            (sets(wrong), sets(group(!said, Some(!said))), sets(group(said, None)));
        Some(Slip { said, classes, wrong, right, others })
    }

    fn sentences(&self, subject: &str) -> Vec<String> {
        let (said, loser) = (self.said, if self.said { "second" } else { "first" });
        let every = format!("returns {said} for every tally that the {loser} clerk wins");
        if self.right.is_empty() {
            return vec![format!("It {every}.")];
        }
        if let Some(set) = self.needed() {
            let mut sentences = vec![format!("{subject} only when {}.", self.words(set, " and "))];
            let is_exact = |more: &Set| within(&self.right, set | more) == 0;
            if is_exact(&0) {
                sentences.push(format!("Among those, it {every}."));
            } else if let Some(more) = self.shared().find(is_exact) {
                sentences.push(format!("Among those, it {every} if {}.", self.words(more, "")));
            }
            sentences
        } else if let Some(set) = self.either() {
            vec![format!("{subject} only when {}.", self.words(set, " or "))]
        } else {
            Vec::from_iter(
                self.enough().map(|set| format!("It {every} if {}.", self.words(set, " and "))),
            )
        }
    }

    /// What this slip needs, if that is one class and the other slip needs it too.
    fn in_common(&self, other: &Slip) -> Option<String> {
        let words = self.words(self.needed()?, " and ");
        other.members(other.needed()?).any(|class| class.words == words).then_some(words)
    }

    fn singles(&self) -> impl Iterator<Item = Set> + Clone + use<> {
        (0..self.classes.len()).map(|index| 1 << index)
    }

    fn members(&self, set: Set) -> impl Iterator<Item = &Class> {
        self.classes
            .iter()
            .enumerate()
            .filter(move |(index, _)| set >> index & 1 == 1)
            .map(|it| it.1)
    }

    fn words(&self, set: Set, joiner: &str) -> String {
        self.members(set).map(|class| class.words.as_str()).collect::<Vec<_>>().join(joiner)
    }

    /// The classes that every wrong case is in.
    fn shared(&self) -> impl Iterator<Item = Set> + Clone {
        let all = self.wrong.iter().fold(Set::MAX, |all, case| all & case);
        self.singles().filter(move |single| all & single != 0)
    }

    /// One or two classes that hold every wrong case, and as few others as can be.
    fn needed(&self) -> Option<Set> {
        // A class that holds nearly all of one clerk's wins would describe those, not the code.
        let telling: Vec<_> = (self.shared())
            .filter(|&single| 20 * within(&self.right, single) <= 19 * self.right.len())
            .collect();
        if let Some(&exact) = telling.iter().find(|&&single| within(&self.right, single) == 0) {
            return Some(exact);
        }
        let cost = |&set: &Set| {
            let size = self.wrong.len() + within(&self.right, set) + within(&self.others, set);
            let weight = |class: &Class| if class.kind == Kind::Plain { 1.25 } else { 1.6 };
            (size as f32 * self.members(set).map(weight).product::<f32>() * 100.0) as u32
        };
        ones_and_twos(&telling).min_by_key(cost)
    }

    /// Two classes that hold every wrong case between them, and at most half of the right ones.
    fn either(&self) -> Option<Set> {
        // Two facts about single characters would cover almost anything.
        let is_general = |&set: &Set| self.members(set).all(|class| class.kind != Kind::Incidental);
        let singles: Vec<_> = self.singles().filter(is_general).collect();
        let touched = |&set: &Set| self.right.iter().filter(|&case| case & set != 0).count();
        (ones_and_twos(&singles).filter(|set| self.wrong.iter().all(|case| case & set != 0)))
            .min_by_key(touched)
            .filter(|set| 2 * touched(set) <= self.right.len())
    }

    /// One or two classes that hold no right case, and as many wrong ones as can be.
    fn enough(&self) -> Option<Set> {
        let singles: Vec<_> = self.singles().collect();
        (ones_and_twos(&singles).filter(|&set| self.right.iter().all(|case| case & set != set)))
            .min_by_key(|&set| std::cmp::Reverse(within(&self.wrong, set)))
            .filter(|&set| within(&self.wrong, set) >= ENOUGH.max(self.wrong.len() / 10))
    }
}

/// Each of `singles`, and then each two of them.
fn ones_and_twos(singles: &[Set]) -> impl Iterator<Item = Set> {
    let twos = singles
        .iter()
        .enumerate()
        .flat_map(|(index, one)| singles[..index].iter().map(move |other| one | other));
    singles.iter().copied().chain(twos)
}
