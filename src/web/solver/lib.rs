//! The wasm exports that `www/solver.ts` calls.
//!
//! JavaScript copies a tally into one fixed buffer, a piece at a time, so that even a very long
//! tally needs no more wasm memory.

use std::cell::RefCell;

use fair_tally::{Clerk, Pass, Position, TallyError};

use wasm_bindgen::prelude::wasm_bindgen;

const BUFFER_BYTES: usize = 1 << 20;

#[repr(align(64))]
struct Buffer([u8; BUFFER_BYTES]);

#[derive(Default)]
struct PassState {
    pass: Pass,
    error: Option<TallyError>,
}

thread_local! {
    static BUFFER: RefCell<Buffer> = const { RefCell::new(Buffer([0; BUFFER_BYTES])) };
    static STATE: RefCell<PassState> = RefCell::default();
}

#[wasm_bindgen]
pub fn buffer_start() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.0.as_mut_ptr())
}

#[wasm_bindgen]
pub fn buffer_length() -> usize {
    BUFFER_BYTES
}

/// Starts reading a new tally of `length` characters. `length` is an `f64` because it may not fit
/// in wasm's 32-bit `usize`.
#[wasm_bindgen]
pub fn begin(length: f64) {
    STATE.set(PassState { pass: Pass::new(length as u64), error: None });
}

/// Reads the next piece of the tally from the first `length` bytes of `BUFFER`. Returns `false` if
/// one of those bytes is invalid.
#[wasm_bindgen]
pub fn feed(length: usize) -> bool {
    STATE.with_borrow_mut(|state| {
        state.error = BUFFER.with_borrow(|buffer| state.pass.feed(&buffer.0[..length])).err();
        state.error.is_none()
    })
}

fn position() -> Result<Position, String> {
    STATE
        .with_borrow(|state| state.error.map_or_else(|| state.pass.finish(), Err))
        .map(Position::from)
        .map_err(|error| error.to_string())
}

#[wasm_bindgen]
pub fn first_wins() -> Result<bool, String> {
    Ok(position()?.winner(Clerk::First) == Clerk::First)
}

/// Returns the winning moves as a bit set. Bit `d` means that writing `d` in the left half wins,
/// and bit `10 + d` means that writing it in the right half wins.
#[wasm_bindgen]
pub fn winning_moves(first_to_move: bool) -> Result<u32, String> {
    let to_move = if first_to_move { Clerk::First } else { Clerk::Second };
    let moves = position()?.winning_moves(to_move);
    Ok(moves.map(|play| 1 << (10 * play.half as u8 + play.digit)).sum())
}
