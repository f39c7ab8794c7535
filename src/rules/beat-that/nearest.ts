// The order of some dice that comes nearest to a number, found without trying every order.

/** How many dice show each digit, from 0 to 9. */
type Counts = readonly number[];

/** The number that starts with one die showing `first`, and has the other dice in falling or rising order. */
function startingWith(counts: Counts, first: number, order: "falling" | "rising"): number {
  let number = first;
  for (let step = 0; step <= 9; step++) {
    const face = order === "rising" ? step : 9 - step;
    for (let left = (counts[face] ?? 0) - (face === first ? 1 : 0); left > 0; left--) number = number * 10 + face;
  }
  return number;
}

/**
 * `unit` is what the first place is worth, such as 100 for three dice. Of two equally near numbers, it gives the lower.
 * Only three first digits can be best: the target's own, and the nearest face on each side of it.
 */
export function nearestNumber(counts: Counts, unit: number, target: number): number {
  if (unit < 1) return 0;
  const digit = Math.min(10, Math.floor(target / unit));
  let lower = digit - 1;
  while (lower >= 0 && counts[lower] === 0) lower--;
  let higher = digit + 1;
  while (higher <= 9 && counts[higher] === 0) higher++;

  let best = lower >= 0 ? startingWith(counts, lower, "falling") : Infinity;
  const matching = digit <= 9 ? (counts[digit] ?? 0) : 0;
  if (matching > 0) {
    const rest = nearestNumber(counts.with(digit, matching - 1), unit / 10, target - digit * unit);
    best = nearer(best, digit * unit + rest, target);
  }
  return higher <= 9 ? nearer(best, startingWith(counts, higher, "rising"), target) : best;
}

function nearer(first: number, second: number, target: number): number {
  return Math.abs(second - target) < Math.abs(first - target) ? second : first;
}
