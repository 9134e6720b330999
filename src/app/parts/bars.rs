//! The picture: each half as a bar, its digits solid and each mark a stretch beyond them.

use maud::{Markup, PreEscaped, html};

use crate::practice::explain::Rule;
use crate::practice::game::{Game, mover};
use crate::practice::worth::Worth;
use crate::solver::position::Clerk;
use crate::solver::scan::Count;
use crate::solver::tally::{ByHalf, Half};
use crate::words::{capitalised, counted, hundredths, signed};

/// Places along a bar are in thousandths of the room that it has.
const ROOM: i128 = 1000;
/// Unequal bars are drawn at least this far apart, or a long tally's near miss would look level.
const LEAST_GAP: i32 = 30;
/// Marks take at least this much, however many digits stand beside them.
const LEAST_MARKS: i32 = 20;
/// A stretch narrower than this, for each character of its label, goes without one.
const ROOM_FOR_A_CHARACTER: i32 = 42;
/// More marks than this are drawn as one block.
const MOST_APART: u64 = 6;

/// How far a mark stretches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// As far as it could: from 0 to 9. This gives nothing away.
    Reach,
    /// The same while the learner is asked who wins. Not even bars without marks are compared.
    Asked,
    /// The learner is asked to add the halves up too, so there are no bars or totals.
    Hidden,
    Worth(Worth),
}

impl Marks {
    /// A screen reader is told totals only when the bars show them.
    pub fn unless_hidden<T>(self, totals: T) -> Option<T> {
        (self != Marks::Hidden).then_some(totals)
    }
}

impl From<Rule> for Marks {
    fn from(rule: Rule) -> Marks {
        match rule {
            Rule::Secret => Marks::Reach,
            Rule::Known => Marks::Worth(Worth::RULE),
        }
    }
}

pub struct Bars {
    /// Each half's digits or weights, added up.
    totals: ByHalf<i128>,
    /// The end of those totals that the clerks have written: what each wrote, and who.
    written: ByHalf<Vec<(u64, Clerk)>>,
    counts: ByHalf<u64>,
    marks: Marks,
    /// The value at the right edge is at least this, in hundredths.
    scale: i128,
    gap: Gap,
}

/// What the gap between the bars' ends tells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    /// It has that clerk's colour.
    TellsTheWinner,
    /// Only its size is given, as the second clerk may yet close it.
    AwaitsAReply,
    /// It isn't drawn, as there is more to add.
    Unfinished,
}

/// Where a bar's parts lie.
#[derive(Clone, Copy)]
struct Span {
    zero: i32,
    digits_end: i32,
    end: i32,
}

impl Bars {
    pub fn of(counts: ByHalf<Count>, marks: Marks) -> Bars {
        let totals = ByHalf::from_fn(|half| counts[half].sum.into());
        let marks_in = ByHalf::from_fn(|half| counts[half].marks);
        Bars {
            totals,
            written: ByHalf::default(),
            counts: marks_in,
            marks,
            scale: scale_for(counts, marks),
            gap: Gap::TellsTheWinner,
        }
    }

    /// `counts` are those of `game` as it stands, or of as much of it as has been read. The scale is
    /// the one that the game began with, so that the bars are seen to move.
    pub fn in_game(game: &Game, counts: ByHalf<Count>, marks: Marks) -> Bars {
        let awaits_reply = game.to_move() == Clerk::Second && game.winner().is_none();
        let gap = if awaits_reply { Gap::AwaitsAReply } else { Gap::TellsTheWinner };
        Bars {
            scale: scale_for(game.start().counts(), marks),
            gap,
            written: written_in(game),
            ..Bars::of(counts, marks)
        }
    }

    pub fn of_weights(totals: ByHalf<i128>, marks: Marks) -> Bars {
        Bars { totals, scale: 0, ..Bars::of(ByHalf::default(), marks) }
    }

    pub fn unfinished(self) -> Bars {
        Bars { gap: Gap::Unfinished, ..self }
    }

    /// In hundredths.
    fn mark(&self) -> i128 {
        match self.marks {
            Marks::Reach | Marks::Asked | Marks::Hidden => 900,
            Marks::Worth(Worth(worth)) => worth.into(),
        }
    }

    /// In hundredths.
    fn end(&self, half: Half) -> i128 {
        100 * self.totals[half] + self.mark() * i128::from(self.counts[half])
    }

    fn spans(&self) -> ByHalf<Span> {
        let ends = ByHalf::from_fn(|half| self.end(half));
        let low = ends.left.min(ends.right).min(0);
        let high = ends.left.max(ends.right).max(self.scale);
        let place = |value: i128| ((value - low) * ROOM / (high - low).max(1)) as i32;
        let mut places = ByHalf::from_fn(|half| place(ends[half]));
        if ends.left != ends.right {
            let long = if ends.left > ends.right { Half::Left } else { Half::Right };
            places[long] = places[long].max(LEAST_GAP);
            places[long.other()] = places[long.other()].min(places[long] - LEAST_GAP);
        }
        ByHalf::from_fn(|half| {
            let end = places[half];
            let digits_end = match self.counts[half] {
                0 => end,
                _ => place(100 * self.totals[half]).min(end - LEAST_MARKS).max(0),
            };
            Span { zero: place(0), digits_end, end }
        })
    }

    /// `9`, `4½` or `0 to 18`.
    fn total(&self, half: Half) -> String {
        let end = hundredths(self.end(half));
        match (self.marks, self.counts[half]) {
            (Marks::Reach | Marks::Asked | Marks::Hidden, 1..) => {
                format!("{} to {end}", signed(self.totals[half]))
            }
            _ => end,
        }
    }

    /// `level at 9` or `5 apart`, once both bars have one end.
    fn comparison(&self) -> Option<String> {
        let is_fixed = match self.marks {
            Marks::Reach => self.counts == ByHalf::default(),
            Marks::Asked | Marks::Hidden => false,
            Marks::Worth(_) => true,
        };
        (is_fixed && self.gap != Gap::Unfinished).then(|| {
            match (self.end(Half::Left) - self.end(Half::Right)).abs() {
                0 => format!("level at {}", self.total(Half::Left)),
                gap => format!("{} apart", hundredths(gap)),
            }
        })
    }

    fn words(&self) -> String {
        let [left, right] = Half::BOTH.map(|half| self.total(half));
        let mut words = format!("Left half {left}, right half {right}");
        if matches!(self.marks, Marks::Worth(_)) && self.counts != ByHalf::default() {
            words += &format!(", counting each mark as {}", hundredths(self.mark()));
        }
        self.comparison().map_or(words.clone(), |comparison| format!("{words}: {comparison}"))
    }

    pub fn view(&self) -> Markup {
        if self.marks == Marks::Hidden {
            // It holds their place, so that nothing moves when they appear.
            return html! { div.no-bars {} };
        }
        let (spans, comparison) = (self.spans(), self.comparison());
        let (near, far) =
            (spans.left.end.min(spans.right.end), spans.left.end.max(spans.right.end));
        let guides = html! {
            @if comparison.is_some() {
                rect.guide x=(percent(near)) width="2" height="100%" {}
                rect.guide x=(percent(far)) width="2" height="100%" {}
            }
        };
        let outcome = match self.gap {
            Gap::TellsTheWinner if near == far => "level",
            Gap::TellsTheWinner => "apart",
            Gap::AwaitsAReply | Gap::Unfinished => "",
        };
        // The label stays inside the picture wherever the bars end.
        let (anchor, label_at) = match (near + far) / 2 {
            ..200 => ("start", near),
            200..800 => ("middle", (near + far) / 2),
            800.. => ("end", far),
        };
        html! {
            div class={ "bars " (outcome) } role="img" aria-label=(self.words()) {
                @for half in Half::BOTH {
                    span.name { (capitalised(half.name())) }
                    svg.bar { (guides) (self.bar(half, spans[half])) }
                    span.total { (self.total(half)) }
                }
                svg.comparison {
                    @if let Some(comparison) = comparison {
                        rect.guide x=(percent(near)) width=(percent(far - near)) height="2" {}
                        text x=(percent(label_at)) y="15" text-anchor=(anchor) { (comparison) }
                    }
                }
            }
        }
    }

    /// The tally's own digits as one block, and then each that a clerk has written.
    fn digits(&self, half: Half, zero: i32, end: i32) -> Markup {
        let (total, written) = (self.totals[half], &self.written[half]);
        let own = total - written.iter().map(|&(value, _)| i128::from(value)).sum::<i128>();
        let blocks = [(own, "digits")]
            .into_iter()
            .chain(written.iter().map(|&(value, clerk)| (value.into(), clerk.name())));
        let place = |value: i128| {
            zero + (value * i128::from(end - zero)).checked_div(total).unwrap_or(0) as i32
        };
        let (mut markup, mut sum) = (String::new(), 0);
        for (value, class) in blocks {
            let (from, to) = (place(sum), place(sum + value));
            // A negative weight reaches to the left.
            markup += &stretch(class, from.min(to), from.max(to), &signed(value)).0;
            sum += value;
        }
        html! { g { (PreEscaped(markup)) } }
    }

    fn bar(&self, half: Half, Span { zero, digits_end, end }: Span) -> Markup {
        let count = self.counts[half];
        let (blocks, label) = match (count, self.marks) {
            (0..=MOST_APART, Marks::Reach | Marks::Asked | Marks::Hidden) => {
                (count as i32, "0–9".to_owned())
            }
            (0..=MOST_APART, Marks::Worth(_)) => (count as i32, hundredths(self.mark())),
            _ => (1, counted(count, "mark")),
        };
        let class = if let Marks::Worth(_) = self.marks { "worth" } else { "reach" };
        let edge = |block: i32| digits_end + (end - digits_end) * block / blocks;
        html! {
            (self.digits(half, zero, digits_end))
            @for block in 0..blocks { (stretch(class, edge(block), edge(block + 1), &label)) }
            rect.axis x=(percent(zero)) width="1" height="100%" {}
        }
    }
}

/// The digits written in each half. Where there are many, each clerk's are added into one block.
fn written_in(game: &Game) -> ByHalf<Vec<(u64, Clerk)>> {
    ByHalf::from_fn(|half| {
        let moves = game
            .moves()
            .iter()
            .enumerate()
            .filter(|(_, placed)| game.half_of(placed.index) == half);
        let each: Vec<(u64, Clerk)> =
            moves.map(|(number, placed)| (placed.digit.into(), mover(number))).collect();
        let sum = |clerk| {
            (each.iter().filter(|block| block.1 == clerk).map(|block| block.0).sum(), clerk)
        };
        if each.len() as u64 > MOST_APART { Clerk::BOTH.map(sum).into() } else { each }
    })
}

/// As far as either half can reach. Marks with a worth seldom get that far, so they get less room.
fn scale_for(counts: ByHalf<Count>, marks: Marks) -> i128 {
    let room = if let Marks::Worth(_) = marks { 6 } else { 9 };
    let reach = |half: Half| counts[half].sum + room * counts[half].marks;
    100 * i128::from(reach(Half::Left).max(reach(Half::Right)).max(9))
}

/// Drawn with attributes, as a host's Content-Security-Policy may forbid `style`.
fn stretch(class: &str, from: i32, to: i32, label: &str) -> Markup {
    let fits = to - from >= ROOM_FOR_A_CHARACTER * (label.chars().count() as i32 + 1);
    html! {
        g class=(class) {
            rect x=(percent(from)) y="8%" width=(percent(to - from)) height="84%" rx="5" {}
            text x=(percent((from + to) / 2)) y="50%" { (if fits { label } else { "" }) }
        }
    }
}

fn percent(place: i32) -> String {
    format!("{}.{}%", place as u32 / 10, place as u32 % 10)
}
