/** Copies `text` to the clipboard, and rejects if the browser refuses. */
export async function copy(container: Element, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The Clipboard API is missing on plain http, and is refused in an iframe that lacks permission
    // for it.
    if (!copyBySelecting(container, text)) throw new Error("The browser refused to copy.");
  }
}

/**
 * Copies with `execCommand("copy")`. Safari runs that command only while some text is selected, so
 * this selects `text` in a temporary, invisible text area.
 */
function copyBySelecting(container: Element, text: string): boolean {
  const { activeElement } = container.getRootNode() as ShadowRoot;
  const area = container.ownerDocument.createElement("textarea");
  area.value = text;
  // A read-only text area doesn't bring up a phone's keyboard.
  area.readOnly = true;
  area.style.position = "fixed";
  area.style.opacity = "0";
  // Put the text area inside the modal dialog if one is open, because nothing outside that dialog
  // can be selected.
  (container.querySelector("dialog") ?? container).append(area);
  area.focus({ preventScroll: true });
  area.setSelectionRange(0, area.value.length);
  const isCopied = container.ownerDocument.execCommand("copy");
  area.remove();
  (activeElement as HTMLElement | null)?.focus({ preventScroll: true });
  return isCopied;
}
