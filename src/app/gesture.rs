//! Tells the second half of a double click, tap or Enter from a press of its own.
//!
//! The first half often changes the screen, so the second would land on a control that the person
//! hasn't seen yet.

use super::control::{Control, Pick, PlayControl, SolveControl};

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
    /// A shortcut, such as a digit, or a script. It is never half of a double press.
    Deliberate,
}

struct Press {
    control: Control,
    gesture: Gesture,
    ms: u64,
}

#[derive(Default)]
pub struct DoublePresses {
    last: Option<Press>,
}

impl DoublePresses {
    /// Notes a press, and says whether it is only the second half of the one before.
    pub fn is_second_half(&mut self, control: &Control, gesture: Gesture, ms: u64) -> bool {
        let press = Press { control: control.clone(), gesture, ms };
        let is_second_half = self.last.as_ref().is_some_and(|last| {
            are_one_double_press(last, &press) && !are_steps(&last.control, control)
        });
        if !is_second_half {
            self.last = Some(press);
        }
        is_second_half
    }

    /// Whether a pointer has only just pressed something, and may be pressing again.
    pub fn is_expected(&self, ms: u64) -> bool {
        self.last.as_ref().is_some_and(|last| {
            matches!(last.gesture, Gesture::Mouse { .. } | Gesture::Finger { .. })
                && ms.abs_diff(last.ms) < DOUBLE_MS
        })
    }

    /// Something else has happened, such as a Tab, so the next press is a new one.
    pub fn interrupt(&mut self) {
        self.last = None;
    }
}

fn are_one_double_press(first: &Press, second: &Press) -> bool {
    let is_soon = second.ms.abs_diff(first.ms) < DOUBLE_MS;
    let strayed = |(x, y): (i32, i32), (a, b)| x.abs_diff(a).max(y.abs_diff(b));
    match (first.gesture, second.gesture) {
        (Gesture::Mouse { .. }, Gesture::Mouse { clicks: 2.., .. }) => true,
        // A browser counts clicks afresh when the first one changes what is under the pointer.
        (Gesture::Mouse { x, y, .. }, Gesture::Mouse { x: a, y: b, .. }) => {
            is_soon
                && strayed((x, y), (a, b)) <= MOUSE_STRAY
                && !look_alike(&first.control, &second.control)
        }
        (Gesture::Finger { x, y }, Gesture::Finger { x: a, y: b }) => {
            is_soon && strayed((x, y), (a, b)) <= FINGER_STRAY
        }
        (Gesture::Activation, Gesture::Activation) => is_soon,
        _ => false,
    }
}

/// Whether both are presses of a control that people press quickly on purpose, to go several steps.
fn are_steps(first: &Control, second: &Control) -> bool {
    use Control::{NextHint, Play, Solve, TurnPage};
    use PlayControl::Undo;
    let is_on_the_board = |control: &PlayControl| {
        matches!(control, PlayControl::Pick(Pick::Page(..) | Pick::Mark(_)))
    };
    match (first, second) {
        (TurnPage(_), TurnPage(_)) | (NextHint, NextHint) | (Play(Undo), Play(Undo)) => true,
        (Solve(SolveControl::Step(_)), Solve(SolveControl::Step(_))) => true,
        (Play(first), Play(second)) => is_on_the_board(first) && is_on_the_board(second),
        _ => false,
    }
}

/// A key of the pad looks the same whichever mark it writes on.
fn look_alike(first: &Control, second: &Control) -> bool {
    let digit = |control: &Control| match control {
        Control::Play(PlayControl::Pick(Pick::Digit(placed))) => Some(placed.digit),
        _ => None,
    };
    first == second || digit(first).is_some_and(|first| Some(first) == digit(second))
}
