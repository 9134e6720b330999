import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { toText } from "../../www/scripts/esbuild.js";
import { coloured } from "../../www/scripts/lesson.js";
import { root } from "../../www/scripts/shell.js";

const code = await toText("lesson/texts.ts");
const { default: texts } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
const read = (...path) => readFileSync(join(root, "www", ...path), "utf8");
const SPAN = /<span class="(?:keyword|string|number|comment)">([^<>]+)<\/span>/g;

test("the lesson's pages are there as written", () => {
  const names = readdirSync(join(root, "www/lesson")).filter((name) => name.endsWith(".html"));
  assert.ok(names.includes("idea.html"));
  for (const name of names) assert.equal(texts[name], read("lesson", name));
});

for (const name of readdirSync(join(root, "www/solutions")).filter((name) => /\w\./.test(name))) {
  test(`${name} is there plain, and coloured line by line`, () => {
    assert.equal(texts[name], read("solutions", name));
    const bare = texts[`${name}.html`].split("\n").map((line) => line.replace(SPAN, "$1"));
    assert.doesNotMatch(bare.join(), /[<>]/);
    const unescaped = (line) =>
      line.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
    assert.deepEqual(bare.map(unescaped), texts[name].split("\n"));
    for (const kind of ["keyword", "string", "number"])
      assert.match(texts[`${name}.html`], new RegExp(`class="${kind}"`));
  });
}

test("a comment of two lines is two spans, and markup in it stays text", () => {
  assert.equal(
    coloured("a.js", "/* <b>\n&lt; */"),
    '<span class="comment">/* &lt;b&gt;</span>\n<span class="comment">&amp;lt; */</span>',
  );
});
