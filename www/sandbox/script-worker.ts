// The worker that runs JavaScript. The learner's code is appended to this file's source as a
// function. That avoids `eval`, so the Content-Security-Policy of a page that embeds our element
// doesn't need to allow `eval`.

import { redirectConsole, show } from "./console.ts";
import { BATCH, type Job, READY, SHORT } from "./protocol.ts";
import { type Connection, connect, isStackOverflow } from "./worker.ts";

type Module = { exports: unknown };
/**
 * Called when a top-level statement of the learner's code throws. It records the error, and returns
 * a placeholder for the value that the statement failed to compute.
 */
type Skip = (line: number, error: unknown) => unknown;
/** Runs the learner's top-level code, and returns the declarations that may hold the solution. */
type Load = (
  module: Module,
  exports: unknown,
  require: unknown,
  skip: Skip,
) => Record<string, unknown>;
type Solve = (num: string) => unknown;

const NAMES = ["sumGame", "sum_game"];
const now = performance.now.bind(performance);
let hasLoaded = false;

/** The worker's entry point. `offset` is the number of lines before the learner's code. */
export async function start(offset: number, load: Load): Promise<void> {
  const page = await connect();
  redirectConsole(page.print);
  page.port.onmessage = ({ data }: MessageEvent<Job>): void =>
    page.send(...run(page, offset, load, data.cases.split("\n")));
  page.port.postMessage(READY);
}

/**
 * The entry point of a fallback worker, which is started if the worker with the learner's code
 * fails to start and the browser doesn't say why. It only reports the syntax error in `code`. It
 * can find the error's line only if the page's Content-Security-Policy allows `eval`.
 */
export async function explain(code: string): Promise<void> {
  const page = await connect();
  let line = 0;
  let message =
    "SyntaxError: this browser does not say which line has the error. Is a name declared twice?";
  try {
    new Function(code);
  } catch (error) {
    // The `Function` constructor adds two lines before the code.
    const { lineNumber = 2 } = error as { lineNumber?: number };
    if (error instanceof SyntaxError) {
      line = lineNumber - 2;
      message = String(error);
    }
  }
  page.port.onmessage = (): void => page.send("syntax", line, message);
  page.port.postMessage(READY);
}

/** Runs the learner's code on `tallies`, sends the answers, and returns the final reply. */
function run(
  page: Connection,
  offset: number,
  load: Load,
  tallies: string[],
): Parameters<Connection["send"]> {
  const started = now();
  let answers = "";
  const flush = (): void => {
    if (answers) page.send("answers", 0, answers);
    answers = "";
  };
  try {
    const module: Module = { exports: {} };
    const failures: { line: number; error: unknown }[] = [];
    const skip: Skip = (line, error) => {
      failures.push({ line, error });
      return failsWhenUsed(error);
    };
    const solve = find(load(module, module.exports, requireModule, skip), module.exports);
    if (!solve && failures[0]) throw failures[0].error;
    if (!solve) return ["missing"];
    hasLoaded = true;
    for (const { line, error } of failures) page.send("skipped", line, describe(error));
    page.send("answers");
    for (let index = 0; index < tallies.length; index++) {
      const tally = tallies[index] as string;
      if (index < BATCH || tally.length > SHORT || answers.length >= BATCH) flush();
      const value = solve(tally);
      if (value !== true && value !== false && value !== 0 && value !== 1) {
        return ["returned", 0, show(value)];
      }
      answers += value ? "1" : "0";
    }
    return ["done", now() - started];
  } catch (error) {
    const text = describe(error);
    const isOutOfMemory = /maximum size exceeded|allocation (failed|size)|out of memory/i.test(
      text,
    );
    return [
      isStackOverflow(error) ? "stack" : isOutOfMemory ? "memory" : "error",
      lineOf(error, offset),
      text,
    ];
  } finally {
    flush();
  }
}

function describe(error: unknown): string {
  return error instanceof Error
    ? `${error.name}: ${error.message}`
    : `Your code threw ${show(error)}`;
}

/**
 * Implements `require` for the learner's code. Only lodash is available. For any other module, this
 * returns a placeholder that throws when it is used, so an unused import does no harm.
 */
function requireModule(name: string): unknown {
  if (name === "lodash") return Reflect.get(globalThis, "_");
  // Create the error now, and not when it is thrown, so that its stack trace points at the import.
  // The message copies Python's wording, so that `src/judge/source/errors.rs` gives the same advice
  // for both languages.
  return failsWhenUsed(new Error(`No module named '${name}'`));
}

/**
 * Returns a placeholder that throws `error` when it is used. Reading its properties is allowed
 * while the code is loading, so that `const { a, b } = require("x")` doesn't fail.
 */
function failsWhenUsed(error: unknown): unknown {
  // `fail` can't be an arrow function. Calling the placeholder with `new` would then throw "not a
  // constructor" instead of `error`.
  function fail(): never {
    throw error;
  }
  const part = (key: string | symbol): unknown =>
    key === Symbol.iterator ? () => [].values() : standIn;
  const standIn: unknown = new Proxy(fail, { get: (_, key) => (hasLoaded ? fail() : part(key)) });
  return standIn;
}

/** Chooses the function to call, preferring one that needs no argument besides the tally. */
function find(declared: Record<string, unknown>, exported: unknown): Solve | undefined {
  let first: Solve | undefined;
  for (const { solve, parameters } of candidates(declared, exported)) {
    if (parameters <= 1) return solve;
    first ??= solve;
  }
  return first;
}

/** Yields each possible solution, likeliest first, with the number of parameters it declares. */
function* candidates(
  declared: Record<string, unknown>,
  exported: unknown,
): Generator<{ solve: Solve; parameters: number }> {
  const exports = Object(exported) as Record<string, unknown>;
  const classes = Object.values({ ...declared, ...exports });
  const owners = [declared.Solution, declared, exports, ...classes].map(Object);
  for (const owner of owners) {
    for (const name of NAMES) {
      const onInstance: Solve = (num) => new owner()[name](num);
      if (typeof owner.prototype?.[name] === "function") {
        yield { solve: onInstance, parameters: owner.prototype[name].length };
      } else if (typeof owner[name] === "function") {
        yield { solve: (num) => owner[name](num), parameters: owner[name].length };
      } else if (hasField(owner, name)) {
        yield { solve: onInstance, parameters: new owner()[name].length };
      }
    }
  }
  // As a last resort, use a default export, whatever its name. The infinite parameter count makes
  // `find` prefer any function named `sumGame` or `sum_game`.
  const isFunction = (value: unknown): value is Solve =>
    typeof value === "function" && !String(value).startsWith("class");
  const solve = [exports.default, exported].find(isFunction);
  if (solve) yield { solve, parameters: Number.POSITIVE_INFINITY };
}

/** Whether instances of the class `owner` have the function as a field, and not as a method. */
function hasField(owner: unknown, name: string): boolean {
  if (typeof owner !== "function") return false;
  const code = String(owner);
  const isClass = code.startsWith("class") || code.includes(`this.${name}`);
  if (!isClass || !code.includes(name) || !owner.prototype) return false;
  return typeof Reflect.construct(owner, [])[name] === "function";
}

/** Returns the innermost line of the learner's code in the error's stack, or 0 if there is none. */
function lineOf(error: unknown, offset: number): number {
  const frames = String((error as Error | undefined)?.stack).matchAll(/blob:\S+?:(\d+):\d+/g);
  return [...frames].map((frame) => Number(frame[1]) - offset).find((line) => line > 0) ?? 0;
}
