// Runs JavaScript. The learner's code is appended to this file as a function, so there is no `eval`
// and a host's Content-Security-Policy needn't allow one.

import { redirectConsole, show } from "./console.ts";
import { BATCH, type Job, READY, SHORT } from "./protocol.ts";
import { type Connection, connect, isStackOverflow } from "./worker.ts";

type Module = { exports: unknown };
/** Told of a line that failed on loading. Returns what stands in for its value. */
type Skip = (line: number, error: unknown) => unknown;
/** Runs the learner's top level, and gives the likely names that it declared. */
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

/** `offset` is how many lines of the worker come before the learner's. */
export async function start(offset: number, load: Load): Promise<void> {
  const page = await connect();
  redirectConsole(page.print);
  page.port.onmessage = ({ data }: MessageEvent<Job>): void =>
    page.send(...run(page, offset, load, data.cases.split("\n")));
  page.port.postMessage(READY);
}

/** Answers a job with the syntax error in `code`. Only a host that allows `eval` gets its place. */
export async function explain(code: string): Promise<void> {
  const page = await connect();
  let [at, message] = [
    0,
    "SyntaxError, and the browser won't say where. Is a name declared twice?",
  ];
  try {
    new Function(code);
  } catch (error) {
    // The constructor puts two lines of its own first.
    const { lineNumber = 2 } = error as { lineNumber?: number };
    if (error instanceof SyntaxError) [at, message] = [lineNumber - 2, String(error)];
  }
  page.port.onmessage = (): void => page.send("syntax", at, message);
  page.port.postMessage(READY);
}

/** Sends the answers, and returns the reply that ends the run. */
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
    const full = /maximum size exceeded|allocation (failed|size)|out of memory/i.test(text);
    return [
      isStackOverflow(error) ? "stack" : full ? "memory" : "error",
      lineOf(error, offset),
      text,
    ];
  } finally {
    flush();
  }
}

function describe(error: unknown): string {
  return error instanceof Error ? `${error.name}: ${error.message}` : `Threw ${show(error)}`;
}

/** Lodash is the only module here. Asking for another does no harm until it is used. */
function requireModule(name: string): unknown {
  if (name === "lodash") return Reflect.get(globalThis, "_");
  // Made here, so that it points at the import. It has Python's words, which the judge looks for.
  return failsWhenUsed(new Error(`No module named '${name}'`));
}

/** While the code loads it can still be taken apart, as an import of some of its names does. */
function failsWhenUsed(error: unknown): unknown {
  // Not an arrow function, which `new` would refuse with an error of its own.
  function fail(): never {
    throw error;
  }
  const part = (key: string | symbol): unknown =>
    key === Symbol.iterator ? () => [].values() : standIn;
  const standIn: unknown = new Proxy(fail, { get: (_, key) => (hasLoaded ? fail() : part(key)) });
  return standIn;
}

function find(declared: Record<string, unknown>, exported: unknown): Solve | undefined {
  const exports = Object(exported) as Record<string, unknown>;
  const classes = Object.values({ ...declared, ...exports });
  const owners = [declared.Solution, declared, exports, ...classes].map(Object);
  for (const owner of owners) {
    for (const name of NAMES) {
      if (typeof owner.prototype?.[name] === "function") return (num) => new owner()[name](num);
      if (typeof owner[name] === "function") return (num) => owner[name](num);
      if (hasField(owner, name)) return (num) => new owner()[name](num);
    }
  }
  const isPlain = (value: unknown): value is Solve =>
    typeof value === "function" && !String(value).startsWith("class");
  return [exports.default, exported].find(isPlain);
}

/** Whether each instance of a class gets the function as a property, which no prototype shows. */
function hasField(owner: unknown, name: string): boolean {
  if (typeof owner !== "function") return false;
  const code = String(owner);
  const isClass = code.startsWith("class") || code.includes(`this.${name}`);
  if (!isClass || !code.includes(name) || !owner.prototype) return false;
  return typeof Reflect.construct(owner, [])[name] === "function";
}

function lineOf(error: unknown, offset: number): number {
  const frames = String((error as Error | undefined)?.stack).matchAll(/blob:\S+?:(\d+):\d+/g);
  return [...frames].map((frame) => Number(frame[1]) - offset).find((line) => line > 0) ?? 0;
}
