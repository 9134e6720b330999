// How set-up gets a tool, and what it does without one. Shell scripts stand in for the real programs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { optimise } from "../../www/scripts/wasm.js";

const scratch = mkdtempSync(join(tmpdir(), "fair tally & co "));
after(() => rmSync(scratch, { recursive: true }));

function program(path, body) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** Runs `code` in a process of its own, since set-up reads its environment on import. */
function inSetUp(code, env) {
  const url = (name) => JSON.stringify(new URL(`../../www/scripts/${name}`, import.meta.url));
  const script = `import { ask } from ${url("shell.js")};
    import { cargo, conda, provide, rustup } from ${url("sources.js")};
    import { setUpOptionalTools } from ${url("test-tools.js")}; ${code}`;
  const options = { env: { FAIR_TALLY_CACHE: join(scratch, "cache"), ...env }, encoding: "utf8" };
  return spawnSync(process.execPath, ["--input-type=module", "-e", script], options);
}

test("a source that fails gives way to the next, and a tool is fetched once", () => {
  const log = join(scratch, "log");
  program("tool", 'echo "made by $1"');
  program("managers/micromamba", `echo "conda $5 $6 $7 $8" >> "${log}"; exit 1`);
  program(
    "managers/cargo",
    `echo "cargo $2 $3" >> "${log}"; mkdir -p "$6/bin"; cp "${scratch}/tool" "$6/bin/our-tool"`,
  );
  const code = `const sources = [conda("it", "it>=1"), cargo("it-1", "it@1")];
    provide({ name: "it", isReady: () => !!ask("our-tool"), sources });
    console.log(ask("our-tool", 'a "b" & c'));`;
  const env = { PATH: `${scratch}/managers:${process.env.PATH}` };
  for (const _ of ["fetches", "finds"]) {
    assert.equal(inSetUp(code, env).stdout, 'made by a "b" & c\n');
  }
  assert.equal(
    readFileSync(log, "utf8"),
    "conda --override-channels -c conda-forge it>=1\ncargo it@1 --locked\n",
  );
});

test("rustup's Rust is used when another Rust comes first on PATH and lacks the target", () => {
  const toolchain = join(scratch, "toolchain");
  program("homebrew/rustc", "exit 1");
  program("toolchain/rustc", `read -r targets < "${toolchain}/targets" && echo "$targets"`);
  program(
    "proxies/rustup",
    `if [ "$1" = which ]; then echo "${toolchain}/$2"; else echo "$3" >> "${toolchain}/targets"; fi`,
  );
  const code = `const sources = [rustup("target", "add", "wasm32")];
    provide({ name: "it", isReady: () => !!ask("rustc"), sources });
    console.log(ask("rustc"));`;
  const env = { PATH: `${scratch}/homebrew:${scratch}/proxies` };
  for (const _ of ["adds", "finds"]) assert.equal(inSetUp(code, env).stdout, "wasm32\n");
  assert.equal(readFileSync(join(toolchain, "targets"), "utf8"), "wasm32\n");
});

test("with no source, the advice is given", () => {
  const code = 'provide({ name: "it", isReady: () => false, sources: [], advice: "Install it." })';
  assert.match(inSetUp(code).stderr, /Couldn't get it\. Install it\./);
});

/** Returns the environment of a machine with Python, C++, a broken Firefox and no package manager. */
function bareMachine() {
  for (const name of ["python3", "c++"]) program(`bare/${name}`, "echo 1");
  program("bare/firefox", "exit 1");
  program("bare/node", `exec "${process.execPath}" "$@"`);
  return { PATH: join(scratch, "bare"), FIREFOX: join(scratch, "bare/firefox") };
}

test("the last lines name each tool that is missing or doesn't start, and how to get it", () => {
  const code = `setUpOptionalTools(); console.log(process.env.FAIR_TALLY_MISSING);
    console.error("The tests' output");`;
  const { status, stdout, stderr } = inSetUp(code, bareMachine());
  assert.deepEqual([status, stdout], [0, "java,firefox,webkit\n"]);
  assert.match(stderr, /output\n.*Java\. Install JDK.*\n.*Firefox\. Install.*\n.*WebKit\. .+\n$/);
});

test("a strict run fails rather than skip", () => {
  const env = { ...bareMachine(), FAIR_TALLY_STRICT: "1" };
  const { status, stderr } = inSetUp("setUpOptionalTools()", env);
  assert.equal(status, 1);
  assert.match(stderr, /can't skip the tests that need Java/);
});

test("the build takes a wasm with SIMD, and refuses one without", async () => {
  const wasm = join(scratch, "module.wat");
  const module = (result) => `(module (func (export "f") (param v128) (result i32) ${result}))`;
  writeFileSync(wasm, module("(i32x4.extract_lane 0 (local.get 0))"));
  await optimise(wasm, []);
  writeFileSync(wasm, module("(i32.const 1)"));
  await assert.rejects(optimise(wasm, []), /has no SIMD/);
});
