// What fair dice give.

const TAIL = 0.005; // At each end, so that 99 players in 100 are within the normal range.
// Pearson's chi-squared for six faces, which fair dice exceed for one player in so many.
const RARITIES = [
  [35.89, 1_000_000],
  [25.74, 10_000],
  [20.52, 1000],
  [15.09, 100],
];
/** With fewer dice than five a face, that test does not hold. */
export const ENOUGH_DICE = 30;

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The least and the most times that one face normally comes up, by the binomial distribution. */
export function normalRange(dice) {
  // In logarithms, since the chance of no six in thousands of dice is too small for a number.
  let [logChance, atMost, least] = [dice * Math.log(5 / 6), 0, 0];
  for (let count = 0; ; count++) {
    atMost += Math.exp(logChance);
    if (atMost <= TAIL) least = count + 1;
    if (atMost >= 1 - TAIL) return [least, count];
    logChance += Math.log((dice - count) / (5 * (count + 1)));
  }
}

/** Fair dice are this uneven for fewer than one player in so many. It is null for ordinary ones. */
export function rarity(faces) {
  const fair = sum(faces) / 6;
  const chiSquared = sum(faces.map((count) => (count - fair) ** 2 / fair));
  return RARITIES.find(([least]) => chiSquared > least)?.[1] ?? null;
}
