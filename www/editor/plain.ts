// A plain text area, which stands in for CodeMirror while its download is slow or after it has
// failed.

import { type Editor, type EditorOptions, indentFor } from "./types.ts";

export function createPlainEditor(options: EditorOptions): Editor {
  const { parent, language, text, onEdit, onRun } = options;
  const area = document.createElement("textarea");
  area.value = text;
  area.spellcheck = false;
  area.autocapitalize = "off";
  area.setAttribute("aria-label", "Your solution");
  area.addEventListener("input", () => onEdit(area.value));
  // The keys are the same as in CodeMirror: Tab indents, unless it comes just after Escape.
  let previousKey = "";
  area.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      onRun();
    } else if (event.key === "Tab" && !event.shiftKey && previousKey !== "Escape") {
      event.preventDefault();
      area.setRangeText(indentFor(language), area.selectionStart, area.selectionStart, "end");
      onEdit(area.value);
    } else if (event.key === "Escape") {
      event.preventDefault();
    }
    previousKey = event.key;
  });
  parent.append(area);
  return {
    setText(next) {
      area.value = next;
    },
    focus: () => area.focus(),
    selection: () => ({ anchor: area.selectionStart, head: area.selectionEnd }),
    destroy: () => area.remove(),
  };
}
