// Declares `<fair-tally>` for React's JSX. This module has only types, so a site imports it with
// `import type {} from "fair-tally/react"`.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { FairTallyElement, Result } from "./fair-tally.js";

type OneWordAttributes = Exclude<
  keyof FairTallyElement,
  keyof HTMLElement | "storageKey" | "hideSolutions"
>;

export interface FairTallyAttributes
  extends DetailedHTMLProps<HTMLAttributes<FairTallyElement>, FairTallyElement>,
    Partial<Pick<FairTallyElement, OneWordAttributes>> {
  "storage-key"?: string;
  "hide-solutions"?: boolean;
  /** React 19 adds this function as a listener. With React 18, use a `ref`. */
  "onfair-tally-result"?: (event: CustomEvent<Result>) => void;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "fair-tally": FairTallyAttributes;
    }
  }
}
