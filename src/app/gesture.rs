//! Tells the second half of a double click, tap or Enter from a press of its own.
//!
//! The first half often changes the screen, so the second would land on a control that the person
//! hasn't seen yet.

use super::Control;

/// A second press within this time may belong to the first.
const DOUBLE_MS: u64 = 400;
/// How far a mouse or a finger strays between the two, in pixels.
const MOUSE_STRAY: u32 = 2;
const FINGER_STRAY: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// `clicks` counts up within a double click.
    Mouse {
        x: i32,
        y: i32,
        clicks: i32,
    },
    Finger {
        x: i32,
        y: i32,
    },
    /// Enter or Space on the focused control.
    Activation,
    /// A shortcut, such as a digit, or a script. Each is meant.
    Deliberate,
}

#[derive(Default)]
pub struct Presses(Option<(Control, Gesture, u64)>);

impl Presses {
    /// Notes a press, and says whether it only echoes the one before.
    pub fn is_echo(&mut self, control: &Control, gesture: Gesture, ms: u64) -> bool {
        let last = self.0.take();
        let is_echo = last.as_ref().is_some_and(|(before, how, at)| {
            let is_soon = ms.abs_diff(*at) < DOUBLE_MS;
            let near = |x: i32, y: i32, (a, b), stray| x.abs_diff(a).max(y.abs_diff(b)) <= stray;
            let is_double = match (gesture, *how) {
                (Gesture::Mouse { clicks: 2.., .. }, Gesture::Mouse { .. }) => true,
                (Gesture::Mouse { x, y, .. }, Gesture::Mouse { x: a, y: b, .. }) => {
                    is_soon && near(x, y, (a, b), MOUSE_STRAY) && !control.is_like(before)
                }
                (Gesture::Finger { x, y }, Gesture::Finger { x: a, y: b }) => {
                    is_soon && near(x, y, (a, b), FINGER_STRAY)
                }
                (Gesture::Activation, Gesture::Activation) => is_soon,
                _ => false,
            };
            is_double && !(control.is_stepper() && before.is_stepper())
        });
        self.0 = if is_echo { last } else { Some((control.clone(), gesture, ms)) };
        is_echo
    }

    /// Whether a pointer has only just pressed something, and may be pressing again.
    pub fn may_echo(&self, ms: u64) -> bool {
        matches!(self.0, Some((_, Gesture::Mouse { .. } | Gesture::Finger { .. }, at))
            if ms.abs_diff(at) < DOUBLE_MS)
    }

    /// Something else has happened, such as a Tab, so the next press is a new one.
    pub fn interrupt(&mut self) {
        self.0 = None;
    }
}

impl Control {
    /// Whether people press it quickly on purpose, to go several steps.
    fn is_stepper(&self) -> bool {
        match self {
            Control::Page(_) | Control::NextHint => true,
            Control::Solve(control) => control.is_stepper(),
            Control::Play(_, control) => control.is_stepper(),
            _ => false,
        }
    }

    /// Whether the two look the same, even if they are aimed at different moments.
    fn is_like(&self, other: &Control) -> bool {
        match (self, other) {
            (Control::Play(_, one), Control::Play(_, other)) => one.is_like(other),
            (Control::Drill(_, one), Control::Drill(_, other)) => one == other,
            _ => self == other,
        }
    }
}
