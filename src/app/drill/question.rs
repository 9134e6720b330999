//! How one question looks, before and after its answer.

use maud::{Markup, html};

use crate::app::control::{Control, DrillControl};
use crate::app::parts::bars::Marks;
use crate::app::parts::board;
use crate::app::parts::picker::{Cursor, Help, Picker};
use crate::app::parts::ui::{Ui, news};
use crate::practice::drill::{Answer, Kind, Question};
use crate::reading::link::View;

pub struct Card<'a> {
    pub question: &'a Question,
    pub answer: Option<Answer>,
    pub cursor: Cursor,
    pub hides_totals: bool,
    /// A pupil may come straight to a set, and so must be told what the game is.
    pub explains_the_game: bool,
    /// Such as "Question 2 of 10".
    pub number: String,
    /// What the status adds to the feedback, if anything.
    pub ending: String,
    /// The main button after an answer.
    pub next: Markup,
}

impl Card<'_> {
    pub fn view(&self, ui: &Ui) -> Markup {
        let (question, answer) = (self.question, self.answer);
        let mut game = question.game.clone();
        if let Some(Answer::Move(placed)) = answer {
            game.play(placed);
        }
        let wants_a_move = question.wants_a_move() && answer.is_none();
        // Bars of 4½ would be the answer.
        let marks = match answer {
            Some(_) => ui.rule.into(),
            None if self.hides_totals => Marks::Hidden,
            None => Marks::Asked,
        };
        let picker = Picker {
            game: &game,
            cursor: self.cursor,
            mark: self.cursor.mark(&game).filter(|_| wants_a_move),
            control: &|pick| Control::Drill(DrillControl::Pick(pick)),
        };
        html! {
            div.goal #prompt aria-live="polite" tabindex="-1" data-task[!wants_a_move] {
                p.note { (self.number) }
                h2 { (question.prompt()) }
            }
            @match &question.pair {
                Some(pair) => div.pair { @for tally in pair { (board::of_tally(ui, tally, marks)) } },
                None => (picker.picture(ui, marks)),
            }
            div.verdict #feedback role="status" {
                @match answer {
                    Some(answer) => {
                        (news(if question.is_right(answer) { Ok("Right") } else { Err("Not quite") }))
                        p { (question.reason(answer, ui.rule)) }
                        @if !self.ending.is_empty() { " " p { strong { (self.ending) } } }
                    },
                    None if !self.explains_the_game => {},
                    None => p.note { (match question.kind {
                        Kind::WhoWins => "Two clerks take turns filling the marks, and play their best. The second wins if the halves end level.",
                        Kind::WhichOfTwo | Kind::Level => "",
                        Kind::FindMove => "Choose a mark, then a digit. The second clerk wins if the halves end level.",
                    }) },
                }
            }
            @if answer.is_some() {
                (self.afterwards(ui))
            } @else if wants_a_move {
                (picker.pad(ui, Help::Nothing))
            } @else if let Some(pair) = &question.pair {
                div.row.centred #choices {
                    @for (place, label) in ["The upper one", "The lower one"].into_iter().enumerate() {
                        (ui.button(label, Control::Drill(DrillControl::OneOfTwo(place))).name(&format!("{label}, {}", pair[place])))
                    }
                }
            } @else {
                (ui.clerk_buttons(&|clerk| Control::Drill(DrillControl::Winner(clerk))))
            }
        }
    }

    fn afterwards(&self, ui: &Ui) -> Markup {
        let game = &self.question.game;
        html! {
            div.row.centred.tight #after {
                (self.next)
                @if ui.options.offers(View::Play) && game.winner().is_none() {
                    (ui.button("Play it", Control::PlayQuestion(game.to_saved())).quiet())
                }
                @if ui.options.offers(View::Solve) {
                    (ui.button("Why?", Control::StepThrough(game.start().as_str().to_owned())).quiet())
                }
            }
        }
    }
}
