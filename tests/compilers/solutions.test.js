// Compiles and runs each solution that the lesson shows, and compares its answers with the solver's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { transformSync } from "esbuild";
import { init, sumGame } from "../../www/dist/solver.js";
import { root } from "../../www/scripts/shell.js";
import { dice, randomText, talliesOf } from "../node/oracle.js";
import { skipWithout } from "../tools.js";

await init();
const folder = join(root, "src/judge/solutions");
const scratch = mkdtempSync(join(tmpdir(), "fair-tally-"));
after(() => rmSync(scratch, { recursive: true }));

const small = [2, 4, 6, 8].flatMap((length) => [...talliesOf(length)]);
const half = randomText(50_000, dice(1));
const large = [
  half + half,
  `${half.slice(1)}0${half}`,
  "?".repeat(50_000) + "90".repeat(25_000),
  "9".repeat(50_000) + "0".repeat(50_000),
];

/** Writes a program that reads tallies, compiles it if need be, and returns the command that runs it. */
function program(name, source, compile) {
  writeFileSync(join(scratch, name), source);
  if (compile) execFileSync(compile, [name, "-o", "main"], { cwd: scratch });
  return compile ? join(scratch, "main") : name;
}

const python = (source) => [
  "python3",
  program("main.py", `${source}\nfor line in open(0): print(sum_game(line.strip()))`),
];
const node = (source) => [
  "node",
  program(
    "main.mjs",
    `import { readFileSync } from "node:fs"; ${source}
    for (const line of readFileSync(0, "utf8").split("\\n")) console.log(String(sumGame(line)));`,
  ),
];
const COMMANDS = {
  "sum_game.py": python,
  "search.py": python,
  "sumGame.js": node,
  "sumGame.ts": (source) => node(transformSync(source, { loader: "ts" }).code),
  "Solution.java": (source) => [
    "java",
    program(
      "Main.java",
      `class Main { public static void main(String[] args) {
      var in = new java.util.Scanner(System.in);
      while (in.hasNext()) System.out.println(new Solution().sumGame(in.next())); } } ${source}`,
    ),
  ],
  "sum_game.cpp": (source) => [
    program(
      "main.cpp",
      `${source}\n#include <iostream>
      int main() { for (std::string s; std::cin >> s;) std::cout << std::boolalpha << Solution().sumGame(s) << "\\n"; }`,
      "c++",
    ),
  ],
  "sum_game.rs": (source) => [
    program(
      "main.rs",
      `${source} fn main() { for line in std::io::stdin().lines() { println!("{}", sum_game(&line.unwrap())); } }`,
      "rustc",
    ),
  ],
};
const TOOLS = { ".py": "python", ".java": "java", ".cpp": "cpp" };

for (const name of readdirSync(folder)) {
  test(`${name} agrees with the solver`, { skip: skipWithout(TOOLS[extname(name)]) }, () => {
    const tallies = name === "search.py" ? small : [...small, ...large];
    const [command, ...args] = COMMANDS[name](readFileSync(join(folder, name), "utf8"));
    const printed = execFileSync(command, args, {
      cwd: scratch,
      input: tallies.join("\n"),
      encoding: "utf8",
    });
    assert.deepEqual(
      printed.toLowerCase().trim().split(/\s+/),
      tallies.map((tally) => String(sumGame(tally))),
    );
  });
}
