// Keeps a code editor inside the empty `#editor` element that Rust renders. This module calls that
// element the slot, although it isn't an HTML `<slot>`.

import { createPlainEditor } from "./plain.ts";
import type { Editor, EditorOptions } from "./types.ts";

/** How long the learner waits for CodeMirror before a plain text area is shown. */
const PLAIN_EDITOR_DELAY_MS = 3_000;

interface Slot {
  element: Element;
  /**
   * The document in which the editor was created. An editor's styles and listeners belong to one
   * document, so we create a new editor if the element moves to another.
   */
  document: Document;
  language: string;
  text: string;
  editor?: Editor;
}

const slots = new WeakMap<Element, Slot>();

const coloured = new WeakSet<Element>();

/**
 * Adds syntax highlighting to the code listings marked `data-colour`. They stay plain if the
 * language's parser doesn't load.
 */
function colourListings(container: Element, language: string): void {
  for (const listing of container.querySelectorAll("[data-colour]")) {
    if (coloured.has(listing)) continue;
    coloured.add(listing);
    import("./colour.ts").then(({ colour }) => colour(listing, language)).catch(() => {});
  }
}

/**
 * Shows `text` in the code editor, and opens the editor if necessary. The `#editor` element fires
 * an `edit` event after each edit, and a `run` event on Ctrl+Enter or Cmd+Enter.
 */
export function showEditor(container: Element, language: string, text: string): void {
  colourListings(container, language);
  const element = container.querySelector<HTMLElement>("#editor");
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
  // The app gives the focus to the slot, which holds it only until the editor has loaded.
  element.onfocus = (): void => slot.editor?.focus();
  void loadEditor(container, slot);
}

/**
 * Downloads CodeMirror and opens it in `slot.element`. A plain text area stands in if the download
 * is slow or fails.
 */
async function loadEditor(container: Element, slot: Slot): Promise<void> {
  const timer = setTimeout(
    () => openEditor(container, slot, createPlainEditor),
    PLAIN_EDITOR_DELAY_MS,
  );
  const codeMirror = await import("./editor.ts").catch(() => undefined);
  clearTimeout(timer);
  if (codeMirror) openEditor(container, slot, codeMirror.createEditor);
  else if (!slot.editor) openEditor(container, slot, createPlainEditor);
}

/**
 * Creates an editor in `slot.element`. If it replaces the temporary plain text area, it takes over
 * that text area's text, focus and selection.
 */
function openEditor(
  container: Element,
  slot: Slot,
  create: (options: EditorOptions) => Editor,
): void {
  // Do nothing if `slot` is out of date. The learner may have left the Code view or chosen another
  // language while CodeMirror was downloading.
  if (slots.get(container) !== slot) return;
  const selection = slot.editor?.selection?.();
  const hadFocus = slot.element.contains((container.getRootNode() as ShadowRoot).activeElement);
  slot.editor?.destroy();
  slot.editor = create({
    parent: slot.element,
    owner: container,
    language: slot.language,
    text: slot.text,
    selection,
    onEdit(text) {
      slot.text = text;
      slot.element.dispatchEvent(new CustomEvent("edit", { detail: text }));
    },
    onRun: () => slot.element.dispatchEvent(new CustomEvent("run")),
  });
  if (hadFocus) slot.editor.focus();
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
