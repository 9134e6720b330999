// Values that the build supplies. esbuild replaces each constant with a literal, and loads each
// `built:` module from data that a script in `scripts/` gives it.

/**
 * Which variant of the element is being built: for our website, for other sites' bundlers, or as a
 * single HTML file. See `scripts/editions.js`.
 */
declare const EDITION: "site" | "bundler" | "one-file";

type Asset = "pageWasm" | "judgeWasm" | "pythonWorker" | "pythonWasm" | "pythonLibrary";
/** The address of each large file, relative to the `assets/` folder. */
declare const ASSETS: Record<Asset, string>;
/** The size of each large file, in bytes. */
declare const SIZES: Record<Asset, number>;

declare module "built:styles" {
  export const styles: string;
}

declare module "built:page-wasm" {
  export const base64: string;
}

declare module "built:judge-wasm" {
  export const base64: string;
}

declare module "built:judge" {
  /** The source of our reference solution, for each language that runs in the browser. */
  export const solutions: Record<string, string>;
}

declare module "built:lesson" {
  /** Each file of `www/solutions/` as HTML with syntax colours, by file name. */
  export const colouredSolutions: Record<string, string>;
}

declare module "built:solver" {
  export const wasmBase64: string;
}

declare module "built:workers" {
  export const scriptWorker: string;
}

declare module "built:lodash" {
  export const lodash: string;
}

declare module "built:python" {
  export const harness: string;
  export const lockFile: string;
}

/** This package has no type declarations of its own. */
declare module "subset-font" {
  export default function subsetFont(font: Buffer, text: string, options: object): Promise<Buffer>;
}
