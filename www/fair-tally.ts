// The public module: importing it defines `<fair-tally>`.

import { define } from "./element/element.ts";

/** The `detail` of a `fair-tally-result` event. */
export interface Result {
  view: "solve" | "play" | "drill" | "code";
  success: boolean;
  tally?: string;
}

declare global {
  interface GlobalEventHandlersEventMap {
    "fair-tally-result": CustomEvent<Result>;
  }
}

define();
