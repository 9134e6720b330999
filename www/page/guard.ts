// Explains why the page's first script didn't run, or corrects the address that kept it from loading.
// It is written into index.html, as any file of its own would fail in the same way.

const OUR_SCRIPTS = "script[src*='assets/'], link[rel=modulepreload]";

/** Replaces the element, as its first screen would look usable but do nothing. */
function showAlert(...message: (string | Node)[]): void {
  const alert = document.createElement("p");
  alert.setAttribute("role", "alert");
  alert.append(...message);
  const insert = (): void => {
    document.querySelector("fair-tally")?.replaceWith(alert);
    document.getElementById("late")?.remove();
  };
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", insert);
  else insert();
}

const fail = (cause: string): void => showAlert(`Fair Tally can't start: ${cause}`);

/** A script's error event gives no reason, so the file is asked for again. */
async function faultOf(url: string): Promise<string | undefined> {
  const response = await fetch(url).catch(() => {});
  if (!response) return `${url} didn't load. Check the connection.`;
  if (!response.ok) return `the server gave status ${response.status} for ${url}.`;
  const type = response.headers.get("content-type");
  if (type?.includes("script")) return undefined;
  return `the server sent ${url} as ${type ?? "no type"}, and not as JavaScript.`;
}

/**
 * Some hosts serve `/folder/index.html` at `/folder`, from where relative addresses miss the folder.
 * Moves the page to `/folder/`, and returns whether it did.
 */
async function addSlash(script: HTMLScriptElement): Promise<boolean> {
  const { origin, pathname, search, hash } = location;
  if (/(\/|\.html)$/.test(pathname)) return false;
  const address = `${origin}${pathname}/${search}${hash}`;
  const response = await fetch(address, { redirect: "manual" }).catch(() => {});
  if (response?.ok) location.replace(address);
  else if (response?.type === "opaqueredirect") {
    // This host would redirect to `/folder` again, so change the address without loading it.
    history.replaceState(null, "", address);
    const attributes = { type: "module", src: script.getAttribute("src") };
    script.replaceWith(Object.assign(document.createElement("script"), attributes));
  } else return false;
  return true;
}

async function explain({ target, filename, message }: ErrorEvent): Promise<void> {
  if (customElements.get("fair-tally")) return;
  if (filename?.includes("/assets/")) {
    fail(`${filename} is damaged, or this browser is too old for it. (${message})`);
  } else if (target instanceof HTMLScriptElement && target.matches(OUR_SCRIPTS)) {
    if (await addSlash(target)) return;
    const files = [...document.querySelectorAll<HTMLScriptElement & HTMLLinkElement>(OUR_SCRIPTS)];
    const faults = await Promise.all(files.map((file) => faultOf(file.src || file.href)));
    fail(faults.find(Boolean) ?? "its script was blocked or cut off. Reload to try again.");
  }
}

if (location.protocol === "file:") {
  const link = { href: `fair-tally.html${location.hash}`, textContent: "fair-tally.html" };
  const anchor = Object.assign(document.createElement("a"), link);
  showAlert("This page needs a web server. From disk, open ", anchor, ", which is beside it.");
} else {
  // The error event of a file that fails to load doesn't bubble, so it has to be captured.
  addEventListener("error", explain, { capture: true });
}

export {};
