import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { coloured, colouredSolutions } from "../../www/scripts/lesson.js";
import { root } from "../../www/scripts/shell.js";

const listings = colouredSolutions();
const read = (...path) => readFileSync(join(root, "src/judge", ...path), "utf8");
const SPAN = /<span class="(?:keyword|string|number|comment)">([^<>]+)<\/span>/g;

for (const name of readdirSync(join(root, "src/judge/solutions")).filter((name) =>
  /\w\./.test(name),
)) {
  test(`${name} is coloured line by line`, () => {
    const bare = listings[name].split("\n").map((line) => line.replace(SPAN, "$1"));
    assert.doesNotMatch(bare.join(), /[<>]/);
    const unescaped = (line) =>
      line.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
    assert.deepEqual(bare.map(unescaped), read("solutions", name).split("\n"));
    for (const kind of ["keyword", "string", "number"])
      assert.match(listings[name], new RegExp(`class="${kind}"`));
  });
}

test("a comment of two lines is two spans, and markup in it stays text", () => {
  assert.equal(
    coloured("a.js", "/* <b>\n&lt; */"),
    '<span class="comment">/* &lt;b&gt;</span>\n<span class="comment">&amp;lt; */</span>',
  );
});
