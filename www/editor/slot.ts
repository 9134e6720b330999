// Keeps an editor in the element's `#editor`, showing what Rust says, for as long as it is drawn.

import type { Editor, Typing } from "./types.ts";

interface Slot {
  element: Element;
  language: string;
  text: string;
  editor?: Editor;
}

const slots = new WeakMap<Element, Slot>();

/** Edits go back as `edit` events on the slot, and Ctrl+Enter as `run`. */
export function showEditor(container: Element, language: string, text: string): void {
  const element = container.querySelector("#editor");
  const old = slots.get(container);
  if (old?.element === element && old.language === language) {
    if (old.text !== text) old.editor?.setText(text);
    old.text = text;
    return;
  }
  closeEditor(container);
  if (!element) return;
  const slot: Slot = { element, language, text };
  slots.set(container, slot);
  const typing: Typing = {
    edit(detail) {
      slot.text = detail;
      element.dispatchEvent(new CustomEvent("edit", { detail }));
    },
    run: () => element.dispatchEvent(new CustomEvent("run")),
  };
  import("./editor.ts")
    .then(
      ({ createEditor }) => createEditor,
      () => createPlainEditor,
    )
    .then((create) => {
      if (slots.get(container) === slot) slot.editor = create(element, language, slot.text, typing);
    });
}

export function closeEditor(container: Element): void {
  slots.get(container)?.editor?.destroy();
  slots.delete(container);
}

/** For when CodeMirror can't be loaded. */
function createPlainEditor(parent: Element, _: string, text: string, typing: Typing): Editor {
  const area = Object.assign(document.createElement("textarea"), {
    value: text,
    spellcheck: false,
  });
  area.setAttribute("aria-label", "Your solution");
  area.addEventListener("input", () => typing.edit(area.value));
  parent.append(area);
  return {
    setText(next) {
      area.value = next;
    },
    destroy: () => area.remove(),
  };
}
