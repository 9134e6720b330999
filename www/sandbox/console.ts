// A console for the learner's JavaScript, which prints as a browser's does.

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

/** A first string's `%s`, `%d` and the like take the values after it. */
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

/** `print` returns whether there is room for more. Once there isn't, printing costs nothing. */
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
