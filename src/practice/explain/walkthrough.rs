//! Builds the slide show that the "Why?" button opens. The slides explain who wins one tally, and
//! then go through a sample game.

use std::ops::Range;

use fair_tally::{ByHalf, Clerk, Count, Half, Position, Tally};
use fair_tally_reading::words::{counted, grouped, halved};

use super::{Rule, by_rule, move_words, why_move, why_winner};
use crate::game::{Game, Seat};
use crate::rules::GameRules;

/// A long sample game shows this many moves from its beginning, and skips its middle.
const OPENING_MOVES: usize = 6;
/// A long sample game also shows this many moves from its end.
const ENDING_MOVES: usize = 4;

/// What one slide of the walkthrough is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The first slide, which says briefly who wins and why.
    Summary,
    /// Why a mark counts as 4½.
    MarkValue,
    Total(Half),
    Compare,
    /// The winner's strategy, and why that strategy works.
    Plan,
    SampleGame,
}

impl Topic {
    /// Returns the first characters of the line to highlight in our Python solution,
    /// `src/judge/solutions/sum_game.py`. The page shows that solution with the slides, and highlights
    /// the line that the current slide's topic explains.
    pub fn line_start(self) -> &'static str {
        match self {
            Topic::MarkValue => "value = ",
            Topic::Total(Half::Left) => "left += ",
            Topic::Total(Half::Right) => "right += ",
            Topic::Summary | Topic::Compare | Topic::Plan | Topic::SampleGame => "return ",
        }
    }
}

/// One slide of the walkthrough: its text, and what the board and the bar chart show with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub topic: Topic,
    pub text: String,
    /// Each half's digit sum and number of marks, as the bar chart shows them on this slide.
    pub counts: ByHalf<Count>,
    /// The indexes of the tally's characters that this slide is about.
    pub cells: Range<usize>,
    /// How many moves of the sample game are on the board.
    pub played: usize,
}

pub struct Walkthrough {
    pub slides: Vec<Slide>,
    pub sample_game: Game,
}

impl Walkthrough {
    /// Builds the slides for `tally`. With `Rule::Secret`, the slides that explain the 4½ rule are
    /// left out, so there are only the summary and the sample game.
    pub fn of(tally: &Tally, rule: Rule) -> Walkthrough {
        let sample_game = Game::new(tally.clone(), Seat::Both);
        let mut walkthrough = Walkthrough { slides: Vec::new(), sample_game };
        walkthrough.add(
            Topic::Summary,
            why_winner(GameRules::STANDARD, tally, rule),
            tally.counts(),
            0..0,
        );
        if rule == Rule::Known {
            walkthrough.add_argument(tally);
        }
        walkthrough.add_sample_game(rule);
        walkthrough.sample_game.go_to(0);
        walkthrough
    }

    fn add(&mut self, topic: Topic, text: String, counts: ByHalf<Count>, cells: Range<usize>) {
        let played = self.sample_game.moves().len();
        self.slides.push(Slide { topic, text, counts, cells, played });
    }

    fn add_argument(&mut self, tally: &Tally) {
        let (counts, position) = (tally.counts(), Position::of(tally));
        let has_marks = position.marks_left() > 0;
        if has_marks {
            let text = "Count each mark as 4½, which is halfway between the smallest digit, 0, and the largest, 9.";
            self.add(Topic::MarkValue, text.to_owned(), counts, 0..0);
        }
        let mut counted_so_far = ByHalf::default();
        for half in Half::BOTH {
            counted_so_far[half] = counts[half];
            let cells = half.range(tally.as_str().len());
            self.add(Topic::Total(half), total_words(half, counts[half]), counted_so_far, cells);
        }
        let winner = position.winner(Clerk::First);
        let comparison = match winner {
            Clerk::First => format!(
                "The totals have a gap of {} between them, so the first clerk wins.",
                halved(position.lean().doubled.abs())
            ),
            Clerk::Second => "The totals are equal, so the second clerk wins.".to_owned(),
        };
        self.add(Topic::Compare, comparison, counts, 0..0);
        if has_marks {
            for text in plan_words(winner) {
                self.add(Topic::Plan, text.to_owned(), counts, 0..0);
            }
        }
    }

    fn add_sample_game(&mut self, rule: Rule) {
        self.sample_game.play_out();
        let moves = self.sample_game.moves().to_vec();
        let winner = self.sample_game.position().winner(Clerk::First);
        let skipped = OPENING_MOVES..moves.len().saturating_sub(ENDING_MOVES);
        for (number, &placed) in moves.iter().enumerate() {
            if skipped.len() > 1 && skipped.contains(&number) {
                if number + 1 == skipped.end {
                    self.sample_game.go_to(skipped.end);
                    let moves = counted(skipped.len() as u64, "more move");
                    let text = format!("The clerks play {moves} in the same way.");
                    self.add(Topic::SampleGame, text, self.sample_game.counts(), 0..0);
                }
                continue;
            }
            self.sample_game.go_to(number);
            let before = self.sample_game.counts();
            let (clerk, play) =
                (GameRules::STANDARD.mover(number), self.sample_game.as_move(placed));
            self.sample_game.go_to(number + 1);
            let mut text = format!(
                "{}The {} clerk writes {}. {}",
                if number == 0 { "Here is a sample game. " } else { "" },
                clerk.name(),
                move_words(play),
                why_move(GameRules::STANDARD, before, clerk, play, rule)
            );
            if number + 1 == moves.len() {
                text += &format!(" The {} clerk has won.", winner.name());
            }
            let cells = placed.index..placed.index + 1;
            self.add(Topic::SampleGame, text, self.sample_game.counts(), cells);
        }
    }
}

fn total_words(half: Half, count: Count) -> String {
    let marks = match count.marks {
        0 => "no marks".to_owned(),
        marks => counted(marks, "mark"),
    };
    format!(
        "The {} half has {marks}, and the sum of its digits is {}. So its total is {}.",
        half.name(),
        grouped(count.sum),
        by_rule::total(GameRules::STANDARD, count)
    )
}

/// Returns the texts of two slides: the winner's strategy, and why that strategy always works.
fn plan_words(winner: Clerk) -> [&'static str; 2] {
    match winner {
        Clerk::Second => [
            "The second clerk replies to any digit d with d in the other half, or with 9 − d in the same half. Either reply makes the totals equal again.",
            "Equal totals need an even number of marks, so every move gets a reply. When no marks remain, the totals are the real sums.",
        ],
        Clerk::First => [
            "The first clerk writes 9 in the half with the larger total, or 0 in the other half. The digit replaces a 4½, so the gap grows by 4½.",
            "A reply can shrink the gap by 4½ at most. So there is still a gap when no marks remain, and the totals are the real sums.",
        ],
    }
}
