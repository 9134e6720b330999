// Checks the npm package from outside the checkout, as one of its users would.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "../../www/scripts/shell.js";
import { Scratch } from "../node/repository.js";
import { test as base, expect, status } from "./fixtures.js";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  scratch: async ({}, use) => {
    const scratch = new Scratch();
    await use(scratch);
    scratch.remove();
  },
});

/**
 * Runs `npm install source` in a new project. Expects the package to solve a tally in Node, to have
 * types, and to show the element both with and without a bundler.
 */
export async function expectPackageToWork(source, { page, site, scratch }) {
  const element = '<!doctype html><fair-tally tally="31??"></fair-tally><script type="module" src';
  site.folder = scratch.project("user", {
    "package.json": '{ "type": "module" }',
    "main.js":
      'import "fair-tally"; import { init, sumGame } from "fair-tally/solver"; await init(); console.log(String(sumGame("47?3?8")));',
    "typed.ts": `import { judge, type Report } from "fair-tally"; import { winningMoves } from "fair-tally/solver";
        const report: Report = await judge("python", ""); const digit: number = winningMoves("??", "first")[0].digit;
        addEventListener("fair-tally-result", (event) => event.detail.success);
        // @ts-expect-error
        winningMoves("??", "third");`,
    "typed.tsx": `import "fair-tally"; import type {} from "fair-tally/react";
        export const game = <fair-tally compact view="play" tally="31??" storage-key="a" className="b">Loading</fair-tally>;
        // @ts-expect-error
        export const wrong = <fair-tally view="watch" />;`,
    "plain.html": `${element}="node_modules/fair-tally/www/dist/fair-tally.js"></script>`,
    "bundled.html": `${element}="bundle.js"></script>`,
  });
  scratch.run(site.folder, "npm", "install", "--allow-git=all", source);
  for (const name of ["@types/react", "csstype"]) {
    const [from, to] = [root, site.folder].map((folder) => join(folder, "node_modules", name));
    cpSync(from, to, { recursive: true });
  }
  expect(scratch.run(site.folder, "node", "main.js")).toBe("false\n");
  scratch.run(
    site.folder,
    join(root, "node_modules/.bin/tsc"),
    "typed.ts",
    "typed.tsx",
    "--jsx",
    "react-jsx",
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
}
