// Packs the built site into one file, for people who have neither Rust nor npm.

import { readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { zipSync } from "fflate";
import { dist, filesIn } from "./shell.js";

const README = `Fair Tally: solve, play, drill and code the Sum Game

On your own computer
  Unpack this zip, and open fair-tally.html in a browser. That one file has
  everything but Python, and can be sent to others.

On a website
  Upload this whole folder to any static host, and link to it. Over HTTPS, it
  works offline after one visit. To update it, replace the folder.

For a class
  Once it is on a website, Share > Set for a class makes a link to your own
  tallies. Pupils answer them, and hand in "Copy my result".

In a page of your own
  Share > Embed writes the lines to paste. example.html is a whole article,
  whose figures work once it is on a website.

Progress stays in each learner's browser. The licences are in licences.txt.
`;
/** The zip leaves out these files, which are useful only in the npm package. */
const FOR_NPM = /\.(d\.ts|bundler\.js)$/;

/** @param {string} out */
export function zip(out) {
  /** @type {import("fflate").Zippable} */
  const files = { "fair-tally/README.txt": Buffer.from(README) };
  for (const path of filesIn(dist).filter((path) => !FOR_NPM.test(path))) {
    const name = `fair-tally/${relative(dist, path).replaceAll("\\", "/")}`;
    files[name] = readFileSync(path);
  }
  // Level 1 is the fastest compression, and its zip is only slightly larger than level 9's.
  writeFileSync(out, zipSync(files, { level: 1 }));
}
