// The npm package and the crate, installed outside the checkout.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { root } from "../../www/scripts/shell.js";
import { expect, status, test } from "./fixtures.js";

test.describe.configure({ mode: "default", timeout: 1_200_000 });

let scratch;
let gitUrl;

function run(cwd, command, ...args) {
  const env = { ...process.env, CARGO_TARGET_DIR: join(scratch, "target") };
  return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/** Others' crates needn't be compiled again. Ours is, as a fresh clone's files are newer. */
function lendCompiledCrates() {
  const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");
  for (const folder of ["wasm", "wasm32-unknown-unknown/wasm"]) {
    const options = { recursive: true, preserveTimestamps: true };
    cpSync(join(target, folder), join(scratch, "target", folder), options);
  }
}

function project(name, files) {
  const folder = join(scratch, name);
  mkdirSync(join(folder, "src"), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "fair-tally-"));
  // A repository of the working tree, so that uncommitted work is what gets tested.
  const repository = join(scratch, "repository");
  const files = run(root, "git", "ls-files", "-co", "--exclude-standard").trim().split("\n");
  for (const file of files.filter((file) => existsSync(join(root, file))))
    cpSync(join(root, file), join(repository, file));
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(
    repository,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-m",
    "Test",
  );
  gitUrl = pathToFileURL(repository).href;
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

const SOURCES = {
  "a packed file": () =>
    join(scratch, run(root, "npm", "pack", "--silent", "--pack-destination", scratch).trim()),
  "a git URL": () => {
    lendCompiledCrates();
    return `git+${gitUrl}`;
  },
};
for (const [name, source] of Object.entries(SOURCES)) {
  test(`from ${name}, it solves in Node, has types, and shows the element @chromium`, async ({
    page,
    site,
  }) => {
    const element =
      '<!doctype html><fair-tally tally="31??"></fair-tally><script type="module" src';
    site.folder = project(name, {
      "package.json": '{ "type": "module" }',
      "main.js":
        'import "fair-tally"; import { init, sumGame } from "fair-tally/solver"; await init(); console.log(String(sumGame("47?3?8")));',
      "typed.ts": `import { judge, type Report } from "fair-tally"; import { winningMoves } from "fair-tally/solver";
        const report: Report = await judge("python", ""); const digit: number = winningMoves("??", "first")[0].digit;
        addEventListener("fair-tally-result", (event) => event.detail.success);
        // @ts-expect-error
        winningMoves("??", "third");`,
      "plain.html": `${element}="node_modules/fair-tally/www/dist/fair-tally.js"></script>`,
      "bundled.html": `${element}="bundle.js"></script>`,
    });
    run(site.folder, "npm", "install", source());
    expect(run(site.folder, "node", "main.js")).toBe("false\n");
    run(
      site.folder,
      join(root, "node_modules/.bin/tsc"),
      "typed.ts",
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "--target",
      "es2022",
    );
    buildSync({
      absWorkingDir: site.folder,
      entryPoints: ["main.js"],
      bundle: true,
      format: "esm",
      outfile: "bundle.js",
    });
    for (const file of ["plain.html", "bundled.html"]) {
      await page.goto(site.url + file);
      await expect(status(page)).toContainText("First clerk wins");
    }
  });
}

test("the crate works as a git dependency, with no browser crate @chromium", () => {
  const folder = project("crate", {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2021"\n[dependencies]\nfair-tally = { git = "${gitUrl}" }`,
    "src/main.rs": 'fn main() { print!("{:?}", fair_tally::sum_game("31??")); }',
  });
  expect(run(folder, "cargo", "run", "--quiet")).toBe("Ok(true)");
  expect(run(folder, "cargo", "tree")).not.toMatch(/wasm-bindgen|web-sys|js-sys|gloo/);
});
