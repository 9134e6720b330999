// Builds the JSON that the page keeps in `localStorage` as the learner's progress, for use by the
// browser tests and the benchmark. A test in `tests/browser/progress.spec.js` fails if the page's
// format changes and this file isn't updated.

export const STORAGE_KEY = "fair-tally:progress";
export const DAY_MS = 86_400_000;
/** Timestamps in the saved progress are measured in ticks. This many ticks make a millisecond. */
export const TICKS_PER_MS = 256;

/**
 * The saved progress of a new learner. Each pair such as `[0, false]` is a last-writer-wins
 * register: a timestamp and a value. A timestamp of 0 means that the value has never been set.
 */
const EMPTY = {
  format: "fair-tally-progress",
  version: 5,
  resets: 0,
  log: { packed: {}, others: [] },
  rests: {},
  settings: [
    [0, false],
    [0, false],
    [0, null],
  ],
  recent: {},
  games: {},
  sets: {},
  drill: [0, [0, null, false, 0]],
  missed: {},
  what_if: [0, null],
  work: {},
  drafts: {},
};

/**
 * Returns the JSON of saved progress that has these top-level fields, and is otherwise empty.
 * @param {object} fields See docs/progress.md.
 */
export function savedRecord(fields) {
  return JSON.stringify({ ...EMPTY, ...fields });
}
