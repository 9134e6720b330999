// What Rust asks of JavaScript. The other side is `src/web/page/glue.rs`.

import { texts as colouredSolutions } from "built:lesson";
import { pythonSize } from "../sandbox/python-size.ts";

export { closeEditor, showEditor } from "../editor/slot.ts";
export { Judge } from "../judge/judge.ts";
export { fill, focus, patch, reveal, rove } from "./dom.ts";
export { download } from "./download.ts";
export { crashed } from "./failure.ts";

export const pythonBytes = (): number | undefined => pythonSize() || undefined;

type Then = (answer: string[]) => void;

export async function copy(text: string, then: Then): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The old way still works without HTTPS, and in a frame that wasn't given the clipboard.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
  }
  then(copied ? ["copied"] : []);
}

export function readFile(file: File, then: Then): void {
  const reader = new FileReader();
  reader.onloadend = (): void => then(reader.error ? [] : [reader.result as string]);
  reader.readAsText(file);
}

export const colouredSolution = (file: string): string => colouredSolutions[file] ?? "";

export function announce(container: Element, view: string, success: boolean, tally?: string): void {
  const detail = tally === undefined ? { view, success } : { view, success, tally };
  const event = new CustomEvent("fair-tally-result", { detail, bubbles: true, composed: true });
  (container.getRootNode() as ShadowRoot).host.dispatchEvent(event);
}

export function protect(mayPrompt: boolean, then: Then): void {
  const ask = async (): Promise<string> => {
    if (await navigator.storage.persisted()) return "granted";
    // Firefox alone puts the question to the person, and nothing but its name tells that.
    if (!mayPrompt && navigator.userAgent.includes("Firefox/")) return "would-prompt";
    return (await navigator.storage.persist()) ? "granted" : "refused";
  };
  ask()
    .catch(() => "refused")
    .then((answer) => then([answer]));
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
