// Turns a learner's JavaScript or TypeScript into a worker's source. Loaded only when needed.

import { scriptWorker } from "built:workers";
import { transform } from "sucrase";
import { reply } from "./protocol.ts";
import { errorInArrow, guarded, lineAt, usesLodash } from "./syntax.ts";

export type Compiled =
  | {
      worker: string;
      /** How many of the worker's lines come before the learner's. */
      offset: number;
      /** A worker that runs nothing, and says why the other one doesn't parse. */
      explainer: string;
    }
  /** The reply that ends the run. */
  | { failure: string };

/** The entries of an object that holds the function, or any class that may. */
function declared(code: string): string {
  const classes = code.match(/(?<=\bclass\s+)[A-Z]\w*/g) ?? [];
  return [...new Set(["sumGame", "sum_game", "Solution", ...classes])]
    .map((name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`)
    .join(", ");
}

/** Rejects with a message for people. */
export async function compile(source: string, typed: boolean): Promise<Compiled> {
  let code: string;
  try {
    code = plain(source, typed);
  } catch (error) {
    try {
      // A method pasted without its class.
      code = plain(`class Solution { ${source}\n}`, typed);
    } catch {
      return { failure: syntaxFailure(source, error as ParseError) };
    }
  }
  const prelude = usesLodash(code) ? `${await loadLodash()}\n${scriptWorker}` : scriptWorker;
  const offset = prelude.split("\n").length;
  // Two functions deep, so that the learner may declare `module` or `exports` too.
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

/** The source that sets `_`, which LeetCode gives to every script. */
async function loadLodash(): Promise<string> {
  const { lodash } = await import("built:lodash").catch(() => {
    throw new Error("Lodash didn't load. Check the connection, and reload.");
  });
  return lodash;
}

/** Sucrase keeps every line where it was. */
function plain(source: string, typed: boolean): string {
  const prepared = source.replace(/^#!.*/, "").replace(/\bimport\.meta\b/g, "({})");
  const { code } = transform(prepared, {
    transforms: typed ? ["typescript", "imports"] : ["imports"],
    disableESTransforms: true,
  });
  // Big judges run code in sloppy mode, where `for (i = 0; …)` needs no `let`.
  return code.replace(/^"use strict";/, "");
}
