// Saved progress for a test to start from.

import { DAY_MS, STORAGE_KEY, savedRecord, TICKS_PER_MS } from "../saved-record.js";

const SKILLS = ["no-marks", "odd-marks", "cancel", "nines", "direction", "replies"];

/** Returns the number of the local day that contains the time `ms`, counted from 1970. */
const dayOf = (ms) => Math.floor((ms - new Date(ms).getTimezoneOffset() * 60_000) / DAY_MS);

// Each of these is an event of the log, or a list of them. See `Event` in `src/progress/fact.rs`.
export const KNOWS_RULE = { flag: "knows-rule" };
export const skillAt = (skill, level) => ({ start: { level: [skill, level] } });
export const skillsAt = (level) => SKILLS.map((skill) => skillAt(skill, level));
export const stepDone = (step) => ({ step: [step, "done"] });
export const daysInARow = (days) => ({ start: { "days-in-a-row": days } });
export const drillResult = (tried, correct, raisedSkills) => ({
  start: { "days-drill": [[tried, correct], raisedSkills] },
});

/**
 * Returns a record in which `events` happened in order at the time `at`. By default that is long
 * ago, so every skill is due. `drillSeed` chooses today's next question in Drill, and `worth` is the
 * text that the learner has tried as a mark's worth.
 */
export function record(events = [], { at = 1, drillSeed, worth } = {}) {
  const logicalTime = at * TICKS_PER_MS;
  const facts = events.flat().map((event, n) => [logicalTime + n, dayOf(at), event]);
  const fields = { log: { packed: {}, others: facts } };
  if (drillSeed !== undefined) {
    fields.drill = [logicalTime, [dayOf(Date.now()), null, false, drillSeed]];
  }
  if (worth !== undefined) {
    fields.work = { worth: [logicalTime, [[null, null, null], worth, false]] };
  }
  return savedRecord(fields);
}

/** Gives the page `text` as its saved progress, unless the page has already saved some. */
export const startWith = (page, text) =>
  page.addInitScript(
    ([key, text]) => {
      if (top === self && location.host) localStorage[key] ??= text;
    },
    [STORAGE_KEY, text],
  );
