/**
 * @param {string} num
 * @returns {boolean}
 */
export function sumGame(num) {
  // Doubled, so that a mark's 4.5 is a whole number.
  let lean = 0;
  for (let index = 0; index < num.length; index++) {
    const worth = num[index] === "?" ? 9 : 2 * Number(num[index]);
    lean += index < num.length / 2 ? worth : -worth;
  }
  return lean !== 0;
}
