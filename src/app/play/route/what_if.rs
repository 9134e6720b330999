//! "What if?" asks who wins under changed rules, and ends with the rule that covers them all.

use fair_tally_practice::drill::{Answer, Question, WHAT_IF_SIZE, what_if_questions};
use fair_tally_practice::explain::Rule;
use fair_tally_practice::route::Part;
use fair_tally_progress::{NextStep, WhatIf};
use maud::{Markup, html};

use super::parts::row;
use crate::context::Context;
use crate::control::{Control, DrillControl, PlayControl};
use crate::effect::Effect;
use crate::parts::picker::Cursor;
use crate::parts::question::Card;
use crate::parts::ui::Ui;
use crate::play::board::button;

pub fn start(cx: &mut Context) {
    let what_if = WhatIf { seed: cx.rng.seed(), answers: Vec::new(), shows_feedback: false };
    cx.store.edit().save_what_if(Some(what_if), cx.now);
}

pub fn close(cx: &mut Context) {
    if cx.progress().what_if().is_some() {
        cx.store.edit().save_what_if(None, cx.now);
    }
}

pub fn press(control: DrillControl, cx: &mut Context) {
    let Some(mut what_if) = cx.progress().what_if().cloned() else { return };
    if let DrillControl::Winner(clerk) = control {
        what_if.answers.push(clerk);
        what_if.shows_feedback = true;
        cx.effects.push(Effect::Focus("next-question"));
    } else {
        what_if.shows_feedback = false;
        cx.show_task("table");
    }
    cx.store.edit().save_what_if(Some(what_if), cx.now);
}

pub fn view(ui: &Ui, what_if: &WhatIf) -> Markup {
    let questions = what_if_questions(what_if.seed);
    let number = what_if.answers.len().saturating_sub(what_if.shows_feedback.into());
    let answer = |index: usize| what_if.answers.get(index).copied().map(Answer::Winner);
    let was_correct = |index: usize| Some(questions[index].is_correct(answer(index)?));
    let correct = (0..questions.len()).filter(|&index| was_correct(index) == Some(true)).count();
    html! {
        div.path-head #path {
            h2 { "What if?" }
            span.steps role="img" aria-label={
                @if number < questions.len() { "Question " (number + 1) " of " (questions.len()) } @else { "Finished" }
            } {
                @for dot in 0..questions.len() { span.done[was_correct(dot) == Some(true)].missed[was_correct(dot) == Some(false)].here[dot == number] {} }
            }
        }
        div.card #table {
            @match questions.get(number) {
                Some(question) => (ask(ui, question, answer(number))),
                None => (ending(ui, correct)),
            }
        }
    }
}

fn ask(ui: &Ui, question: &Question, answer: Option<Answer>) -> Markup {
    let control = |control| Control::Play(PlayControl::WhatIf(control));
    let next = ui.button("Next", control(DrillControl::Next)).id("next-question").primary();
    let card = Card {
        question,
        answer,
        rule: Rule::Known,
        cursor: Cursor::default(),
        hides_totals: false,
        explains_the_game: false,
        number: String::new(),
        ending: String::new(),
        next: html! { (next) },
        control: &control,
    };
    html! {
        (card.view(ui))
        @if answer.is_none() { (row(html! { (button(ui, "Back to the proof", PlayControl::Open(Part::Proof)).quiet()) })) }
    }
}

fn ending(ui: &Ui, correct: usize) -> Markup {
    let next = ui.next_steps().find(|&step| step != NextStep::FindRule && step != NextStep::Prove);
    html! {
        div.verdict.ending #play-status role="status" tabindex="-1" data-task {
            p.headline { (correct) " of " (WHAT_IF_SIZE) " correct" } " "
            p { "One rule covers all of these games." } " "
            p #general-rule { strong {
                "Count each mark as half of the largest allowed digit, and find the gap between the totals. "
                "The second clerk wins exactly when they move last and the gap is small enough: 0 if the first clerk starts, and at most the value of one mark if the second clerk starts."
            } }
        }
        @if let Some(step) = next { div.row.centred { (ui.step_button(step).primary()) } }
        (row(html! {
            (ui.button("New questions", Control::OpenWhatIf).quiet())
            (button(ui, "Back to the proof", PlayControl::Open(Part::Proof)).quiet())
        }))
    }
}
