// Replaces `console` for the learner's JavaScript. Values are formatted as a browser formats them.

import inspect from "object-inspect";

export function show(value: unknown): string {
  if (value instanceof Promise) return "a Promise";
  try {
    return inspect(value, { quoteStyle: "double", maxStringLength: 1000 });
  } catch {
    return "an object that can't be shown";
  }
}

const words = (value: unknown): string => (typeof value === "string" ? value : show(value));

/** Formats the arguments of `console.log`, filling in specifiers such as `%s` and `%d`. */
function format([first, ...rest]: unknown[]): string {
  const fill = (specifier: string): string => {
    if (rest.length === 0) return specifier;
    if (specifier === "%%") return "%";
    const value = rest.shift();
    if (specifier === "%c") return "";
    if (specifier === "%f") return String(Number.parseFloat(words(value)));
    return /[di]/.test(specifier) ? String(Number.parseInt(words(value), 10)) : words(value);
  };
  const head = typeof first === "string" ? first.replace(/%[sdifoOc%]/g, fill) : show(first);
  return [head, ...rest.map(words)].join(" ");
}

/**
 * Sends console output to `print`, which returns false once the output limit is reached. After
 * that, values aren't even formatted, so that printing can't make correct code too slow.
 */
export function redirectConsole(print: (text: string) => boolean): void {
  for (const name of ["log", "info", "warn", "error", "debug", "table", "dir"] as const) {
    console[name] = (...values: unknown[]): void => {
      if (print("")) print(values.length > 0 ? `${format(values)}\n` : "\n");
    };
  }
  console.assert = (holds, ...values): void => {
    if (!holds) console.log("Assertion failed:", ...values);
  };
}
