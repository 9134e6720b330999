// Maps syntax tokens to the classes in `styles/text.css`. This file is JavaScript, because the
// build also imports it and Node 20 can't run TypeScript.

import { tagHighlighter, tags } from "@lezer/highlight";

export const TOKEN_CLASSES = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: [tags.string, tags.character, tags.escape], class: "string" },
  { tag: tags.number, class: "number" },
  { tag: tags.comment, class: "comment" },
]);
