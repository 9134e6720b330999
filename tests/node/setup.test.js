// How set-up gets a tool, and what it does without one. Shell scripts stand in for the real programs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { optimise } from "../../www/scripts/wasm-tools.js";

const scratch = mkdtempSync(join(tmpdir(), "fair tally & co "));
after(() => rmSync(scratch, { recursive: true }));

function program(path, body) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/**
 * Runs `code` in a process and a folder of its own, as npm would run a script there. Set-up reads
 * its environment on import.
 */
function inSetUp(code, env = {}) {
  const url = (name) => JSON.stringify(new URL(`../../www/scripts/${name}`, import.meta.url));
  const script = `import { ask } from ${url("shell.js")};
    import { cargo, conda, provide, rustup } from ${url("setup/sources.js")};
    import { findMissingTools } from ${url("../../tests/tools.js")}; ${code}`;
  const PATH = `${scratch}/node_modules/.bin:${env.PATH}`;
  return spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: scratch,
    env: { FAIR_TALLY_CACHE: join(scratch, "cache"), ...env, PATH },
    encoding: "utf8",
  });
}

test("a source that fails gives way to the next, and a tool is fetched once", () => {
  const log = join(scratch, "log");
  program("tool", 'echo "made by $1"');
  program("managers/micromamba", `echo "conda $5 $6 $7 $8" >> "${log}"; exit 1`);
  program(
    "managers/cargo",
    `echo "cargo $2" >> "${log}"; mkdir -p "$5/bin"; cp "${scratch}/tool" "$5/bin/our-tool"`,
  );
  const code = `const sources = [conda("it", "it>=1"), cargo("it-1", "it@1")];
    await provide({ name: "it", programs: ["our-tool"], isReady: () => !!ask("our-tool"), sources });
    console.log(ask("our-tool", 'a "b" & c'));`;
  const env = { PATH: `${scratch}/managers:${process.env.PATH}` };
  for (const step of ["fetches", "finds the link", "finds the cached copy"]) {
    if (step === "finds the cached copy")
      rmSync(join(scratch, "node_modules"), { recursive: true });
    assert.equal(inSetUp(code, env).stdout, 'made by a "b" & c\n');
  }
  assert.equal(
    readFileSync(log, "utf8"),
    "conda --override-channels -c conda-forge it>=1\ncargo it@1\n",
  );
});

test("rustup's Rust is used when another Rust comes first on PATH and lacks the target", () => {
  const toolchain = join(scratch, "proxies");
  program("homebrew/rustc", "exit 1");
  program("proxies/rustc", `read -r targets < "${toolchain}/targets" && echo "$targets"`);
  program("proxies/rustup", `echo "$3" >> "${toolchain}/targets"`);
  const code = `const sources = [rustup("target", "add", "wasm32")];
    await provide({ name: "it", programs: ["rustc"], isReady: () => !!ask("rustc"), sources });
    console.log(ask("rustc"));`;
  const env = { PATH: `${scratch}/homebrew:${scratch}/proxies:/usr/bin:/bin` };
  for (const _ of ["adds", "finds"]) assert.equal(inSetUp(code, env).stdout, "wasm32\n");
  assert.equal(readFileSync(join(toolchain, "targets"), "utf8"), "wasm32\n");
});

test("with no source, the advice is given", () => {
  const code =
    'await provide({ name: "it", programs: [], isReady: () => false, sources: [], advice: "Install it." })';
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
  const code = `findMissingTools(); console.log(process.env.FAIR_TALLY_MISSING);
    console.error("The tests' output");`;
  const { status, stdout, stderr } = inSetUp(code, bareMachine());
  assert.deepEqual([status, stdout], [0, "java,firefox,webkit\n"]);
  assert.match(stderr, /output\n.*Java\. Install JDK.*\n.*Firefox\. Install.*\n.*WebKit\. .+\n$/);
});

test("a strict run fails rather than skip", () => {
  const env = { ...bareMachine(), FAIR_TALLY_STRICT: "1" };
  const { status, stderr } = inSetUp("findMissingTools()", env);
  assert.equal(status, 1);
  assert.match(stderr, /can't skip the tests that need Java/);
});

test("the build takes a wasm with SIMD, and refuses one without", () => {
  const wasm = join(scratch, "module.wat");
  const module = (result) => `(module (func (export "f") (param v128) (result i32) ${result}))`;
  writeFileSync(wasm, module("(i32x4.extract_lane 0 (local.get 0))"));
  optimise(wasm, []);
  writeFileSync(wasm, module("(i32.const 1)"));
  assert.throws(() => optimise(wasm, []), /has no SIMD/);
});
