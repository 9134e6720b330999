// The entry point of `fair-tally.html`. That page fetches nothing, so it needs no service worker.

import { becomePage, define } from "../element/element.ts";
import { currentLink, route, showAddress } from "./routing.ts";

route(becomePage({ currentLink, showAddress }));
define();
document.getElementById("late")?.remove();
