//! The two panels that open above a view.

pub mod progress;
pub mod share;

use super::control::Panel;

#[derive(Default)]
pub struct Panels {
    pub open: Option<Panel>,
    pub progress: progress::ProgressPanel,
    pub share: share::SharePanel,
}

impl Panels {
    pub fn toggle(&mut self, panel: Panel) {
        self.open = Some(panel).filter(|_| self.open != Some(panel));
        self.progress = Default::default();
    }

    /// Share stays, as it follows what is on screen.
    pub fn leave_for_a_view(&mut self) {
        self.open.take_if(|panel| *panel == Panel::Progress);
    }
}
