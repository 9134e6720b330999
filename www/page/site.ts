// The entry point of `index.html`. It adds routing and offline use to the element.

import { becomePage, define } from "../element/element.ts";
import { load } from "../element/load.ts";
import type { Offline } from "./offline.ts";
import { currentLink, route, showAddress } from "./routing.ts";

let offline: Offline | undefined;

const page = becomePage({
  currentLink,
  showAddress,
  keepPython: () => offline?.python.keep(),
  reload: () => (offline ? offline.reload() : location.reload()),
});

/**
 * Starts the service worker after the app's first paint, so that its downloads don't delay that
 * paint.
 */
async function startOffline(): Promise<void> {
  await page.started;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const { Offline } = await import("./offline.ts");
  offline = new Offline(page, import.meta.url);
}

route(page);
// The page registers no service worker in an iframe, or under `npm run dev`.
if (top === self && !IS_DEV) startOffline().catch(() => page.offline("unavailable", "current"));
define();
// `#late` is the page's "hasn't started yet" message. It isn't needed once the wasm has loaded or
// failed, because the element then shows the app or its own error.
const removeSlowStartNotice = (): void => document.getElementById("late")?.remove();
load().then(removeSlowStartNotice, removeSlowStartNotice);
