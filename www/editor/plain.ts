// A plain text area, which stands in for CodeMirror while its download is slow or after it has
// failed.

import type { Editor, EditorOptions } from "./types.ts";

export function createPlainEditor({ parent, text, onEdit, onRun }: EditorOptions): Editor {
  const area = document.createElement("textarea");
  area.value = text;
  area.spellcheck = false;
  area.autocapitalize = "off";
  area.setAttribute("aria-label", "Your solution");
  area.addEventListener("input", () => onEdit(area.value));
  area.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      onRun();
    }
  });
  parent.append(area);
  return {
    setText(next) {
      area.value = next;
    },
    focusedSelection() {
      if ((area.getRootNode() as ShadowRoot).activeElement !== area) return undefined;
      return { anchor: area.selectionStart, head: area.selectionEnd };
    },
    destroy: () => area.remove(),
  };
}
