// Keeps an editor in `#editor`, the empty slot that Rust draws, for as long as the slot is there.

import type { Editor, EditorOptions } from "./types.ts";

interface Slot {
  element: Element;
  /** An editor's styles and listeners belong to one document. */
  document: Document;
  language: string;
  text: string;
  editor?: Editor;
}

const slots = new WeakMap<Element, Slot>();

const coloured = new WeakSet<Element>();

/** If the parser doesn't load, they stay plain. */
function colourListings(container: Element, language: string): void {
  for (const listing of container.querySelectorAll("[data-colour]")) {
    if (coloured.has(listing)) continue;
    coloured.add(listing);
    import("./colour.ts").then(({ colour }) => colour(listing, language)).catch(() => {});
  }
}

/** Makes the editor show `text`. It fires `edit` on the slot for an edit, and `run` for Ctrl+Enter. */
export function showEditor(container: Element, language: string, text: string): void {
  colourListings(container, language);
  const element = container.querySelector("#editor");
  const document = container.ownerDocument;
  const old = slots.get(container);
  if (old?.element === element && old.language === language && old.document === document) {
    if (old.text !== text) old.editor?.setText(text);
    old.text = text;
    return;
  }
  closeEditor(container);
  if (!element) return;
  const slot: Slot = { element, document, language, text };
  slots.set(container, slot);
  const open = (create: (options: EditorOptions) => Editor): void => {
    if (slots.get(container) !== slot) return;
    slot.editor = create({
      parent: element,
      owner: container,
      language,
      text: slot.text,
      onEdit(detail) {
        slot.text = detail;
        element.dispatchEvent(new CustomEvent("edit", { detail }));
      },
      onRun: () => element.dispatchEvent(new CustomEvent("run")),
    });
  };
  import("./editor.ts").then(
    ({ createEditor }) => open(createEditor),
    () => open(createPlainEditor),
  );
}

/** Reopens the editor after the element has moved to another document. */
export function followDocument(container: Element): void {
  const slot = slots.get(container);
  if (slot) showEditor(container, slot.language, slot.text);
}

export function closeEditor(container: Element): void {
  slots.get(container)?.editor?.destroy();
  slots.delete(container);
}

/** A plain text area, for when CodeMirror's download fails. */
function createPlainEditor({ parent, text, onEdit }: EditorOptions): Editor {
  const area = Object.assign(document.createElement("textarea"), {
    value: text,
    spellcheck: false,
  });
  area.setAttribute("aria-label", "Your solution");
  area.addEventListener("input", () => onEdit(area.value));
  parent.append(area);
  return {
    setText(next) {
      area.value = next;
    },
    destroy: () => area.remove(),
  };
}
