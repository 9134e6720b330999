//! Detects the second press of a double click, double tap or double Enter, so that it can be
//! ignored.
//!
//! The first press often changes the screen, so the second would land on a control that the learner
//! hasn't seen yet.

use super::control::{Control, Pick, PlayControl, SolveControl};

/// Two presses that are closer together than this may be one double press.
const DOUBLE_MS: u64 = 400;
/// How many pixels a mouse or a finger may move between the two presses of a double press.
const MOUSE_TOLERANCE: u32 = 2;
const FINGER_TOLERANCE: u32 = 24;

/// How a control was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// `clicks` is the browser's click count, which is 2 for the second click of a double click.
    Mouse {
        x: i32,
        y: i32,
        clicks: i32,
    },
    Finger {
        x: i32,
        y: i32,
    },
    /// The learner pressed Enter or Space while the control had the focus.
    Activation,
    /// A keyboard shortcut or a click from a script. It is never treated as part of a double press.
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
    /// Records a click, tap or key press. Returns true if it is the second of a double click,
    /// double tap or double Enter, and so should be ignored.
    pub fn is_second_half(&mut self, control: &Control, gesture: Gesture, ms: u64) -> bool {
        let press = Press { control: control.clone(), gesture, ms };
        let is_second_half = self.last.as_ref().is_some_and(|last| {
            are_one_double_press(last, &press) && !are_repeatable(&last.control, control)
        });
        if !is_second_half {
            self.last = Some(press);
        }
        is_second_half
    }

    /// Whether the last click or tap was so recent that it may be the first of a double click or
    /// double tap.
    pub fn is_expected(&self, ms: u64) -> bool {
        self.last.as_ref().is_some_and(|last| {
            matches!(last.gesture, Gesture::Mouse { .. } | Gesture::Finger { .. })
                && ms.abs_diff(last.ms) < DOUBLE_MS
        })
    }

    /// Forgets the last press. Call this when the learner does something else, such as pressing
    /// Tab.
    pub fn interrupt(&mut self) {
        self.last = None;
    }
}

fn are_one_double_press(first: &Press, second: &Press) -> bool {
    let is_soon = second.ms.abs_diff(first.ms) < DOUBLE_MS;
    let distance = |(x, y): (i32, i32), (a, b)| x.abs_diff(a).max(y.abs_diff(b));
    match (first.gesture, second.gesture) {
        (Gesture::Mouse { .. }, Gesture::Mouse { clicks: 2.., .. }) => true,
        // Treat a quick second click in the same place, but on a different control, as a double
        // click too. `clicks` misses this case, because the browser restarts its count if the first
        // click changed the element under the pointer.
        (Gesture::Mouse { x, y, .. }, Gesture::Mouse { x: a, y: b, .. }) => {
            is_soon
                && distance((x, y), (a, b)) <= MOUSE_TOLERANCE
                && !look_alike(&first.control, &second.control)
        }
        (Gesture::Finger { x, y }, Gesture::Finger { x: a, y: b }) => {
            is_soon && distance((x, y), (a, b)) <= FINGER_TOLERANCE
        }
        (Gesture::Activation, Gesture::Activation) => is_soon,
        _ => false,
    }
}

/// Whether pressing these two controls in quick succession is likely to be deliberate. For example,
/// people press Undo repeatedly to go back several moves.
fn are_repeatable(first: &Control, second: &Control) -> bool {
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

/// Whether two controls look like the same button to the learner. Comparing with `==` isn't enough,
/// because the `Control` of a digit button includes the mark that it would fill, and that mark
/// changes after each move.
fn look_alike(first: &Control, second: &Control) -> bool {
    let digit = |control: &Control| match control {
        Control::Play(PlayControl::Pick(Pick::Digit(placed))) => Some(placed.digit),
        _ => None,
    };
    first == second || digit(first).is_some_and(|first| Some(first) == digit(second))
}
