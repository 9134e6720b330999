// The page as one file, which has nothing to fetch and so nothing to cache.

import { becomePage, define } from "../element/element.ts";
import { currentLink, route, showLink } from "./routing.ts";

route(becomePage({ currentLink, showLink }));
define();
document.getElementById("late")?.remove();
