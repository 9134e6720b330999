// Minimax and a plain loop, written independently of the Rust. Tests compare the shipped wasm with them.

const known = new Map();

export function firstWins(left, right, balance, firstToMove) {
  if (left + right === 0) return balance !== 0;
  const key = `${left} ${right} ${balance} ${firstToMove}`;
  if (!known.has(key)) {
    const canWin = winningMoves(left, right, balance, firstToMove).length > 0;
    known.set(key, canWin === firstToMove);
  }
  return known.get(key);
}

export function winningMoves(left, right, balance, firstToMove) {
  const moves = [];
  for (const [half, marks] of Object.entries({ left, right })) {
    for (let digit = 0; digit <= 9 && marks > 0; digit++) {
      const next =
        half === "left" ? [left - 1, right, balance + digit] : [left, right - 1, balance - digit];
      if (firstWins(...next, !firstToMove) === firstToMove) moves.push({ half, digit });
    }
  }
  return moves;
}

export function count(text) {
  const digits = [...text].filter((character) => character !== "?");
  return { marks: text.length - digits.length, sum: digits.reduce((sum, d) => sum + Number(d), 0) };
}

export function positionOf(tally) {
  const [left, right] = [tally.slice(0, tally.length / 2), tally.slice(tally.length / 2)].map(
    count,
  );
  return [left.marks, right.marks, left.sum - right.sum];
}

/** Yields one tally for every position that a tally of this length can have. */
export function* talliesOf(length) {
  const size = length / 2;
  const half = (marks, sum) =>
    ("?".repeat(marks) + "9".repeat(Math.floor(sum / 9)) + (sum % 9 || "")).padEnd(size, "0");
  for (let left = 0; left <= size; left++) {
    for (let right = 0; right <= size; right++) {
      for (let balance = -9 * (size - right); balance <= 9 * (size - left); balance++) {
        yield half(left, Math.max(balance, 0)) + half(right, Math.max(-balance, 0));
      }
    }
  }
}

/** Returns a seeded RNG: a function that gives a whole number below its argument. */
export function dice(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

export function randomText(length, roll) {
  return Array.from({ length }, () => "0123456789?"[roll(11)]).join("");
}
