// Values that the build supplies. esbuild replaces each constant with a literal, and loads each
// `built:` module from data that a script in `scripts/` gives it.

/**
 * Which variant of the element is being built: for our website, for other sites' bundlers, or as a
 * single HTML file. See `scripts/editions.js`.
 */
declare const EDITION: "site" | "bundler" | "one-file";
/** Whether this is the build of `npm run dev`. */
declare const IS_DEV: boolean;

type Asset = "pageWasm" | "judgeWasm" | "pythonWorker" | "pythonWasm" | "pythonLibrary";
/** The address of each large file, relative to the `assets/` folder. */
declare const ASSETS: Record<Asset, string>;
/** The size of each large file, in bytes. */
declare const SIZES: Record<Asset, number>;

declare module "built:styles" {
  export const styles: string;
}

declare module "built:lesson" {
  /** Each file of `src/judge/solutions/` as HTML with syntax colours, by file name. */
  export const colouredSolutions: Record<string, string>;
}

declare module "built:workers" {
  export const scriptWorker: string;
}

declare module "built:dev" {
  /** How many builds `npm run dev` has made. */
  export const count: number;
  /** The errors of the latest build, or "" if it succeeded. */
  export const errors: string;
}

/** esbuild's `base64` loader reads the wasm modules, such as `#page-wasm`. */
declare module "*-wasm" {
  const base64: string;
  export default base64;
}

// esbuild's `text` loader reads these two.
declare module "*.py" {
  const source: string;
  export default source;
}
declare module "lodash/lodash.min.js" {
  const source: string;
  export default source;
}

// These packages have no type declarations of their own.
declare module "subset-font" {
  export default function subsetFont(font: Buffer, text: string, options: object): Promise<Buffer>;
}
declare module "cmd-shim" {
  export default function cmdShim(program: string, link: string): Promise<void>;
}
