// The page's typeface, Figtree, cut down to what the page writes. Other text takes the system's font.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { root } from "./shell.js";

export const FONT_SOURCE =
  "node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2";
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, n) => 32 + n));
const WEIGHTS = { min: 400, max: 800 };

/** @returns {Promise<Buffer>} */
export function font() {
  return subsetFont(readFileSync(join(root, FONT_SOURCE)), `${ASCII}½−–×·…“”‹›`, {
    targetFormat: "woff2",
    variationAxes: { wght: WEIGHTS },
    // Kerning, and digits of one width.
    keepFeatures: ["kern", "tnum"],
  });
}

/**
 * @param {string} url
 * @param {"optional" | "block"} display A font that is `optional` is used only if it is there in
 * time, so it never shifts the layout. One that is within the page needs `block`, or is never in time.
 */
export function fontFace(url, display) {
  const weights = `font-weight:${WEIGHTS.min} ${WEIGHTS.max}`;
  return `<style>@font-face{font-family:Figtree;${weights};font-display:${display};src:url(${url})}</style>`;
}
