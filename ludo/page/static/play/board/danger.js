// Which tokens are in danger, as the standing order `escape` counts it.

import { cornerOf } from "../core/reference.js";
import { isSafe, stepsBetween } from "./geometry.js";

const DIE = 6;

/** Whether the colour has a lone token there, not safe, with an opponent up to six steps behind. */
export function isInDanger({ tokens, captured }, rules, color, place) {
  if (tokens[color].filter((each) => each === place).length !== 1) return false;
  const reaches = (other, from) => {
    const steps = stepsBetween(from, place);
    const turnsOff = !rules.capture_required || captured.includes(other);
    const passesGate = steps > stepsBetween(from, cornerOf(other).gate);
    return steps > 0 && steps <= DIE && !(turnsOff && passesGate);
  };
  const isOpponent = (other) =>
    other !== color && !(rules.teams && cornerOf(color).partner === other);
  return (
    !isSafe(place, rules) &&
    Object.keys(tokens).some(
      (other) => isOpponent(other) && tokens[other].some((from) => reaches(other, from)),
    )
  );
}
