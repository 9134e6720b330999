// Supports hosts that enforce Trusted Types. Such a host refuses a plain string as HTML or as a script's URL.

const NAME = "fair-tally";

/** The policy sanitises nothing, because all our markup is constant or comes from `maud`, which escapes text. */
const UNCHANGED = {
  createHTML: (html: string): string => html,
  createScriptURL: (url: string): string => url,
};

/** A real policy returns trusted objects. We type them as strings, which TypeScript's DOM types require. */
type Policy = typeof UNCHANGED;

const { trustedTypes } = globalThis as {
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy; defaultPolicy: unknown };
};

let policy: Policy | undefined;

/** Returns our policy. Throws a readable error if the host enforces Trusted Types but forbids our policy. */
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

/** Whether a frame that we create will enforce Trusted Types. The frame inherits the host's rule, but
 * not the default policy that may let plain strings through in the host's own page. */
export function framesNeedTrust(): boolean {
  return !!trustedTypes?.defaultPolicy || refusesPlainText();
}

/** A page can't read its own Content-Security-Policy, so the only way to know is to try. */
function refusesPlainText(): boolean {
  try {
    document.createElement("div").innerHTML = "";
    return false;
  } catch {
    return true;
  }
}
