// Set-up's ways to get a tool, against a release server and programs of our own.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { serve } from "../../www/scripts/serve.js";

const scratch = mkdtempSync(join(tmpdir(), "fair tally & co "));
after(() => rmSync(scratch, { recursive: true }));
const skip = process.platform === "win32" && "the stand-in programs are shell scripts";

function program(path, body) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** What `code` prints in a process of its own, since set-up reads its environment on import. */
async function inSetUp(code, env) {
  const url = (name) => JSON.stringify(new URL(`../../www/scripts/${name}`, import.meta.url));
  const script = `import { ask, which } from ${url("shell.js")};
    import { conda, provide, release } from ${url("sources.js")}; ${code}`;
  const args = ["--input-type=module", "-e", script];
  const options = { env: { ...process.env, no_proxy: "*", ...env } };
  return (await promisify(execFile)(process.execPath, args, options)).stdout.trim();
}

test("a release is fetched once; a missing or cut one gives way to the next", {
  skip,
}, async (t) => {
  program("tool-v1/bin/our-tool", 'echo "made by $1"');
  const archive = execFileSync("tar", ["-czf", "-", "-C", scratch, "tool-v1"]);
  const requests = [];
  const server = await serve(({ url }, response) => {
    requests.push(url);
    if (url.includes("missing")) response.writeHead(404).end();
    else response.end(url.includes("cut") ? archive.subarray(0, 60) : archive);
  });
  t.after(server.close);
  const cache = join(scratch, "cache");
  const env = { FAIR_TALLY_CACHE: cache, FAIR_TALLY_RELEASES: server.url.slice(0, -1) };
  const code = `const sources = ["missing", "cut", "v1"].map((tag) => release("makers/tool", tag, "m"));
    provide("it", () => !!ask("our-tool"), sources, ""); console.log(ask("our-tool", 'a "b" & c'));`;
  for (const _ of ["fetches", "finds"]) assert.equal(await inSetUp(code, env), 'made by a "b" & c');
  assert.equal(requests.length, 3);
  assert.equal(requests[2], "/makers/tool/releases/download/v1/tool-v1-m.tar.gz");
  assert.equal(existsSync(join(cache, "tool-cut-m")), false);
});

test("with no source, the advice is given", async () => {
  await assert.rejects(
    inSetUp('provide("it", () => false, [], "Install it.")'),
    /Couldn't get it\. Install it\./,
  );
});

test("conda is asked for conda-forge alone", { skip }, async () => {
  program("bin/micromamba", 'printf "%s\\n" "$@" > "$0.args"');
  const env = { FAIR_TALLY_CACHE: scratch, PATH: join(scratch, "bin") };
  await inSetUp('conda("tool", "tool>=1").install()', env);
  assert.equal(
    readFileSync(join(scratch, "bin/micromamba.args"), "utf8"),
    `create\n-qy\n-p\n${join(scratch, "tool")}\n--override-channels\n-c\nconda-forge\ntool>=1\n`,
  );
});

test("programs are found where conda puts them on Windows", { skip }, async () => {
  const files = [
    "python.exe",
    "Library/bin/wasm-opt.exe",
    "bin/wasm-pack.exe",
    "Scripts/conda.bat",
  ];
  for (const file of files) program(`windows/${file}`, "");
  const code = `Object.defineProperty(process, "platform", { value: "win32" });
    const found = () => ["python", "wasm-opt", "wasm-pack", "conda"].map((name) => which(name));
    provide("them", () => found().every(Boolean), [conda("windows")], ""); console.log(found().join());`;
  assert.equal(
    await inSetUp(code, { FAIR_TALLY_CACHE: scratch, PATH: "" }),
    files.map((file) => join(scratch, "windows", file)).join(),
  );
});
