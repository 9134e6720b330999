// Drives WebKitGTK over plain WebDriver, because Playwright can't drive the system's WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { serve } from "../../www/scripts/serve.js";

/** This is long enough for Python to start on a slow, busy machine. */
const PATIENCE_MS = 150_000;
const CONTROL = "\uE009";

/** Calls `check` until it returns something truthy. On a timeout, reports the last error from it. */
export async function until(what, check) {
  let last = "";
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await pause(50)) {
    try {
      const found = await check();
      if (found) return found;
    } catch (error) {
      last = error.message;
    }
  }
  throw new Error(`Gave up waiting for ${what}. ${last}`);
}

/** Runs in the page. Scrolls to the control whose accessible name matches, and returns its centre. */
function locate(selector, pattern) {
  const root = document.querySelector("fair-tally").shadowRoot;
  const nameOf = (node) => node.ariaLabel ?? (node.labels?.[0] ?? node).textContent;
  const node = [...root.querySelectorAll(selector)].find(
    (node) =>
      node.getClientRects().length > 0 &&
      !node.matches(":disabled, [aria-disabled=true]") &&
      new RegExp(pattern).test(nameOf(node).trim()),
  );
  if (!node) throw new Error(`The page says: ${root.textContent.slice(0, 2000)}`);
  node.scrollIntoView({ block: "center", behavior: "instant" });
  const { left, top, width, height } = node.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return node.contains(root.elementFromPoint(x, y)) && { x, y };
}

/** Reads Linux's `stat` file for a process or thread. Returns undefined if that has ended. */
function stat(folder) {
  try {
    const [, name, rest] = /\((.*)\) (.*)/s.exec(readFileSync(`${folder}/stat`, "utf8"));
    const fields = rest.split(" ");
    return { folder, name, group: Number(fields[2]), ticks: Number(fields[11]) };
  } catch {
    return undefined;
  }
}

export async function startWebKit() {
  const home = mkdtempSync(join(tmpdir(), "fair-tally-webkit-"));
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const free = await serve(() => {});
  free.close();
  // The driver gets its own process group, so that `close` can end the browser's processes with it.
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(free.url).port}`], {
    detached: true,
    stdio: "ignore",
    env: {
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: "x11",
      // With no graphics card, compositing takes most of the processor.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      XDG_CACHE_HOME: home,
      XDG_DATA_HOME: home,
    },
  });
  const close = () => {
    process.off("exit", close);
    if (driver.exitCode === null) process.kill(-driver.pid, "SIGKILL");
    screen.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once("exit", close).once("SIGINT", () => process.exit(1));

  let session = "session";
  async function send(command, body) {
    const options = { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(free.url + session + command, options)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await until("the driver", async () => (await fetch(`${free.url}status`)).ok);
    // No capabilities are needed, because the driver finds its own MiniBrowser.
    session += `/${(await send("", { capabilities: {} })).sessionId}`;
  } catch (error) {
    close();
    throw error;
  }

  const evaluate = (code, ...args) =>
    send("/execute/sync", { script: `return (${code})(...arguments)`, args });
  const act = (source) => send("/actions", { actions: [{ id: source.type, ...source }] });
  const down = (value) => ({ type: "keyDown", value });
  const up = (value) => ({ type: "keyUp", value });

  /** Clicks by moving the pointer, because WebDriver's own click fails inside a shadow root. */
  async function click(selector, name) {
    const point = await until(`${selector} ${name}`, () => evaluate(locate, selector, name.source));
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await act({ type: "pointer", actions: [{ type: "pointerMove", ...point }, ...press] });
  }

  return {
    close,
    evaluate,
    /** Loads the page again from the start, even if only the hash of `url` is new. */
    async open(url) {
      await send("/url", { url: "about:blank" });
      await send("/url", { url });
    },
    reload: () => send("/refresh", {}),
    press: (name) => click("button, a", name),
    async type(name, text) {
      await click("textarea, input", name);
      await act({ type: "key", actions: [...text].flatMap((key) => [down(key), up(key)]) });
    },
    /** Replaces the code, as a paste would. */
    async writeCode(code) {
      await click("[contenteditable=true]", /./);
      await act({ type: "key", actions: [down(CONTROL), down("a"), up("a"), up(CONTROL)] });
      await evaluate((code) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", code);
        const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
        document.querySelector("fair-tally").shadowRoot.activeElement.dispatchEvent(paste);
      }, code);
    },
    /** Waits until the text of the elements that match `selector` matches `pattern`. */
    sees: (pattern, selector = "[role=status]") =>
      until(pattern, async () => {
        const text = await evaluate((selector) => {
          const found = document.querySelector("fair-tally").shadowRoot.querySelectorAll(selector);
          return [...found].map((node) => node.textContent).join(" ");
        }, selector);
        if (!pattern.test(text)) throw new Error(`It says: ${text.slice(0, 2000)}`);
        return true;
      }),
    /** Lists the threads that run the browser's workers. `ticks` is the CPU time that each has used. */
    workers: () =>
      readdirSync("/proc")
        .map((id) => `/proc/${id}`)
        .filter((folder) => stat(folder)?.group === driver.pid && existsSync(`${folder}/task`))
        .flatMap((folder) =>
          readdirSync(`${folder}/task`).map((id) => stat(`${folder}/task/${id}`)),
        )
        .filter((thread) => thread?.name === "WebCore: Worker"),
  };
}
