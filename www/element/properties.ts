// Gives the element a JavaScript property that reflects each of its attributes.

/**
 * Together, `TEXT_ATTRIBUTES` and `BOOLEAN_ATTRIBUTES` must match the variants of `Key` in
 * `src/reading/link.rs`.
 */
const TEXT_ATTRIBUTES = [
  "view",
  "tally",
  "as",
  "rule",
  "seed",
  "tallies",
  "views",
  "theme",
  "storage-key",
];
const BOOLEAN_ATTRIBUTES = ["path", "proof", "compact", "hide-solutions"];
export const ATTRIBUTES = [...TEXT_ATTRIBUTES, ...BOOLEAN_ATTRIBUTES];

const propertyOf = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

export function defineProperties(prototype: HTMLElement): void {
  for (const name of ATTRIBUTES) {
    const isBoolean = BOOLEAN_ATTRIBUTES.includes(name);
    Object.defineProperty(prototype, propertyOf(name), {
      configurable: true,
      enumerable: true,
      get(this: HTMLElement): string | boolean {
        const value = this.getAttribute(name);
        return isBoolean ? ![null, "false", "0"].includes(value) : (value ?? "");
      },
      set(this: HTMLElement, value: unknown): void {
        if (isBoolean ? !value : value == null) this.removeAttribute(name);
        else this.setAttribute(name, isBoolean ? "" : String(value));
      },
    });
  }
}

/**
 * Passes properties that were set too early through our setters. If a script sets `element.tally`
 * before the custom element is defined, it creates an own property that shadows our setter on the
 * prototype. So this deletes each such property and assigns its value again.
 */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const name of ATTRIBUTES.map(propertyOf).filter((name) => Object.hasOwn(element, name))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
