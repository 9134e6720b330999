// `npm test` names the tools that it couldn't get. See `www/scripts/test-tools.js`.

const missing = process.env.FAIR_TALLY_MISSING?.split(",") ?? [];

/** Why to skip a test that needs `tool`, or false. */
export const skipWithout = (tool) => missing.includes(tool) && `needs ${tool}`;
