//! Says where wrong code fails, from its answers alone. Every sentence is true of all of them.
//!
//! Each tally is in some classes, such as "the number of marks is odd". The search is for one or two
//! classes that best part the wrongly answered tallies from the rest.

mod classes;
mod pairs;

use classes::{Class, Facts, Kind, classes};

use super::cases::CaseAnswer;

/// Fewer answers than this may have a thing in common by chance.
const MIN_EVIDENCE: usize = 20;

#[derive(Default)]
pub struct Pattern<'a> {
    pub words: Option<String>,
    pub pair: Option<[CaseAnswer<'a>; 2]>,
}

pub fn pattern<'a>(answers: &[CaseAnswer<'a>]) -> Pattern<'a> {
    // Such answers depend on the order of the cases, so any class that fits them is a coincidence.
    if let Some((pair, words)) = pairs::repeated(answers) {
        return Pattern { words: Some(words), pair: Some(pair) };
    }
    let (pair, on_pair) = pairs::rearranged(answers).unzip();
    let facts: Vec<_> = answers.iter().map(|(tally, _)| Facts::of(tally)).collect();
    let directions: Vec<_> =
        [true, false].into_iter().flat_map(|said| Errors::of(said, answers, &facts)).collect();
    // A pair points at a cause, where a class may only go along with one.
    let mut sentences = Vec::from_iter(on_pair);
    if let [errors] = &directions[..] {
        sentences.extend(errors.sentences("Wrong"));
        sentences.push(format!(
            "It errs one way only, returning {} where {} is right.",
            errors.said, !errors.said
        ));
    } else if let [one, other] = &directions[..]
        && let Some(words) = one.in_common(other).or_else(|| other.in_common(one))
    {
        sentences.push(format!("Wrong only when {words}."));
    } else {
        for errors in &directions {
            sentences.extend(errors.sentences(&format!("It wrongly returns {}", errors.said)));
        }
    }
    Pattern { words: (!sentences.is_empty()).then(|| sentences.join(" ")), pair }
}

/// A set of classes, as a bit for each.
type ClassSet = u128;

/// The errors in one direction: the code returned `said` where the opposite is right.
struct Errors {
    said: bool,
    classes: Vec<Class>,
    /// For each case with that error, the classes that it is in.
    wrong: Vec<ClassSet>,
    /// Likewise for the cases where the code rightly returned the opposite of `said`.
    right: Vec<ClassSet>,
    /// Likewise for the cases whose right answer is `said`, where this error can't be made.
    others: Vec<ClassSet>,
}

/// How many of `cases` are in every class of `set`.
fn count_in(cases: &[ClassSet], set: ClassSet) -> usize {
    cases.iter().filter(|&&case| case & set == set).count()
}

impl Errors {
    fn of(said: bool, answers: &[CaseAnswer], facts: &[Facts]) -> Option<Errors> {
        let (mut wrong, mut right, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for (&(_, answer), case) in answers.iter().zip(facts) {
            if case.first_wins == said {
                others.push(case);
            } else if answer == said {
                wrong.push(case);
            } else {
                right.push(case);
            }
        }
        if wrong.is_empty() {
            return None;
        }
        let mut classes = classes(&wrong);
        classes.retain(|class| class.kind != Kind::Incidental || wrong.len() >= MIN_EVIDENCE);
        let set = |it: &Facts| {
            classes.iter().rev().fold(0, |set, class| set << 1 | ClassSet::from((class.holds)(it)))
        };
        let sets = |group: Vec<&Facts>| group.into_iter().map(set).collect();
        let (wrong, right, others) = (sets(wrong), sets(right), sets(others));
        Some(Errors { said, classes, wrong, right, others })
    }

    fn sentences(&self, subject: &str) -> Vec<String> {
        let (said, winner) = (self.said, if self.said { "second" } else { "first" });
        let every = format!("returns {said} for every tally that the {winner} clerk wins");
        if self.right.is_empty() {
            return vec![format!("It {every}.")];
        }
        if let Some(set) = self.necessary() {
            let mut sentences = vec![format!("{subject} only when {}.", self.words(set, " and "))];
            let is_exact = |more: &ClassSet| count_in(&self.right, set | more) == 0;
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
                self.sufficient().map(|set| format!("It {every} if {}.", self.words(set, " and "))),
            )
        }
    }

    /// The words for a single class that holds the errors of both directions, if it is the whole
    /// condition for these and at least part of the condition for the `other`.
    fn in_common(&self, other: &Errors) -> Option<String> {
        let words = self.words(self.necessary()?, " and ");
        other.members(other.necessary()?).any(|class| class.words == words).then_some(words)
    }

    /// Each class, as a set of one.
    fn singles(&self) -> impl Iterator<Item = ClassSet> + Clone + use<> {
        (0..self.classes.len()).map(|index| 1 << index)
    }

    fn members(&self, set: ClassSet) -> impl Iterator<Item = &Class> {
        self.classes
            .iter()
            .enumerate()
            .filter(move |(index, _)| set >> index & 1 == 1)
            .map(|it| it.1)
    }

    fn words(&self, set: ClassSet, joiner: &str) -> String {
        self.members(set).map(|class| class.words.as_str()).collect::<Vec<_>>().join(joiner)
    }

    /// The classes that every wrong case is in.
    fn shared(&self) -> impl Iterator<Item = ClassSet> + Clone {
        let all = self.wrong.iter().fold(ClassSet::MAX, |all, case| all & case);
        self.singles().filter(move |single| all & single != 0)
    }

    /// One or two classes that hold every wrong case, and as few others as can be.
    fn necessary(&self) -> Option<ClassSet> {
        // A class that holds nearly all of one clerk's wins would describe those, not the code.
        let telling: Vec<_> = (self.shared())
            .filter(|&single| 20 * count_in(&self.right, single) <= 19 * self.right.len())
            .collect();
        if let Some(&exact) = telling.iter().find(|&&single| count_in(&self.right, single) == 0) {
            return Some(exact);
        }
        // The fewer cases a set holds the better, but each class in it, and more so a hard one, must
        // earn its words.
        let cost = |&set: &ClassSet| {
            let size = self.wrong.len() + count_in(&self.right, set) + count_in(&self.others, set);
            let weight = |class: &Class| if class.kind == Kind::Plain { 1.25 } else { 1.6 };
            (size as f32 * self.members(set).map(weight).product::<f32>() * 100.0) as u32
        };
        ones_and_twos(&telling).min_by_key(cost)
    }

    /// Two classes that hold every wrong case between them, and at most half of the right ones.
    fn either(&self) -> Option<ClassSet> {
        // Two facts about single characters would cover almost anything.
        let is_general =
            |&set: &ClassSet| self.members(set).all(|class| class.kind != Kind::Incidental);
        let singles: Vec<_> = self.singles().filter(is_general).collect();
        let touched = |&set: &ClassSet| self.right.iter().filter(|&case| case & set != 0).count();
        (ones_and_twos(&singles).filter(|set| self.wrong.iter().all(|case| case & set != 0)))
            .min_by_key(touched)
            .filter(|set| 2 * touched(set) <= self.right.len())
    }

    /// One or two classes that hold no right case, and as many wrong ones as can be.
    fn sufficient(&self) -> Option<ClassSet> {
        let singles: Vec<_> = self.singles().collect();
        (ones_and_twos(&singles).filter(|&set| self.right.iter().all(|case| case & set != set)))
            .min_by_key(|&set| std::cmp::Reverse(count_in(&self.wrong, set)))
            .filter(|&set| count_in(&self.wrong, set) >= MIN_EVIDENCE.max(self.wrong.len() / 10))
    }
}

/// Each of `singles`, and then each two of them.
fn ones_and_twos(singles: &[ClassSet]) -> impl Iterator<Item = ClassSet> {
    let twos = singles
        .iter()
        .enumerate()
        .flat_map(|(index, one)| singles[..index].iter().map(move |other| one | other));
    singles.iter().copied().chain(twos)
}
