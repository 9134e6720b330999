// `www/scripts/test-tools.js` lists the tools that it couldn't install in an environment variable.

const missing = process.env.FAIR_TALLY_MISSING?.split(",") ?? [];

/** Returns the reason to skip a test that needs `tool`, or false if the tool is there. */
export const skipWithout = (tool) => missing.includes(tool) && `needs ${tool}`;
