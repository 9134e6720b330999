/**
 * Prints a ratio beside its goal.
 * @param {string} what
 * @param {number} ratio
 * @param {"at least" | "at most"} bound
 * @param {number} goal
 */
export function report(what, ratio, bound, goal) {
  const met = bound === "at least" ? ratio >= goal : ratio <= goal;
  const figure = `${ratio.toFixed(2)}×`.padStart(8);
  console.log(`  ${what.padEnd(52)}${figure}  (${bound} ${goal}×: ${met ? "met" : "MISSED"})`);
}

/**
 * @param {number[]} values
 * @returns {number}
 */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
