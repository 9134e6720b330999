// Handles input while the wasm is still loading, when the page shows only static HTML of the Solve
// view (the "first screen"). The build inlines this script in the page.

import { preloadEditorFor } from "./preload.ts";

/**
 * Matches the URL fragments that open the Solve view with no option but `tally`. Only for these
 * URLs do we show the static HTML of that view while the wasm loads.
 */
const SOLVE_LINK = /^(#\/?(solve\/?(\?tally=[^&]*)?)?)?$/;

if (SOLVE_LINK.test(location.hash)) document.documentElement.className = "first-screen";
if (/^#\/?code\/?$/.test(location.hash)) document.documentElement.className = "code-preview";
// The editor's download starts just after the first paint, so that it doesn't delay that paint.
new PerformanceObserver(() => preloadEditorFor(location.hash)).observe({ type: "paint" });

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
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const control = targetOf(event, "[data-press]");
  if (control) event.preventDefault();
  control?.closest("[data-first]")?.setAttribute("data-first", control.dataset.press ?? "");
});
