// Loads the judge's wasm. This code is kept out of `../assets.ts`, which locates the other assets,
// so that it is downloaded only when the judge is needed.

import base64 from "#judge-wasm";
import { bytesFromBase64 } from "../base64.ts";

/**
 * Returns the bytes of the judge's wasm. The website build fetches them. The builds for bundlers
 * and for a single HTML file embed them as base64.
 */
export async function loadJudgeWasm(): Promise<BufferSource> {
  return EDITION === "site" ? download() : bytesFromBase64(base64);
}

async function download(): Promise<ArrayBuffer> {
  const response = await fetch(new URL(ASSETS.judgeWasm, import.meta.url));
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}
