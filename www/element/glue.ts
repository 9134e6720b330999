// The JavaScript functions that Rust calls. `src/web/page/glue.rs` declares them.

import { colouredSolutions } from "built:lesson";
import { pythonSize } from "../sandbox/python-size.ts";

export { closeEditor, showEditor } from "../editor/slot.ts";
export { Judge } from "../judge/judge.ts";
export { copy } from "./clipboard.ts";
export { fill, focus, moveFocusInRow, patch, reveal } from "./dom.ts";
export { download } from "./download.ts";
export { crashed } from "./failure.ts";

export const pythonBytes = (): number | undefined => pythonSize() || undefined;

/**
 * Reads a file as text. Unlike `file.text()`, `FileReader` also decodes UTF-16 with a byte order
 * mark.
 */
export function readFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(reader.error);
    reader.readAsText(file);
  });
}

export const colouredSolution = (file: string): string => colouredSolutions[file] ?? "";

export function announce(container: Element, view: string, success: boolean, tally?: string): void {
  const detail = tally === undefined ? { view, success } : { view, success, tally };
  const event = new CustomEvent("fair-tally-result", { detail, bubbles: true, composed: true });
  (container.getRootNode() as ShadowRoot).host.dispatchEvent(event);
}

export async function persistStorage(
  mayPrompt: boolean,
): Promise<"granted" | "refused" | "would-prompt"> {
  if (await navigator.storage.persisted()) return "granted";
  // Only Firefox shows a permission prompt for `persist()`. No feature test can detect that, so we
  // check the user agent.
  if (!mayPrompt && navigator.userAgent.includes("Firefox/")) return "would-prompt";
  return (await navigator.storage.persist()) ? "granted" : "refused";
}

export const isWindows = (): boolean => navigator.userAgent.includes("Windows");

export function framing(): "top" | "same-site" | "cross-site" {
  if (top === self) return "top";
  try {
    return top?.origin === origin ? "same-site" : "cross-site";
  } catch {
    return "cross-site";
  }
}
