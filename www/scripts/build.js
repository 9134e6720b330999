// The last step of `npm run build`, after the wasm: writes `www/dist/` and its zip.

import { bundle } from "./bundle.js";
import { dist } from "./shell.js";
import { zip } from "./zip.js";

await bundle(dist);
zip("fair-tally.zip");
