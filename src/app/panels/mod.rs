//! The two dialogs, Share and Progress.

mod import_report;
mod overview;
pub mod progress;
mod share;

use fair_tally_reading::link::Options;
use maud::{Markup, html};

use super::context::Context;
use super::control::{Control, Panel};
use super::effect::Effect;
use super::parts::ui::Ui;

#[derive(Default)]
pub struct Panels {
    pub open: Option<Panel>,
    pub progress: progress::ProgressPanel,
    pub share: share::SharePanel,
}

impl Panels {
    pub fn open(&mut self, panel: Panel) {
        self.open = Some(panel);
        self.progress.state = Default::default();
        self.share.open();
    }

    pub fn close(&mut self, cx: &mut Context) {
        if let Some(panel) = self.open.take() {
            cx.effects.push(Effect::Focus(panel.id()));
        }
    }

    /// Draws the open dialog, if there is one. `on_screen` returns the options that would reopen
    /// the view behind the dialog. The Share dialog builds its links from those options.
    pub fn view(&self, ui: &Ui, on_screen: &dyn Fn() -> Options) -> Markup {
        let Some(panel) = self.open else { return html! {} };
        html! {
            dialog id={ (panel.id()) "-panel" } aria-labelledby="panel-title" data-close=(ui.key_of(Control::ClosePanel)) {
                div.panel {
                    div.panel-head {
                        h2 #panel-title { (panel.title()) }
                        (ui.button("×", Control::ClosePanel).name("Close").id("close").quiet())
                    }
                    @match panel {
                        Panel::Progress => (self.progress.view(ui)),
                        Panel::Share => (self.share.view(ui, on_screen())),
                    }
                }
            }
        }
    }
}
