// The classes of `styles/text.css` that colour a listing. JavaScript, as the build uses it too.

import { tagHighlighter, tags } from "@lezer/highlight";

export const TOKEN_CLASSES = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: [tags.string, tags.character, tags.escape], class: "string" },
  { tag: tags.number, class: "number" },
  { tag: tags.comment, class: "comment" },
]);
