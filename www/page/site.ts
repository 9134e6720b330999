// The page as it is served: routing, and a service worker for offline use.

import { becomePage, define } from "../element/element.ts";
import { load } from "../element/load.ts";
import { currentLink, route, showLink } from "./routing.ts";

const loadOffline = (): Promise<typeof import("./offline.ts")> => import("./offline.ts");

const page = becomePage({
  currentLink,
  showLink,
  keepPython: async () => (await loadOffline()).keepPython(),
  reload: async () => (await loadOffline()).reload(),
});

/** Waits until the first answer is painted, so that no download for offline use delays it. */
async function startOffline(): Promise<void> {
  await page.started;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await (await loadOffline()).watchOffline(page, import.meta.url);
}

route(page);
// A page that someone has put in a frame leaves no service worker behind.
if (top === self) startOffline().catch(() => page.offline("unavailable", false));
define();
// Once the wasm has started or failed, the element shows its own messages.
const removeSlowStartNotice = (): void => document.getElementById("late")?.remove();
load().then(removeSlowStartNotice, removeSlowStartNotice);
