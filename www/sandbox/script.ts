// Turns a learner's JavaScript or TypeScript into a worker's source. This module loads on demand.

import { scriptWorker } from "built:workers";
import { transform } from "sucrase";
import { reply } from "./protocol.ts";
import { errorInArrow, guarded, lineAt, usesLodash } from "./syntax.ts";

export type Compiled =
  | {
      worker: string;
      /** The number of lines in `worker` before the learner's code. */
      offset: number;
      /** The source of a second worker, which only reports why `worker` doesn't parse. */
      explainer: string;
    }
  /** The code doesn't parse, and `failure` is the reply that says so. */
  | { failure: string };

/**
 * Returns source text for the properties of an object literal, through which the worker reaches the
 * learner's function and classes. A name that `code` doesn't declare gets the value `undefined`.
 */
function declared(code: string): string {
  const classes = code.match(/(?<=\bclass\s+)[A-Z]\w*/g) ?? [];
  return [...new Set(["sumGame", "sum_game", "Solution", ...classes])]
    .map((name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`)
    .join(", ");
}

/**
 * Builds the source of a worker that runs the learner's code. `typed` says that the code is
 * TypeScript. If the code needs lodash and lodash doesn't load, this rejects with a message to show
 * to the learner.
 */
export async function compile(source: string, typed: boolean): Promise<Compiled> {
  let code: string;
  try {
    code = transpile(source, typed);
  } catch (error) {
    try {
      // The code may be a method that was pasted without its class.
      code = transpile(`class Solution { ${source}\n}`, typed);
    } catch {
      return { failure: syntaxFailure(source, error as ParseError) };
    }
  }
  const prelude = usesLodash(code) ? `${await loadLodash()}\n${scriptWorker}` : scriptWorker;
  const offset = prelude.split("\n").length;
  // The learner's code goes in an inner function, so that it can declare its own `module` or
  // `exports` without clashing with the outer function's parameters.
  const head = `fairTally.start(${offset}, (module, exports, require, $skip) => (function () {`;
  return {
    worker: `${prelude}\n${head}${guarded(code)}\n;return {${declared(code)}}})())`,
    offset,
    explainer: `${scriptWorker}\nfairTally.explain(${JSON.stringify(code)})`,
  };
}

type ParseError = Error & { pos?: number; loc?: { line: number } };

function syntaxFailure(source: string, { message, pos = 0, loc }: ParseError): string {
  const place = errorInArrow(source, pos);
  return place === undefined
    ? reply("syntax", loc?.line ?? 0, `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`)
    : reply("syntax", lineAt(source, place), "SyntaxError: Unexpected token");
}

/** Returns the source of lodash, which defines `_`. LeetCode provides it to every script. */
async function loadLodash(): Promise<string> {
  const loading = import("lodash/lodash.min.js", { with: { type: "text" } });
  const { default: lodash } = await loading.catch(() => {
    throw new Error("Lodash didn't load. Check your connection, and reload the page.");
  });
  return lodash;
}

/** Strips types and turns imports into `require` calls. Every line keeps its line number. */
function transpile(source: string, typed: boolean): string {
  const prepared = source.replace(/^#!.*/, "").replace(/\bimport\.meta\b/g, "({})");
  const { code } = transform(prepared, {
    transforms: typed ? ["typescript", "imports"] : ["imports"],
    disableESTransforms: true,
  });
  // Remove the "use strict" that Sucrase adds. Sites such as LeetCode run code in sloppy mode, so a
  // solution may rely on it, as in `for (i = 0; …)` with no `let`.
  return code.replace(/^"use strict";/, "");
}
