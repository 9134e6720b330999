// Finds the judge's wasm. This is apart from `../assets.ts` so that it loads only with the judge.

import { base64 } from "built:judge-wasm";
import { bytesFromBase64 } from "../base64.ts";

/** Returns the judge's wasm. The site fetches it, and the other editions carry it as base64. */
export async function loadJudgeWasm(): Promise<BufferSource> {
  return EDITION === "site" ? download() : bytesFromBase64(base64);
}

async function download(): Promise<ArrayBuffer> {
  const response = await fetch(new URL(ASSETS.judgeWasm, import.meta.url));
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}
