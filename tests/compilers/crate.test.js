import assert from "node:assert/strict";
import { test } from "node:test";
import { root } from "../../www/scripts/shell.js";
import { Scratch } from "../node/repository.js";

// The `assert_eq!` stops compiling (E0283) as soon as serde_json is linked into the program.
const PROGRAM = `fn main() {
    assert_eq!(Vec::<u32>::new(), []);
    print!("{:?}", fair_tally::sum_game("31??"));
}`;

for (const kind of ["git", "path"]) {
  test(`a program with the crate as a ${kind} dependency builds the solver and nothing else`, (context) => {
    const scratch = new Scratch();
    context.after(() => scratch.remove());
    const source = JSON.stringify(kind === "git" ? scratch.repository() : root);
    const folder = scratch.project("crate", {
      "Cargo.toml": `[package]\nname = "user"\nedition = "2021"\n[dependencies]\nfair-tally = { ${kind} = ${source} }`,
      "src/main.rs": PROGRAM,
    });
    assert.equal(scratch.run(folder, "cargo", "run", "--quiet"), "Ok(true)");
    const tree = scratch.run(folder, "cargo", "tree", "--prefix", "none");
    assert.match(tree, /^wide /m);
    assert.doesNotMatch(tree, /^(serde|maud|strum|wasm-bindgen|web-sys|js-sys|gloo)/m);
  });
}
