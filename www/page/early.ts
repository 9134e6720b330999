// Until the wasm has loaded, the page shows static HTML of the Solve view, called the first screen.
// This script makes that HTML respond to input. The build inlines this script in the page.

import { preloadEditorFor } from "./preload.ts";

/**
 * Matches the URL fragments that open the Solve view with no option but `tally`. The static HTML
 * that is shown while the wasm loads is of that view, so it stays hidden for any other fragment.
 */
const SOLVE_LINK = /^(#\/?(solve\/?(\?tally=[^&]*)?)?)?$/;

if (SOLVE_LINK.test(location.hash)) document.documentElement.className = "first-screen";
preloadEditorFor(location.hash);

/**
 * Returns the element that matches `selector` and contains the event's target. It looks only in the
 * static HTML that is shown until the wasm has loaded, which is marked `data-first`.
 */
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
  // Remember which button was clicked, in the `data-first` attribute. `element/element.ts` replays
  // the click once the wasm has loaded.
  const control = targetOf(event, "[data-press]");
  control?.closest("[data-first]")?.setAttribute("data-first", control.dataset.press ?? "");
});
