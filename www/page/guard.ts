// Handles a failure of the page's main script to load or run. It shows the reason, or corrects the
// page's URL if a missing trailing slash was the cause. The build inlines this script in
// `index.html`, because a separate file would fail to load in the same way.

const OUR_SCRIPTS = "script[src*='assets/'], link[rel=modulepreload]";

/**
 * Replaces the `<fair-tally>` element with a message. If the element stayed, its static HTML would
 * look usable but do nothing.
 */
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

const fail = (cause: string): void => showAlert(`Fair Tally can't start. ${cause}`);

/**
 * Fetches `url` again to find out what is wrong with it, because a script's error event gives no
 * reason.
 */
async function diagnose(url: string): Promise<string | undefined> {
  const response = await fetch(url).catch(() => {});
  if (!response) return `The file ${url} didn't load. Check the connection, and reload the page.`;
  if (!response.ok) return `The server answered with status ${response.status} for ${url}.`;
  const type = response.headers.get("content-type");
  if (type?.includes("script")) return undefined;
  return `The server sent ${url} as ${type ?? "an unknown type"}, but it must be sent as JavaScript.`;
}

/**
 * Adds a missing trailing slash to the page's URL, and returns whether it did. Some web servers
 * serve `/folder/index.html` at `/folder`, where our relative URLs resolve outside the folder.
 */
async function addSlash(script: HTMLScriptElement): Promise<boolean> {
  const { origin, pathname, search, hash } = location;
  if (/(\/|\.html)$/.test(pathname)) return false;
  const address = `${origin}${pathname}/${search}${hash}`;
  const response = await fetch(address, { redirect: "manual" }).catch(() => {});
  if (response?.ok) {
    location.replace(address);
    return true;
  }
  if (response?.type === "opaqueredirect") {
    // This server would redirect `/folder/` back to `/folder`. So change the URL without
    // navigating, and load the script again relative to the new URL.
    history.replaceState(null, "", address);
    const attributes = { type: "module", src: script.getAttribute("src") };
    script.replaceWith(Object.assign(document.createElement("script"), attributes));
    return true;
  }
  return false;
}

async function explain({ target, filename, message }: ErrorEvent): Promise<void> {
  if (customElements.get("fair-tally")) return;
  if (filename?.includes("/assets/")) {
    fail(`The file ${filename} is damaged, or this browser is too old to run it. (${message})`);
  } else if (target instanceof HTMLScriptElement && target.matches(OUR_SCRIPTS)) {
    if (await addSlash(target)) return;
    const files = [...document.querySelectorAll<HTMLScriptElement & HTMLLinkElement>(OUR_SCRIPTS)];
    const faults = await Promise.all(files.map((file) => diagnose(file.src || file.href)));
    fail(
      faults.find(Boolean) ??
        "Its script was blocked, or the download was interrupted. Reload the page to try again.",
    );
  }
}

if (location.protocol === "file:") {
  const link = { href: `fair-tally.html${location.hash}`, textContent: "fair-tally.html" };
  const anchor = Object.assign(document.createElement("a"), link);
  showAlert(
    "This page works only on a web server. To use Fair Tally without one, open ",
    anchor,
    ", which is in the same folder.",
  );
} else {
  // The error event of a file that fails to load doesn't bubble, so it has to be captured.
  addEventListener("error", explain, { capture: true });
}

export {};
