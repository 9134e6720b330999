// The npm package, installed outside the checkout.

import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "../../www/scripts/shell.js";
import { Scratch } from "../node/repository.js";
import { expect, status, test } from "./fixtures.js";

test.describe.configure({ timeout: 1_200_000 });

let scratch;
test.beforeEach(() => {
  scratch = new Scratch();
});
test.afterEach(() => scratch.remove());

/** Others' crates needn't be compiled again. Ours is, as a fresh clone's files are newer. */
function lendCompiledCrates() {
  const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");
  for (const folder of ["wasm", "wasm32-unknown-unknown/wasm"]) {
    const options = { recursive: true, preserveTimestamps: true };
    cpSync(join(target, folder), join(scratch.folder, "target", folder), options);
  }
}

const SOURCES = {
  "a release's tarball"() {
    const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    const release = (tag) => scratch.run(root, "npm", "run", "release", "--", tag);
    expect(() => release(`v${version}1`)).toThrow(`the tag must be v${version}.`);
    release(`v${version}`);
    const [folder, tarball] = [join(root, "target/publish"), `fair-tally-${version}.tgz`];
    expect(readdirSync(folder).sort()).toEqual([tarball, "fair-tally.zip"]);
    return join(folder, tarball);
  },
  "a git URL"() {
    lendCompiledCrates();
    // The three wasm modules are built in one way, so the install is left only the quickest.
    return `git+${scratch.repository("target/pkg/page", "target/pkg/judge")}`;
  },
};
for (const [name, source] of Object.entries(SOURCES)) {
  test(`from ${name}, it solves in Node, has types, and shows the element`, async ({
    page,
    site,
  }) => {
    const element =
      '<!doctype html><fair-tally tally="31??"></fair-tally><script type="module" src';
    site.folder = scratch.project("user", {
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
    scratch.run(site.folder, "npm", "install", source());
    expect(scratch.run(site.folder, "node", "main.js")).toBe("false\n");
    scratch.run(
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
