//! Draws a bar chart with one horizontal bar for each half of the tally. A bar shows the sum of the
//! half's digits, followed by a block for each mark.

use fair_tally::{ByHalf, Clerk, Count, Half};
use fair_tally_practice::explain::Rule;
use fair_tally_practice::game::Game;
use fair_tally_practice::rules::GameRules;
use fair_tally_practice::worth::Worth;
use fair_tally_reading::words::{capitalised, counted, hundredths, signed};
use maud::{Markup, PreEscaped, html};

/// Positions along a bar are measured in thousandths of the available width.
const WIDTH: i128 = 1000;
/// Bars with different totals end at least this far apart, in thousandths of the width. Otherwise a
/// small gap in a long tally would look like no gap.
const MIN_GAP: i32 = 30;
/// The blocks for a half's marks together get at least this many thousandths of the width, however
/// large the sum of the half's digits is.
const MIN_MARKS_WIDTH: i32 = 20;
/// The width of one character of text, in thousandths of the chart's width. A block of a bar shows
/// its label only if the label fits.
const CHARACTER_WIDTH: i32 = 42;
/// A bar normally has a block for each mark, and a block for each move. If a half has more marks
/// than this, all its marks share one block. If it has more moves than this, there is one block for
/// each clerk's moves.
const MAX_BLOCKS: u64 = 6;
/// A total of up to this many characters fits beside the end of its bar. A longer total goes in a
/// column on the right, where it can wrap.
const MAX_INLINE_TOTAL: usize = 8;

/// How the bars draw a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkStyle {
    /// Each mark is drawn as the range of digits that it may become, which doesn't reveal the rule.
    Range,
    /// Like `Range`, but the bars are never labelled as equal or apart, even when there are no
    /// marks. This style is for while the learner is being asked who wins.
    Asked,
    /// No bars or totals are drawn, because the learner is asked to add up the halves.
    Hidden,
    /// Each mark is drawn as this value, which is usually 4½.
    Worth(Worth),
}

impl MarkStyle {
    pub fn under(rules: GameRules, rule: Rule) -> MarkStyle {
        match rule {
            Rule::Secret => MarkStyle::Range,
            Rule::Known => MarkStyle::Worth(rules.worth()),
        }
    }

    /// Returns `totals`, or `None` if the bar chart is hidden. Callers put the totals in labels for
    /// screen readers, and those labels must not reveal more than the chart does.
    pub fn unless_hidden<T>(self, totals: T) -> Option<T> {
        (self != MarkStyle::Hidden).then_some(totals)
    }
}

impl From<Rule> for MarkStyle {
    fn from(rule: Rule) -> MarkStyle {
        MarkStyle::under(GameRules::STANDARD, rule)
    }
}

pub struct Bars {
    /// The sum of each half's digits or weights.
    sums: ByHalf<i128>,
    /// The digits that the clerks have written in each half, and who wrote each. These digits are
    /// already included in `sums`.
    written: ByHalf<Vec<(u64, Clerk)>>,
    mark_counts: ByHalf<u64>,
    marks: MarkStyle,
    /// The total that a full-width bar represents, multiplied by 100. If a half's total is larger
    /// than this, the chart is scaled to fit that total instead.
    scale: i128,
    gap: GapStyle,
    top_digit: u8,
}

/// How the gap between the ends of the two bars is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GapStyle {
    /// The gap decides who wins, so it is drawn in the winner's colour.
    TellsTheWinner,
    /// The gap is drawn in a neutral colour, because the winner also depends on who is to move. For
    /// example, the second clerk may still close it with a reply.
    Neutral,
    /// The halves haven't been fully added up yet, so no gap is drawn.
    Unfinished,
}

/// The x positions of one bar's start, the end of its digits, and the end of its marks, in
/// thousandths of the chart's width.
#[derive(Clone, Copy)]
struct Extent {
    zero: i32,
    digits_end: i32,
    end: i32,
}

impl Bars {
    pub fn of(counts: ByHalf<Count>, marks: MarkStyle) -> Bars {
        Bars {
            sums: ByHalf::from_fn(|half| counts[half].sum.into()),
            written: ByHalf::default(),
            mark_counts: ByHalf::from_fn(|half| counts[half].marks),
            marks,
            scale: scale_for(counts, marks),
            gap: GapStyle::TellsTheWinner,
            top_digit: GameRules::STANDARD.top_digit,
        }
    }

    /// Creates the bar chart for a game. `counts` is usually `game.counts()`, but the step-by-step
    /// explanation passes partial counts while it adds up the halves. The scale comes from the
    /// starting tally, so it stays fixed as moves are made.
    pub fn in_game(game: &Game, counts: ByHalf<Count>, marks: MarkStyle) -> Bars {
        let awaits_reply = game.to_move() == Clerk::Second && game.winner().is_none();
        // Under changed rules, the first clerk can win from equal totals by moving last.
        let (rules, position) = (game.rules(), game.position());
        let misleads = rules.doubled_lean(position) == 0
            && rules.winner(position, game.to_move()) == Clerk::First;
        let gap =
            if awaits_reply || misleads { GapStyle::Neutral } else { GapStyle::TellsTheWinner };
        Bars {
            scale: scale_for(game.start().counts(), marks),
            gap,
            top_digit: rules.top_digit,
            written: written_in(game),
            ..Bars::of(counts, marks)
        }
    }

    pub fn of_weights(sums: ByHalf<i128>, marks: MarkStyle) -> Bars {
        Bars { sums, scale: 0, ..Bars::of(ByHalf::default(), marks) }
    }

    /// Sets the scale so that a full-width bar represents `total`. This lets several charts share
    /// one scale.
    pub fn scaled_to(self, total: i128) -> Bars {
        Bars { scale: 100 * total, ..self }
    }

    pub fn unfinished(self) -> Bars {
        Bars { gap: GapStyle::Unfinished, ..self }
    }

    /// Returns the value that one mark adds to a bar, multiplied by 100: for example, 450 for 4½. A
    /// mark that is drawn as the range 0 to 9 adds 900.
    fn mark(&self) -> i128 {
        match self.marks {
            MarkStyle::Range | MarkStyle::Asked | MarkStyle::Hidden => {
                100 * i128::from(self.top_digit)
            }
            MarkStyle::Worth(Worth(worth)) => worth.into(),
        }
    }

    /// Returns the value at the end of a half's bar (its digits plus its marks), multiplied by 100.
    fn end(&self, half: Half) -> i128 {
        100 * self.sums[half] + self.mark() * i128::from(self.mark_counts[half])
    }

    fn extents(&self) -> ByHalf<Extent> {
        let ends = ByHalf::from_fn(|half| self.end(half));
        let low = ends.left.min(ends.right).min(0);
        let high = ends.left.max(ends.right).max(self.scale);
        let place = |value: i128| ((value - low) * WIDTH / (high - low).max(1)) as i32;
        let mut places = ByHalf::from_fn(|half| place(ends[half]));
        if ends.left != ends.right {
            let long = if ends.left > ends.right { Half::Left } else { Half::Right };
            places[long] = places[long].max(MIN_GAP);
            places[long.other()] = places[long.other()].min(places[long] - MIN_GAP);
        }
        ByHalf::from_fn(|half| {
            let end = places[half];
            let digits_end = match self.mark_counts[half] {
                0 => end,
                _ => place(100 * self.sums[half]).min(end - MIN_MARKS_WIDTH).max(0),
            };
            Extent { zero: place(0), digits_end, end }
        })
    }

    /// Returns the label at the end of a half's bar, such as `9`, `4½` or `0 to 18`.
    fn total(&self, half: Half) -> String {
        let end = hundredths(self.end(half));
        match (self.marks, self.mark_counts[half]) {
            (MarkStyle::Range | MarkStyle::Asked | MarkStyle::Hidden, 1..) => {
                format!("{} to {end}", signed(self.sums[half]))
            }
            _ => end,
        }
    }

    /// Returns the label that compares the two totals: `equal`, or a gap such as `5 apart`. Returns
    /// `None` if they shouldn't be compared, as when either total is a range like `0 to 18`.
    fn comparison(&self) -> Option<String> {
        let is_fixed = match self.marks {
            MarkStyle::Range => self.mark_counts == ByHalf::default(),
            MarkStyle::Asked | MarkStyle::Hidden => false,
            MarkStyle::Worth(_) => true,
        };
        (is_fixed && self.gap != GapStyle::Unfinished).then(|| {
            match (self.end(Half::Left) - self.end(Half::Right)).abs() {
                0 => "equal".to_owned(),
                gap => format!("{} apart", hundredths(gap)),
            }
        })
    }

    fn words(&self) -> String {
        let [left, right] = Half::BOTH.map(|half| self.total(half));
        let mut words = format!("Left half {left}, right half {right}");
        if matches!(self.marks, MarkStyle::Worth(_)) && self.mark_counts != ByHalf::default() {
            words += &format!(", counting each mark as {}", hundredths(self.mark()));
        }
        self.comparison().map_or(words.clone(), |comparison| format!("{words}: {comparison}"))
    }

    pub fn view(&self) -> Markup {
        if self.marks == MarkStyle::Hidden {
            // This placeholder keeps the layout from jumping when the bars appear after the answer.
            return html! { div.no-bars {} };
        }
        let (extents, comparison) = (self.extents(), self.comparison());
        let (near, far) =
            (extents.left.end.min(extents.right.end), extents.left.end.max(extents.right.end));
        let guides = html! {
            @if comparison.is_some() {
                rect.guide x=(percent(near)) width="2" height="100%" {}
                rect.guide x=(percent(far)) width="2" height="100%" {}
            }
        };
        let outcome = match self.gap {
            GapStyle::TellsTheWinner if near == far => "equal",
            GapStyle::TellsTheWinner => "apart",
            GapStyle::Neutral | GapStyle::Unfinished => "",
        };
        // The label for the gap is normally centred on the gap. Near the left or right edge of the
        // chart, it is aligned to one end of the gap, so that it isn't cut off.
        let (anchor, label_at) = match (near + far) / 2 {
            ..200 => ("start", near),
            200..800 => ("middle", (near + far) / 2),
            800.. => ("end", far),
        };
        let totals = ByHalf::from_fn(|half| self.total(half));
        // Choose where to write a half's total: normally just after the end of its bar. But a
        // vertical guide line at `far` marks the end of the longer bar, and if that line would
        // cross the text, the text goes after the line.
        let total_at = |half: Half| {
            let end = extents[half].end;
            let text_width = CHARACTER_WIDTH * (totals[half].chars().count() as i32 + 1);
            if comparison.is_some() && far - end < text_width { far } else { end }
        };
        let totals_fit =
            Half::BOTH.iter().all(|&half| totals[half].chars().count() <= MAX_INLINE_TOTAL);
        html! {
            div class={ "bars " (outcome) } role="img" aria-label=(self.words()) {
                @for half in Half::BOTH {
                    span.name { (capitalised(half.name())) }
                    svg.bar {
                        (guides) (self.bar(half, extents[half]))
                        @if totals_fit { text.total x=(percent(total_at(half))) dx="8" y="50%" { (totals[half]) } }
                    }
                    @if !totals_fit { span.total { (totals[half]) } }
                }
                svg.comparison {
                    @if let Some(comparison) = &comparison {
                        rect.guide x=(percent(near)) width=(percent(far - near)) height="2" {}
                        text x=(percent(label_at)) y="15" text-anchor=(anchor) { (comparison) }
                    }
                }
            }
        }
    }

    /// Draws the tally's original digits as one block, and then a block for each digit that a clerk
    /// wrote.
    fn digits(&self, half: Half, zero: i32, end: i32) -> Markup {
        let (total, written) = (self.sums[half], &self.written[half]);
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
            // A negative weight extends to the left, so `to` may be less than `from`.
            markup += &rectangle(class, from.min(to), from.max(to), &signed(value)).0;
            sum += value;
        }
        html! { g { (PreEscaped(markup)) } }
    }

    fn bar(&self, half: Half, Extent { zero, digits_end, end }: Extent) -> Markup {
        let count = self.mark_counts[half];
        let (blocks, label) = match (count, self.marks) {
            (0..=MAX_BLOCKS, MarkStyle::Range | MarkStyle::Asked | MarkStyle::Hidden) => {
                (count as i32, format!("0–{}", self.top_digit))
            }
            (0..=MAX_BLOCKS, MarkStyle::Worth(_)) => (count as i32, hundredths(self.mark())),
            _ => (1, counted(count, "mark")),
        };
        let class = if let MarkStyle::Worth(_) = self.marks { "worth" } else { "reach" };
        let edge = |block: i32| digits_end + (end - digits_end) * block / blocks;
        html! {
            (self.digits(half, zero, digits_end))
            @for block in 0..blocks { (rectangle(class, edge(block), edge(block + 1), &label)) }
            rect.axis x=(percent(zero)) width="1" height="100%" {}
        }
    }
}

/// Lists the digits written in each half. If there are many, each clerk's digits are added
/// together.
fn written_in(game: &Game) -> ByHalf<Vec<(u64, Clerk)>> {
    ByHalf::from_fn(|half| {
        let moves = game
            .moves()
            .iter()
            .enumerate()
            .filter(|(_, placed)| game.half_of(placed.index) == half);
        let each: Vec<(u64, Clerk)> = moves
            .map(|(number, placed)| (placed.digit.into(), game.rules().mover(number)))
            .collect();
        let sum = |clerk| {
            (each.iter().filter(|block| block.1 == clerk).map(|block| block.0).sum(), clerk)
        };
        if each.len() as u64 > MAX_BLOCKS { Clerk::BOTH.map(sum).into() } else { each }
    })
}

/// Returns the total that a full-width bar represents, multiplied by 100. This is the larger of the
/// halves' digit sums plus room for their marks: 9 for a mark that is drawn as the range 0 to 9,
/// and 6 for one that is drawn as 4½. If the clerks' digits make a bar longer than that, `extents`
/// rescales the chart.
fn scale_for(counts: ByHalf<Count>, marks: MarkStyle) -> i128 {
    let room = if let MarkStyle::Worth(_) = marks { 6 } else { 9 };
    let reach = |half: Half| counts[half].sum + room * counts[half].marks;
    100 * i128::from(reach(Half::Left).max(reach(Half::Right)).max(9))
}

/// Draws one labelled block. Its position is in SVG attributes, because the Content-Security-Policy
/// of a page that embeds us may forbid the `style` attribute.
fn rectangle(class: &str, from: i32, to: i32, label: &str) -> Markup {
    let fits = to - from >= CHARACTER_WIDTH * (label.chars().count() as i32 + 1);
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
