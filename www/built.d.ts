// Modules that `scripts/bundle.js` writes while it builds.

declare module "built:assets" {
  export const styles: string;
  /** The element's wasm. */
  export function loadWasm(): Promise<Response> | Uint8Array<ArrayBuffer>;
  /** The address of the page that goes with this script, if it has one. */
  export function site(): string;
}

declare module "built:solver" {
  export const wasmBase64: string;
}
