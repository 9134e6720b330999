//! Passes each pressed [`Control`] to the view that handles it. Controls that switch to another
//! view are handled here.

use fair_tally_judge::Solution;
use fair_tally_practice::game::Game;
use fair_tally_practice::route::Part;
use fair_tally_progress::NextStep;
use fair_tally_reading::link::View;

use super::App;
use crate::control::{CodeControl, Control, Copyable, Fold, PlayControl, ProgressControl};
use crate::effect::{Effect, Prompt};

impl App {
    pub(super) fn press(&mut self, control: Control) {
        let cx = &mut self.cx;
        match control {
            Control::Open(view) => self.open(view),
            Control::Next(step) => self.take_step(step),
            Control::Panel(panel) => {
                self.panels.open(panel);
                self.panels.share.start_from_open_set(&self.on_screen());
            }
            Control::ClosePanel => self.panels.close(cx),
            Control::ShareTab(tab) => self.panels.share.show_tab(tab),
            Control::Fold(fold) if cx.open_folds.contains(&fold) => cx.close_fold(fold),
            Control::Fold(fold) => {
                cx.open_folds.push(fold);
                if fold == Fold::Solutions {
                    self.solve.solution = Solution::In(self.code.language());
                }
                if matches!(fold, Fold::Idea | Fold::Solutions) {
                    cx.ask_for_the_rule();
                }
                if fold == Fold::More {
                    cx.effects.push(Effect::Reveal("set-up"));
                }
            }
            Control::Switch(switch) => cx.store.edit().toggle(switch, cx.now),
            Control::TurnPage(page) => cx.board_page = page,
            Control::Copy(what) => {
                cx.copied = Some((what, None));
                let text = self.text_to_copy(what);
                self.cx.effects.extend(text.map(Effect::Copy));
            }
            Control::Put(text) => cx.enter_tally(&text),
            Control::Offer(number) => {
                if let Some(text) = cx.tally_box.offer(number) {
                    cx.enter_tally(&text);
                    if self.view == View::Play {
                        self.play.press(PlayControl::Typed, cx);
                    }
                }
            }
            Control::PlayTally(tally, seat) => {
                cx.tally_box.put(&tally);
                self.play.seat = seat;
                self.press(Control::PlayTyped);
            }
            Control::PlayTyped => {
                if let Some(tally) = cx.tally_box.playable().cloned() {
                    self.start_game(Game::new(tally, self.play.seat));
                }
            }
            Control::PlayQuestion(saved) => {
                if let Some(game) = Game::from_saved(&saved) {
                    cx.tally_box.put(game.start().as_str());
                    self.start_game(game);
                }
            }
            Control::OpenSet(source) => {
                self.drill.open(Some(source));
                self.drill.note_set(cx);
                self.view = View::Drill;
                self.panels.open = None;
                cx.effects.push(Effect::FocusTask);
            }
            Control::OpenWalkthrough(tally) => {
                cx.tally_box.put(&tally);
                self.view = View::Solve;
                self.solve.explain(cx);
            }
            Control::OpenWhatIf => {
                self.view = View::Play;
                self.play.open_what_if(cx);
            }
            Control::Solve(control) => self.solve.press(control, cx),
            Control::Play(control) => self.play.press(control, cx),
            Control::Drill(control) => self.drill.press(control, cx),
            Control::Code(control) => self.code.press(control, cx),
            Control::Progress(control) => {
                self.panels.progress.press(control, cx);
                if control == ProgressControl::Reset {
                    self.forget_the_record();
                }
            }
            Control::ShareWith(key, is_on) => self.panels.share.set_checkbox(key, is_on),
            Control::MakeSetToShare => self.panels.share.make_set_of_ten(cx),
            Control::NextHint => self.lesson.hints_shown += 1,
            Control::KeepPython => cx.effects.push(Effect::KeepPython),
            Control::Reload => cx.effects.push(Effect::Reload),
            Control::Protect => cx.effects.push(Effect::Protect(Prompt::Allowed)),
        }
    }

    fn start_game(&mut self, game: Game) {
        self.view = View::Play;
        self.play.start(game, &mut self.cx);
        self.cx.effects.push(Effect::FocusTask);
    }

    fn take_step(&mut self, step: NextStep) {
        self.panels.open = None;
        self.view = step.view();
        match step {
            NextStep::FindRule => {
                self.play.press(PlayControl::Open(Part::Path), &mut self.cx);
                return;
            }
            NextStep::Prove => {
                self.play.press(PlayControl::Open(Part::Proof), &mut self.cx);
                return;
            }
            NextStep::Drill => self.drill.leave_set(&mut self.cx),
            NextStep::WriteCode => {
                // The learner must read the problem first, and the focus in the editor would cover
                // it with a phone's keyboard.
                self.cx.effects.extend([Effect::Focus("code-view"), Effect::Reveal("top")]);
                return;
            }
            NextStep::Rewrite(language) => {
                self.code.press(CodeControl::Rewrite(language), &mut self.cx)
            }
        }
        self.cx.show_task("top");
    }

    fn text_to_copy(&self, what: Copyable) -> Option<String> {
        let share = || self.panels.share.of(self.on_screen(), &self.cx.environment);
        match what {
            Copyable::Link => Some(share().link),
            Copyable::Element => Some(share().element),
            Copyable::Iframe => Some(share().iframe),
            Copyable::Solution => Some(self.solve.solution.source().to_owned()),
            Copyable::SetResult => self.drill.result(&self.cx),
            Copyable::FailedCase => self.code.failed_case(),
            Copyable::Command => self.code.command(&self.cx),
        }
    }
}
