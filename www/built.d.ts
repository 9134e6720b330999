// Modules that `scripts/bundle.js` writes while it builds.

declare module "built:styles" {
  export const styles: string;
}

declare module "built:assets" {
  /** The element's wasm. */
  export function loadWasm(): Promise<Response> | Uint8Array<ArrayBuffer>;
  /** The address of the page that goes with this script, if it has one. */
  export function site(): string;
  /** Python's worker, wasm and library, in that order; none in the one-file version. */
  export const python: { url(): URL; size: number }[];
}

declare module "built:judge" {
  export function loadJudgeWasm(): Promise<BufferSource>;
  /** Our own solution in each language that runs in the browser. */
  export const solutions: Record<string, string>;
}

declare module "built:lesson" {
  export const texts: Record<string, string>;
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

// The package has no types of its own.
declare module "subset-font" {
  export default function subsetFont(font: Buffer, text: string, options: object): Promise<Buffer>;
}
