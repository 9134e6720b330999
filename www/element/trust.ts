// Lets the element run in pages that enforce Trusted Types. In such a page, the browser refuses a
// plain string as HTML or as a script's URL.

const NAME = "fair-tally";

/**
 * The rules of our Trusted Types policy. They sanitise nothing, because all our markup is constant
 * or comes from Rust's `maud` templates, which escape text.
 */
const UNCHANGED = {
  createHTML: (html: string): string => html,
  createScriptURL: (url: string): string => url,
};

/**
 * A policy from `trustedTypes.createPolicy` returns `TrustedHTML` and `TrustedScriptURL` objects.
 * We type them as strings, because TypeScript's DOM types accept only strings for `innerHTML` and
 * URLs.
 */
type Policy = typeof UNCHANGED;

const { trustedTypes } = globalThis as {
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy; defaultPolicy: unknown };
};

let policy: Policy | undefined;

/**
 * Returns our Trusted Types policy, or a pass-through substitute if the page needs none. Throws a
 * readable error if the page enforces Trusted Types but doesn't allow our policy's name.
 */
export function trust(): Policy {
  try {
    policy ??= trustedTypes?.createPolicy(NAME, UNCHANGED);
  } catch {
    if (refusesPlainText()) {
      throw new Error(`This site's Content-Security-Policy must list ${NAME} in trusted-types.`);
    }
  }
  policy ??= UNCHANGED;
  return policy;
}

/**
 * Whether an iframe that we create will enforce Trusted Types. It will if this page does, because
 * it inherits the page's Content-Security-Policy. `refusesPlainText` can't detect enforcement in a
 * page whose `defaultPolicy` accepts plain strings, and the iframe doesn't inherit that policy. So
 * we assume enforcement whenever there is a `defaultPolicy`.
 */
export function framesNeedTrust(): boolean {
  return !!trustedTypes?.defaultPolicy || refusesPlainText();
}

/**
 * Whether Trusted Types stop this page from assigning a plain string to `innerHTML`. A script can't
 * read its page's Content-Security-Policy, so the only way to know is to try.
 */
function refusesPlainText(): boolean {
  try {
    document.createElement("div").innerHTML = "";
    return false;
  } catch {
    return true;
  }
}
