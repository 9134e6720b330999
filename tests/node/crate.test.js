import assert from "node:assert/strict";
import { test } from "node:test";
import { Scratch } from "./repository.js";

test("the crate works as a git dependency, with no browser crate", (context) => {
  const scratch = new Scratch();
  context.after(() => scratch.remove());
  const folder = scratch.project("crate", {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2021"\n[dependencies]\nfair-tally = { git = "${scratch.repository()}" }`,
    "src/main.rs": 'fn main() { print!("{:?}", fair_tally::sum_game("31??")); }',
  });
  assert.equal(scratch.run(folder, "cargo", "run", "--quiet"), "Ok(true)");
  assert.doesNotMatch(scratch.run(folder, "cargo", "tree"), /wasm-bindgen|web-sys|js-sys|gloo/);
});
