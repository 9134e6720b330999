// Only `npm run dev` adds this script to the page. It reloads the page after each build, and shows
// the errors of a build that failed.

import { count, errors } from "built:dev";

new EventSource("/esbuild").addEventListener("change", () => location.reload());
console.info(`Fair Tally: development build ${count}`);

if (errors) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.appendChild(document.createElement("pre")).textContent = errors;
  dialog.showModal();
}
