// Makes the first screen usable before the wasm has come. It is written into index.html.

/** The first screen shows Solve, so it suits only a link to Solve with at most a tally. */
const SOLVE_LINK = /^(#\/?(solve\/?(\?tally=[^&]*)?)?)?$/;

if (SOLVE_LINK.test(location.hash)) document.documentElement.className = "first-screen";

/** The first screen's element that matches `selector`, if `event` happened in it. */
function targetOf(event: Event, selector: string): HTMLElement | null {
  const [target] = event.composedPath();
  return target instanceof Element ? target.closest(`[data-first] ${selector}`) : null;
}

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && targetOf(event, "#tally")) event.preventDefault();
});

addEventListener("click", (event) => {
  // A phone's numeric keyboard has no `?` of its own.
  const box = targetOf(event, "#mark-key")?.previousElementSibling;
  if (box instanceof HTMLTextAreaElement) {
    box.setRangeText("?", box.selectionStart, box.selectionEnd, "end");
    box.focus();
  }
  // Note which control was pressed, for the element to press once it has started.
  const control = targetOf(event, "[data-press]");
  control?.closest("[data-first]")?.setAttribute("data-first", control.dataset.press ?? "");
});

export {};
