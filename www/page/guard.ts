// Explains why the page's first script didn't run, or mends the address that kept it from loading.
// It is written into index.html, as any file of its own would fail in the same way.

const FILES = "script[src*='assets/'], link[rel=modulepreload]";

/** Takes the place of the element, whose content and shadow root would only be a dead picture. */
function show(...message: (string | Node)[]): void {
  const alert = document.createElement("p");
  alert.setAttribute("role", "alert");
  alert.append(...message);
  const put = (): void => {
    document.querySelector("fair-tally")?.replaceWith(alert);
    document.getElementById("late")?.remove();
  };
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", put);
  else put();
}

const fail = (cause: string): void => show(`Fair Tally can't start: ${cause}`);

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
 * Some hosts show a folder's page at its name with no slash, where no relative address holds.
 * Says whether that was the trouble.
 */
async function addSlash(script: HTMLScriptElement): Promise<boolean> {
  const { origin, pathname, search, hash } = location;
  if (/(\/|\.html)$/.test(pathname)) return false;
  const address = `${origin}${pathname}/${search}${hash}`;
  const response = await fetch(address, { redirect: "manual" }).catch(() => {});
  if (response?.ok) location.replace(address);
  else if (response?.type === "opaqueredirect") {
    // This host would only take the slash off again.
    history.replaceState(null, "", address);
    const again = { type: "module", src: script.getAttribute("src") };
    script.replaceWith(Object.assign(document.createElement("script"), again));
  } else return false;
  return true;
}

async function explain({ target, filename, message }: ErrorEvent): Promise<void> {
  if (customElements.get("fair-tally")) return;
  if (filename?.includes("/assets/")) {
    fail(`${filename} is damaged, or this browser is too old for it. (${message})`);
  } else if (target instanceof HTMLScriptElement && target.matches(FILES)) {
    if (await addSlash(target)) return;
    const files = [...document.querySelectorAll<HTMLScriptElement & HTMLLinkElement>(FILES)];
    const faults = await Promise.all(files.map((file) => faultOf(file.src || file.href)));
    fail(faults.find(Boolean) ?? "its script was blocked or cut off. Reload to try again.");
  }
}

if (location.protocol === "file:") {
  const link = { href: `fair-tally.html${location.hash}`, textContent: "fair-tally.html" };
  const anchor = Object.assign(document.createElement("a"), link);
  show("This page needs a web server. From disk, open ", anchor, ", which is beside it.");
} else {
  // A file's failure to load doesn't bubble.
  addEventListener("error", explain, { capture: true });
}

export {};
