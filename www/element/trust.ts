// Trusted Types: a host may refuse plain text as markup, or as a script's address.

const NAME = "fair-tally";

/** Nothing needs cleaning: all our markup is constant or drawn by `maud`, which escapes text. */
const UNCHANGED = {
  createHTML: (html: string): string => html,
  createScriptURL: (url: string): string => url,
};

/** What a real policy returns isn't a string, but the DOM's types ask for one. */
type Policy = typeof UNCHANGED;

const { trustedTypes } = globalThis as {
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy; defaultPolicy: unknown };
};

let policy: Policy | undefined;

/** Our policy. Throws a message for people if the host needs one and doesn't allow it. */
export function trust(): Policy {
  try {
    policy ??= trustedTypes?.createPolicy(NAME, UNCHANGED);
  } catch {
    if (refusesPlainText()) {
      throw new Error(`this site's Content-Security-Policy needs ${NAME} in trusted-types.`);
    }
  }
  policy ??= UNCHANGED;
  return policy;
}

/** A default policy lets plain text through in the host's own page, but not in a frame of ours. */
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
