//! Takes each control to the part of the page that it belongs to.

use super::action::{Aim, Copyable, Fold};
use super::panels::progress::Aftermath;
use super::play::Wish;
use super::{App, Asking, Control, Effect, Writer, code, play};
use crate::practice::game::Game;
use crate::progress::{Flag, NextStep};
use crate::reading::link::{Key, View};

impl App {
    pub(super) fn press(&mut self, control: Control, effects: &mut Vec<Effect>) {
        let now = self.now;
        match control {
            Control::Open(view) => {
                self.footer.is_advising = false;
                self.panels.leave_for_a_view();
                self.open(view);
            }
            Control::Next(step) => self.take_step(step, effects),
            Control::Panel(panel) => self.panels.toggle(panel),
            Control::Fold(fold) => self.toggle(fold),
            Control::Switch(switch) => self.store.edit().toggle(switch, now),
            Control::Page(turn) => self.turn = turn,
            Control::Copy(what) => {
                self.copied = Some((what, None));
                effects.extend(self.text_to_copy(what).map(Effect::Copy));
            }
            Control::Put(text) => self.put(&text),
            Control::Offer(aim, number) => {
                if let Some(text) = self.tally_box.offer(aim, number) {
                    self.put(&text);
                    if self.view == View::Play {
                        self.press_in_play(None, play::Control::Typed, effects);
                    }
                }
            }
            Control::PlayTally(tally, seat) => {
                self.tally_box.put(&tally);
                self.play(Wish::Afresh(Some(seat)), effects);
            }
            Control::PlayTyped => self.play(Wish::Afresh(None), effects),
            Control::PlayQuestion(saved) => {
                if let Some(game) = Game::from_saved(&saved) {
                    self.play(Wish::Question(Box::new(game)), effects);
                }
            }
            Control::OpenSet(source) => {
                self.panels.leave_for_a_view();
                self.drill.open(Some(source));
                self.drill.note_set(&mut self.store, now);
                self.open(View::Drill);
                self.open_folds.retain(|&fold| fold != Fold::OwnSet);
                // A teacher has made it to share it, and its link is now at the top.
                let is_sharing = self.panels.open.is_some();
                effects.push(if is_sharing { Effect::Focus("share") } else { Effect::FocusHome });
            }
            Control::StepThrough(tally) => {
                self.tally_box.put(&tally);
                self.open(View::Solve);
                self.solve.explain(&self.tally_box, &self.options, &mut self.store, now, effects);
            }
            Control::Solve(control) => {
                let (tally_box, store, dice) =
                    (&mut self.tally_box, &mut self.store, &mut self.dice);
                let asked = super::solve::Asked { control, options: &self.options, now };
                self.solve.press(asked, tally_box, store, dice, effects);
            }
            Control::Play(aim, control) => self.press_in_play(Some(aim), control, effects),
            Control::Drill(aim, control) => {
                self.drill.press(aim, control, &mut self.store, &mut self.dice, now, effects);
            }
            Control::Code(control) => self.press_in_code(control, effects),
            Control::Progress(control) => {
                match self.panels.progress.press(control, &mut self.store, now, effects) {
                    Aftermath::Nothing => {}
                    Aftermath::Merged => self.catch_up(Writer::AnotherTab),
                    Aftermath::Erased => {
                        self.catch_up(Writer::AnotherTab);
                        self.drill.start_afresh();
                        self.code.start_afresh(self.store.progress(), &self.setting, effects);
                    }
                }
            }
            Control::Share(control) => self.panels.share.press(control),
            Control::NextHint => self.lesson.hints_shown += 1,
            Control::LoadTexts => self.lesson.load(effects),
            Control::KeepPython => effects.push(Effect::KeepPython),
            Control::Reload => effects.push(Effect::Reload),
            Control::Protect => effects.push(Effect::Protect(Asking::Openly)),
        }
    }

    /// Without an `aim`, it is for whatever game is on screen.
    pub(super) fn press_in_play(
        &mut self,
        aim: Option<Aim>,
        control: play::Control,
        effects: &mut Vec<Effect>,
    ) {
        let Some(play) = self.play.as_mut().filter(|_| self.view == View::Play) else { return };
        if aim.is_none_or(|aim| aim == play.aim()) {
            if control.leaves_the_game() {
                self.open_folds.retain(|&fold| fold != Fold::More);
            }
            let (tally_box, store) = (&mut self.tally_box, &mut self.store);
            play.press(control, tally_box, store, &mut self.dice, self.now, effects);
        }
    }

    fn press_in_code(&mut self, control: code::Control, effects: &mut Vec<Effect>) {
        let (own, store) = (self.tally_box.tally(), &mut self.store);
        self.code.press(control, own, store, &mut self.dice, self.now, effects);
    }

    pub(super) fn put(&mut self, text: &str) {
        self.tally_box.put(text);
        self.tally_box.settle(&mut self.store, self.now);
    }

    fn play(&mut self, wish: Wish, effects: &mut Vec<Effect>) {
        self.open_folds.retain(|&fold| fold != Fold::More);
        self.open_play(wish);
        effects.push(Effect::FocusHome);
    }

    fn take_step(&mut self, step: NextStep, effects: &mut Vec<Effect>) {
        self.panels.leave_for_a_view();
        match step {
            NextStep::FindRule => return self.play(Wish::Path, effects),
            NextStep::Drill { .. } => self.drill.leave_set(&mut self.store, self.now),
            NextStep::WriteCode => {}
            NextStep::Rewrite(language) => {
                self.press_in_code(code::Control::Rewrite(language), effects);
            }
        }
        self.open(step.view());
        effects.extend([Effect::FocusHome, Effect::Reveal("head")]);
    }

    fn toggle(&mut self, fold: Fold) {
        if self.open_folds.contains(&fold) {
            return self.open_folds.retain(|&open| open != fold);
        }
        self.open_folds.push(fold);
        // Opening either of these is asking for the rule.
        if matches!(fold, Fold::Idea | Fold::Solutions) && !self.options.is_on(Key::HideSolutions) {
            let now = self.now;
            self.store.edit().raise(Flag::KnowsRule, now);
        }
    }

    fn text_to_copy(&self, what: Copyable) -> Option<String> {
        let share = || self.panels.share.of(self.on_screen(), &self.setting.site);
        match what {
            Copyable::Link => Some(share().link),
            Copyable::Element => Some(share().element),
            Copyable::Iframe => Some(share().iframe),
            Copyable::Solution => self.lesson.text(self.solve.solution.file()).map(str::to_owned),
            Copyable::SetResult => self.drill.result(self.progress(), self.now),
            Copyable::FailedCase => self.code.failed_case(),
            Copyable::Command => self.code.command(),
        }
    }
}
