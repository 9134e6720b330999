//! The review of a finished game: a chart of the lean, and the move that threw it.

use maud::{Markup, html};

use crate::practice::explain::{LEAN, move_words, why_move, why_winner, winning_words};
use crate::practice::game::{Game, Level, Review, mover, taught_move};
use crate::web::page::action::{Action, PlayAction};
use crate::web::page::ui::Ui;
use crate::words::grouped;
use crate::{Clerk, Lean};

const WIDTH: i64 = 360;
const HEIGHT: i64 = 150;
const MARGIN: i64 = 30;
/// With more points than this, their labels would collide.
const MAX_LABELLED: usize = 9;

pub fn view(ui: &Ui, game: &Game, review: &Review) -> Markup {
    html! {
        section.card #review {
            h2 { "Review" }
            figure {
                (chart(review))
                figcaption.note { (LEAN) " The second clerk needs it to end at 0." }
            }
            @if let Some(throw) = review.throw {
                @let (before, clerk, play) = (throw.before, throw.clerk, game.as_move(throw.placed));
                @let held = taught_move(before, clerk);
                p {
                    strong { "Move " (grouped(throw.number as u64 + 1)) " threw the game: " }
                    @if game.seat().learner().is_some() { "your " } @else { "the " (clerk.name()) " clerk's " }
                    (move_words(play)) ". " (why_move(before, clerk, play))
                }
                p {
                    strong { "What would have held it: " } (winning_words(before, clerk)) ". "
                    "Take " (move_words(held)) ". " (why_move(before, clerk, held))
                }
                div { (ui.button("Try again from here", Action::Play(PlayAction::GoTo(throw.number))).id("again").primary()) }
            } @else {
                p { strong { "No move threw this game. " } (why_winner(game.start())) }
                div.row {
                    @for level in Level::ALL {
                        (ui.button(&format!("Another: {}", level.title().to_ascii_lowercase()), Action::Play(PlayAction::Deal(level))))
                    }
                }
            }
        }
    }
}

fn chart(Review { leans, throw }: &Review) -> Markup {
    let moves = leans.last().map_or(1, |point| point.0.max(1)) as i64;
    // A played tally is short enough for its lean to fit.
    let doubled = || leans.iter().map(|point| point.1.doubled as i64);
    let (low, high) = (doubled().fold(-2, i64::min), doubled().fold(2, i64::max));
    let x = |played: usize| MARGIN + (WIDTH - 2 * MARGIN) * played as i64 / moves;
    let y = |doubled: i64| MARGIN + (HEIGHT - 2 * MARGIN) * (high - doubled) / (high - low);
    let place =
        |&(played, lean): &(usize, Lean)| format!("{} {}", x(played), y(lean.doubled as i64));
    let said = leans.iter().map(|point| point.1.to_string()).collect::<Vec<_>>().join(", ");
    html! {
        svg.chart viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label={ "The lean, move by move: " (said) } {
            path.zero d={ "M" (MARGIN - 8) " " (y(0)) "H" (WIDTH) } {}
            text x="6" y=(y(0) + 4) { "0" }
            path.line d={ @for (at, point) in leans.iter().enumerate() { (if at == 0 { "M" } else { "L" }) (place(point)) } } {}
            @for point in leans {
                @let threw = throw.is_some_and(|throw| throw.number + 1 == point.0);
                g transform={ "translate(" (place(point)) ")" } {
                    @if threw { circle.throw r="10" {} }
                    @match point.0.checked_sub(1).map(mover) {
                        None => rect x="-3" y="-3" width="6" height="6" {},
                        Some(Clerk::First) => path.first d="M0-6 6 4H-6z" {},
                        Some(Clerk::Second) => circle.second r="4.5" {},
                    }
                    @if threw || leans.len() <= MAX_LABELLED { text y="-15" { (point.1) } }
                }
                @if leans.len() <= MAX_LABELLED || point.0 as i64 % moves == 0 {
                    text.axis x=(x(point.0)) y=(HEIGHT - 2) {
                        @if point.0 == 0 { "Start" } @else {
                            @if point.0 as i64 == moves { "Move " } (grouped(point.0 as u64))
                        }
                    }
                }
            }
        }
    }
}
