// The standalone solver, for browsers and Node. Its wasm is embedded, so it fetches nothing.

import instantiate, * as wasm from "#solver";
import wasmBase64 from "#solver-wasm";

export type Clerk = "first" | "second";

export interface Move {
  half: "left" | "right";
  digit: number;
}

/**
 * A `Uint8Array` tally is copied into wasm memory in pieces of this size, so that each piece is
 * still in the CPU cache when the wasm reads it.
 */
const BYTES_AT_ONCE = 1 << 16;

const encoder = new TextEncoder();
let starting: Promise<void> | undefined;
let memory: WebAssembly.Memory | undefined;
let buffer: Uint8Array = new Uint8Array();

/** Starts the solver. Await this before calling anything else. It is safe to call it again. */
export function init(): Promise<void> {
  starting ??= (async () => {
    const bytes = Uint8Array.from(atob(wasmBase64), (byte) => byte.charCodeAt(0));
    memory = (await instantiate({ module_or_path: bytes })).memory;
  })();
  return starting;
}

export default init;

/** Whether the first clerk wins with best play. Throws unless `tally` is a valid tally. */
export function sumGame(tally: string | Uint8Array): boolean {
  feed(tally);
  return answer(wasm.first_wins);
}

/**
 * Returns every move that wins for `toMove`. Moves in the left half come first, and each half's
 * moves are in ascending order of digit.
 */
export function winningMoves(tally: string, toMove: Clerk): Move[] {
  if (toMove !== "first" && toMove !== "second") {
    throw new TypeError(`toMove must be "first" or "second", not ${describe(toMove)}.`);
  }
  feed(tally);
  const bits = answer(() => wasm.winning_moves(toMove === "first"));
  const moves: Move[] = [];
  for (let bit = 0; bit < 20; bit++) {
    if ((bits >> bit) & 1) moves.push({ half: bit < 10 ? "left" : "right", digit: bit % 10 });
  }
  return moves;
}

function feed(tally: string | Uint8Array): void {
  if (!memory) throw new Error("Await init() before using the solver.");
  // `buffer` is a view of wasm memory, and its length is 0 if it needs to be created: on first use,
  // and after the memory has grown, which detaches old views. The memory can grow when Rust
  // allocates an error message.
  if (buffer.length === 0) {
    buffer = new Uint8Array(memory.buffer, wasm.buffer_start(), wasm.buffer_length());
  }
  if (typeof tally === "string") {
    wasm.begin(tally.length);
    // Feed a string in pieces that nearly fill the buffer, to call `slice` as few times as
    // possible. The 4 spare bytes leave room for a multi-byte UTF-8 character at the end of a
    // piece.
    const size = buffer.length - 4;
    for (let at = 0; at < tally.length; at += size) {
      // Don't split a surrogate pair, so that the error message can show the whole character.
      const end = at + size;
      const piece = tally.slice(at, tally.charCodeAt(end - 1) > 0x7f ? end + 1 : end);
      if (!wasm.feed(encoder.encodeInto(piece, buffer).written)) return;
    }
  } else if (isBytes(tally)) {
    wasm.begin(tally.length);
    for (let at = 0; at < tally.length; at += BYTES_AT_ONCE) {
      const piece = tally.subarray(at, at + BYTES_AT_ONCE);
      buffer.set(piece);
      if (!wasm.feed(piece.length)) return;
    }
  } else {
    throw new TypeError(`A tally is a string or a Uint8Array, not ${describe(tally)}.`);
  }
}

/** Whether `value` is a `Uint8Array`. `instanceof` alone would reject one from another frame. */
function isBytes(value: unknown): value is Uint8Array {
  return value instanceof Uint8Array || describe(value) === "Uint8Array";
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 20));
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** Calls into wasm, and turns the string that Rust throws into an `Error`. */
function answer<T>(ask: () => T): T {
  try {
    return ask();
  } catch (thrown) {
    throw typeof thrown === "string" ? new Error(thrown) : thrown;
  }
}
