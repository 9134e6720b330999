// The page as it is served: routing, and a service worker for offline use.

import { becomePage, define } from "../element/element.ts";
import { load } from "../element/load.ts";
import { keepPython, reload, watchOffline } from "./offline.ts";
import { currentLink, route, showLink } from "./routing.ts";

const page = becomePage({ currentLink, showLink, keepPython, reload });
route(page);
// In a frame we are a guest, and leave no service worker behind.
if (top === self) watchOffline(page, import.meta.url);
define();
// From then on the element speaks for itself, of a failure too.
const hush = (): void => document.getElementById("late")?.remove();
load().then(hush, hush);
