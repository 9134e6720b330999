// The solver alone, for browsers and Node. Its wasm is inside it, so there is nothing to fetch.

import { wasmBase64 } from "built:solver";
import instantiate, * as wasm from "#solver";

export type Clerk = "first" | "second";

export interface Move {
  half: "left" | "right";
  digit: number;
}

/** Few enough to stay in the processor's nearest caches between the copy and the pass. */
const BYTES_AT_ONCE = 1 << 16;

const encoder = new TextEncoder();
let starting: Promise<void> | undefined;
let memory: WebAssembly.Memory | undefined;
let buffer: Uint8Array = new Uint8Array();

/** Starts the solver. Await it once before any other call; more calls do no harm. */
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

/** Every move after which `toMove` wins: the left half's first, digits ascending. */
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
  // Growing memory, as an error message may, empties views on it.
  if (buffer.length === 0) {
    buffer = new Uint8Array(memory.buffer, wasm.buffer_start(), wasm.buffer_length());
  }
  if (typeof tally === "string") {
    wasm.begin(tally.length);
    // Slicing costs the browser a copy, so pieces are large. The last character may take 4 bytes.
    const size = buffer.length - 4;
    for (let at = 0; at < tally.length; at += size) {
      // A surrogate pair stays whole, for the error message.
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

/** `instanceof` alone would refuse an array from another frame. */
function isBytes(value: unknown): value is Uint8Array {
  return value instanceof Uint8Array || describe(value) === "Uint8Array";
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 20));
  return Object.prototype.toString.call(value).slice(8, -1);
}

function answer<T>(ask: () => T): T {
  try {
    return ask();
  } catch (thrown) {
    throw typeof thrown === "string" ? new Error(thrown) : thrown;
  }
}
