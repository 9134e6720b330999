// The page as it is served: routing, and a service worker for offline use.

import { becomePage, define } from "../element/element.ts";
import { load } from "../element/load.ts";
import { keepPython, reload, watchOffline } from "./offline.ts";
import { currentLink, route, showLink } from "./routing.ts";

const page = becomePage({ currentLink, showLink, keepPython, reload });
route(page);
// A page that someone has put in a frame leaves no service worker behind.
if (top === self) watchOffline(page, import.meta.url);
define();
// Once the wasm has started or failed, the element shows its own messages.
const removeSlowStartNotice = (): void => document.getElementById("late")?.remove();
load().then(removeSlowStartNotice, removeSlowStartNotice);
