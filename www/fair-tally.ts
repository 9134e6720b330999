// This is the public module. Importing it defines `<fair-tally>`.

import { styles } from "built:styles";
import { define } from "./element/element.ts";
import { loadRunner } from "./judge/judge.ts";

/** The `detail` of a `fair-tally-result` event. */
export interface Result {
  view: "solve" | "play" | "drill" | "code";
  success: boolean;
  tally?: string;
}

export interface Report {
  status: "accepted" | "wrong-answer" | "too-slow" | "runtime-error" | "compile-error";
  /** The shortest case that failed. */
  tally?: string;
  expected?: boolean;
  actual?: boolean;
  /**
   * The name of a well-known bug, if the code gives the same answers as a solution with that bug.
   */
  mistake?: string;
  /** For a wrong answer, this describes the kinds of tally that the code gets wrong. */
  pattern?: string;
  message?: string;
  /** What the code printed. */
  output?: string;
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * Judges `source` in the sandbox. Calls run one at a time. Rejects only if the judge can't run at
 * all.
 */
export function judge(
  language: "python" | "javascript" | "typescript",
  source: string,
): Promise<Report> {
  const report = queue.then(async () => {
    if (typeof source !== "string") throw new TypeError("The source must be a string.");
    const { submit } = await loadRunner();
    return (await submit(String(language), source)) as Report;
  });
  queue = report.catch(() => {});
  return report;
}

/** Each property reflects the attribute of the same name. See `docs/interface.md`. */
export interface FairTallyElement extends HTMLElement {
  tally: string;
  view: "" | Result["view"];
  views: string;
  as: "" | "first" | "second" | "both";
  path: boolean;
  proof: boolean;
  rule: "" | "shown" | "hidden";
  seed: string;
  tallies: string;
  compact: boolean;
  theme: "" | "light" | "dark" | "host";
  storageKey: string;
  hideSolutions: boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    "fair-tally": FairTallyElement;
  }

  interface GlobalEventHandlersEventMap {
    "fair-tally-result": CustomEvent<Result>;
  }
}

define(styles);
