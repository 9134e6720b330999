// Makes the first screen usable before the wasm has come. It is written into index.html.

/** A link to Solve, with at most a tally. Any other would only flash this screen. */
const FITS = /^(#\/?(solve\/?(\?tally=[^&]*)?)?)?$/;

if (FITS.test(location.hash)) document.documentElement.className = "first-screen";

/** What `event` happened to, if that is part of the first screen. */
function target(event: Event, selector: string): HTMLElement | null | undefined {
  return (event.composedPath()[0] as Partial<Element>).closest?.(`[data-first] ${selector}`);
}

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && target(event, "#tally")) event.preventDefault();
});

addEventListener("click", (event) => {
  // A phone's numeric keyboard has no `?` of its own.
  const box = target(event, "#mark-key")?.previousElementSibling;
  if (box instanceof HTMLTextAreaElement) {
    box.setRangeText("?", box.selectionStart, box.selectionEnd, "end");
    box.focus();
  }
  // The element presses it again once it has started.
  const control = target(event, "[data-press]");
  control?.closest("[data-first]")?.setAttribute("data-first", control.dataset.press ?? "");
});

export {};
