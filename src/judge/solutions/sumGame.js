/**
 * @param {string} num
 * @returns {boolean}
 */
export function sumGame(num) {
  // A mark counts as 4.5. Every value is doubled, to avoid fractions.
  let left = 0;
  let right = 0;
  for (let index = 0; index < num.length; index++) {
    const value = num[index] === "?" ? 9 : 2 * Number(num[index]);
    if (index < num.length / 2) left += value;
    else right += value;
  }
  return left !== right;
}
