// Makes the first screen usable before the wasm has loaded. The build inlines this script in the page.

import { preloadEditorFor } from "./preload.ts";

/** The first screen shows Solve, so it is used only for links to Solve that have no option but `tally`. */
const SOLVE_LINK = /^(#\/?(solve\/?(\?tally=[^&]*)?)?)?$/;

if (SOLVE_LINK.test(location.hash)) document.documentElement.className = "first-screen";
preloadEditorFor(location.hash);

/** Returns the element of the first screen that matches `selector` and contains the event's target. */
function targetOf(event: Event, selector: string): HTMLElement | null {
  const [target] = event.composedPath();
  return target instanceof Element ? target.closest(`[data-first] ${selector}`) : null;
}

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && targetOf(event, "#tally")) event.preventDefault();
});

addEventListener("click", (event) => {
  // The "Insert ?" button must work at once, because a phone's numeric keyboard has no `?` key.
  const box = targetOf(event, "#mark-key")?.previousElementSibling;
  if (box instanceof HTMLTextAreaElement) {
    box.setRangeText("?", box.selectionStart, box.selectionEnd, "end");
    box.focus();
  }
  // Remember which control was pressed. The element presses it again once the wasm has loaded.
  const control = targetOf(event, "[data-press]");
  control?.closest("[data-first]")?.setAttribute("data-first", control.dataset.press ?? "");
});
