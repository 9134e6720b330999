// Tests the optimised wasm that we ship, because Rust has miscompiled safe SIMD code for wasm before.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { init, sumGame, winningMoves } from "../../www/dist/solver.js";
import * as oracle from "./oracle.js";

assert.throws(() => sumGame("??"), /init/);
await Promise.all([init(), init()]);

const bytesOf = (text) => new TextEncoder().encode(text);
const around = (edge, reach) => Array.from({ length: 2 * reach + 1 }, (_, n) => edge - reach + n);
// These lengths of a half lie around the sizes at which `src/solver/scan.rs` changes loop, and at which
// `www/solver.ts` starts a new piece.
const SHORT_HALVES = [...around(34, 33), ...around(448, 17), ...around(896, 17)];
const LONG_HALVES = [8192, 16384, 57344, 65536, 524286].flatMap((edge) => around(edge, 1));

test("every position up to length 16 agrees with minimax, for both clerks", () => {
  let checked = 0;
  for (let length = 2; length <= 16; length += 2) {
    for (const tally of oracle.talliesOf(length)) {
      const position = oracle.positionOf(tally);
      assert.equal(sumGame(tally), oracle.firstWins(...position, true), tally);
      assert.deepEqual(winningMoves(tally, "first"), oracle.winningMoves(...position, true), tally);
      assert.deepEqual(
        winningMoves(tally, "second"),
        oracle.winningMoves(...position, false),
        tally,
      );
      checked += length === 16;
    }
  }
  assert.equal(checked, 5913);
});

test("the pass is exact at every length and alignment", () => {
  const roll = oracle.dice(1);
  for (const size of [...SHORT_HALVES, ...LONG_HALVES]) {
    for (const half of [oracle.randomText(size, roll), "9".repeat(size), "?".repeat(size)]) {
      // The right half is a rotation of the left, so the totals are equal unless the scan miscounts.
      const cut = roll(size);
      const equal = half + half.slice(cut) + half.slice(0, cut);
      const at = roll(2 * size);
      const unequal = equal.slice(0, at) + (equal[at] === "4" ? "5" : "4") + equal.slice(at + 1);
      assert.deepEqual([sumGame(equal), sumGame(unequal)], [false, true], `halves of ${size}`);
      for (let offset = 0; offset < (size < 1000 ? 16 : 1); offset++) {
        const shifted = (text) => bytesOf("x".repeat(offset) + text).subarray(offset);
        assert.deepEqual([sumGame(shifted(equal)), sumGame(shifted(unequal))], [false, true]);
      }
    }
  }
});

test("marks on one side are worth exactly nine a pair on the other", () => {
  for (const size of [...SHORT_HALVES, ...LONG_HALVES].filter((size) => size % 2 === 0)) {
    assert.equal(sumGame("?".repeat(size) + "90".repeat(size / 2)), false);
    assert.equal(sumGame(`${"45".repeat(size / 2 - 1)}44${"?".repeat(size)}`), true);
  }
});

test("a bad byte is found in each place", () => {
  const roll = oracle.dice(2);
  for (const size of [...SHORT_HALVES, ...LONG_HALVES]) {
    const bytes = bytesOf(oracle.randomText(2 * size, roll));
    const edges = [1, size, 16384, 57344, 2 * size - 2].flatMap((edge) => around(edge, 1));
    for (const at of size < 1000 ? bytes.keys() : edges.filter((at) => at < 2 * size)) {
      const good = bytes[at];
      bytes[at] = [47, 58, 62, 64, 0, 0x80, 0xb0, 0xbf, 0xff][at % 9];
      assert.throws(() => sumGame(bytes), { message: new RegExp(`at character ${at + 1}:`) });
      bytes[at] = good;
    }
  }
});

test("only eleven bytes are valid, in any lane", () => {
  for (let byte = 0; byte < 256; byte++) {
    if ("0123456789?".includes(String.fromCharCode(byte))) continue;
    for (let at = 0; at < 32; at++) {
      assert.throws(() => sumGame(new Uint8Array(1000).fill(53).fill(byte, at, at + 1)), Error);
    }
  }
});

test("sums pass 32 bits", () => {
  // The left half is heavier by exactly 2^32.
  const size = 477_218_589;
  const bytes = new Uint8Array(2 * size).fill(57, 0, size).fill(48, size);
  bytes[0] -= 9 * size - 2 ** 32;
  assert.equal(sumGame(bytes), true);
});

test("anything but a tally throws an Error that names cause and place", () => {
  const piece = "1".repeat(2 ** 20 - 5);
  for (const [input, message] of [
    ["", /empty/],
    ["47?3?", /length, 5, is odd/],
    [" 47?", /U\+0020 at character 1/],
    ["4😀?3", /"😀".* at character 2/],
    ["４７", /"４".* at character 1/],
    [`${piece}😀1`, /"😀".* at character 1048572/],
    [`${piece}1😀`, /"😀".* at character 1048573/],
    [47, /not Number/],
    [null, /not Null/],
    [new Uint16Array(2), /not Uint16Array/],
  ]) {
    assert.throws(
      () => sumGame(input),
      (error) => error instanceof Error && message.test(error.message),
    );
  }
  assert.throws(() => winningMoves("??", "third"), /"first" or "second", not "third"/);
  assert.throws(() => winningMoves("?x", "first"), /character 2/);
  assert.equal(sumGame(Buffer.from("47?3?8")), false);
});

test("solver.js, with its wasm, is at most 20 KB gzipped", () => {
  const file = readFileSync(new URL("../../www/dist/solver.js", import.meta.url));
  assert.ok(gzipSync(file).length <= 20_000);
});
