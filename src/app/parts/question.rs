//! Draws one question of the drill or of "What if?", before and after it is answered.

use fair_tally::Clerk;
use fair_tally_practice::drill::{Answer, Question, QuestionKind};
use fair_tally_practice::explain::{Rule, final_sums};
use fair_tally_reading::link::View;
use maud::{Markup, html};

use crate::control::{Control, DrillControl};
use crate::parts::bars::{Bars, MarkStyle};
use crate::parts::board;
use crate::parts::picker::{self, Cursor, PadHint, Picker};
use crate::parts::ui::{Ui, news};

pub struct Card<'a> {
    pub question: &'a Question,
    pub answer: Option<Answer>,
    pub rule: Rule,
    pub cursor: Cursor,
    pub hides_totals: bool,
    /// Whether to explain how the game is played. A pupil who arrives by a teacher's link may never
    /// have seen the game.
    pub explains_the_game: bool,
    /// The line above the question, such as "Question 2 of 10". It may be empty.
    pub number: String,
    /// Text to show after the feedback on the answer, such as the final score after the last
    /// question. It may be empty.
    pub ending: String,
    /// The primary button to show once the question is answered, such as "Next question".
    pub next: Markup,
    pub control: &'a dyn Fn(DrillControl) -> Control,
}

impl Card<'_> {
    pub fn view(&self, ui: &Ui) -> Markup {
        let (question, answer) = (self.question, self.answer);
        let rules = question.game.rules();
        let mut game = question.game.clone();
        if let Some(Answer::Move(placed)) = answer {
            game.play(placed);
        }
        let wants_a_move = question.wants_a_move() && answer.is_none();
        // Until the learner answers, the bar chart doesn't count each mark as 4½, because the chart
        // would then show who wins.
        let marks = match answer {
            Some(_) => MarkStyle::under(rules, self.rule),
            None if self.hides_totals => MarkStyle::Hidden,
            None => MarkStyle::Asked,
        };
        let picker = Picker {
            game: &game,
            cursor: self.cursor,
            mark: self.cursor.mark(&game).filter(|_| wants_a_move),
            mistake: match answer {
                Some(given @ Answer::Move(placed)) if !question.is_correct(given) => {
                    Some(placed.index)
                }
                _ => None,
            },
            control: &|pick| (self.control)(DrillControl::Pick(pick)),
        };
        // Under changed rules, a wrong guess at the winner is answered with a game that shows the
        // real winner. The reason and the bars of the starting tally come after that game.
        let is_wrong_winner =
            matches!(answer, Some(given @ Answer::Winner(_)) if !question.is_correct(given));
        let shown_game = (is_wrong_winner && !rules.is_standard()).then(|| {
            let mut shown = game.clone();
            shown.play_out();
            shown
        });
        html! {
            div.goal #prompt aria-live="polite" tabindex="-1" data-task[!wants_a_move] {
                @if !self.number.is_empty() { p.note { (self.number) } }
                @if let Some(change) = rules.change() { p.new-rule { strong { "New rule: " } (change) } " " }
                h2.unseen[answer.is_some() && !rules.is_standard()] { (question.prompt()) }
            }
            @match (&question.pair, &shown_game) {
                (Some(pair), _) => div.pair { @for tally in pair { (board::of_tally(ui, tally, marks)) } },
                (None, Some(shown)) => div.picture { (picker::board_of(ui, shown)) },
                (None, None) => (picker.picture(ui, marks)),
            }
            div.verdict #feedback role="status" {
                @match answer {
                    Some(answer) => {
                        (news(if question.is_correct(answer) { Ok("Correct") } else { Err("Not correct") }))
                        p {
                            @if let Some(shown) = &shown_game { "The tiles show one game. " (final_sums(shown)) " " }
                            (question.reason(answer, self.rule))
                        }
                        @if !self.ending.is_empty() { " " p { strong { (self.ending) } } }
                    },
                    None => p.note { (self.instructions()) },
                }
            }
            @if shown_game.is_some() { div.picture { (Bars::in_game(&game, game.counts(), marks).view()) } }
            @if let Some(answer) = answer {
                (self.afterwards(ui, answer))
            } @else if wants_a_move {
                (picker.pad(ui, PadHint::Nothing))
            } @else if let Some(pair) = &question.pair {
                div.row.centred #choices {
                    @for (place, label) in ["The upper one", "The lower one"].into_iter().enumerate() {
                        (ui.button(label, (self.control)(DrillControl::OneOfTwo(place))).name(&format!("{label}, {}", pair[place])))
                    }
                }
            } @else {
                (ui.clerk_buttons(&|clerk| (self.control)(DrillControl::Winner(clerk))))
            }
        }
    }

    fn instructions(&self) -> String {
        if let Some(situation) = self.question.situation(self.rule) {
            return situation;
        }
        let rules = match self.question.kind {
            _ if self.question.game.rules().starter == Clerk::Second => {
                "The second clerk still wins if the sums end equal."
            }
            _ if !self.explains_the_game => "",
            QuestionKind::WhoWins => {
                "Two clerks take turns replacing each ? with a digit. If the two halves end with equal sums, the winner is the second clerk."
            }
            QuestionKind::FindMove => {
                "Choose a ? mark, then a digit. You win if the two halves end with different sums."
            }
            QuestionKind::WhichOfTwo | QuestionKind::Equalise => "",
        };
        rules.to_owned()
    }

    fn afterwards(&self, ui: &Ui, answer: Answer) -> Markup {
        let game = self.question.game_discussed(answer);
        // Play and Solve have only the standard game.
        let offers = |view| ui.options.offers(view) && game.rules().is_standard();
        html! {
            div.row.centred.tight #after {
                (self.next)
                @if offers(View::Play) && game.winner().is_none() {
                    (ui.button("Play it", Control::PlayQuestion(game.to_saved())).quiet())
                }
                @if offers(View::Solve) {
                    (ui.button("Why?", Control::OpenWalkthrough(game.start().as_str().to_owned())).quiet())
                }
            }
        }
    }
}
