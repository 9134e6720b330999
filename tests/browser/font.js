// The page's font is `font-display: optional`, so the browser uses it only if it arrives in time.
// On a busy machine that is a matter of luck, so tests choose the font for themselves.

/** The font that `open` gives each page. Set `FONT=fallback` to test without our own. */
export const DEFAULT_FONT = process.env.FONT ?? "ours";

/**
 * Redraws the page in `font`, and waits until it has loaded. The font is "ours", or else "fallback",
 * the system font that people get on a slow first visit. A host's page has no font of ours, and is
 * left as it is.
 */
export function useFont(page, font) {
  return page.evaluate(async (font) => {
    const style = [...document.querySelectorAll("head style")].find(({ textContent }) =>
      textContent.includes("@font-face"),
    );
    if (!style) return;
    if (font === "fallback") {
      style.remove();
      return;
    }
    if (style.textContent.includes("optional")) {
      style.textContent = style.textContent.replace("optional", "block");
    }
    const loaded = await document.fonts.load("1em Figtree");
    if (loaded.length === 0) throw new Error("The page's font didn't load.");
  }, font);
}
