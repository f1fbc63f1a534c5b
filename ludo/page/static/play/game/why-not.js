// Why a token cannot move. The service's engine is asked, so that the page need not know the rules.

import { post } from "../core/api.js";
import { capital } from "../core/words.js";

const blockade = ({ color }) => `${capital(color)}’s blockade is in this token’s way.`;
const REASONS = {
  token_home: () => "This token is home.",
  needs_six: () => "It takes a 6 to bring a token out.",
  needs_one_or_six: () => "It takes a 1 or a 6 to bring a token out.",
  passes_home: ({ steps }) => `This token needs exactly ${steps} to get home.`,
  paired_odd_die: () => "These tokens move as a pair, and only on an even number.",
  lands_on_blockade: blockade,
  crosses_blockade: blockade,
  must_enter: ({ die }) => `A ${die} has to bring a token out.`,
  must_capture: () => "By these rules you have to capture.",
};

async function refusalOf(game, move) {
  const { rules, position } = game;
  try {
    await post("/engine/step", { rules, position, actions: [{ move }] }, { safe: true });
    return "";
  } catch (error) {
    if (!error.reason) throw error;
    const { code, params } = error.reason;
    if (code === "paired") return refusalOf(game, params.move);
    return REASONS[code]?.(params) ?? error.message;
  }
}

export async function whyNot(game, place) {
  const dice = [...new Set(game.position.dice)];
  const reasons = await Promise.all(dice.map((face) => refusalOf(game, `${place}:${face}`)));
  return [...new Set(reasons)].join(" ");
}
