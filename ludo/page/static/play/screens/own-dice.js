// A player's dice over all their games, beside what fair dice give.

import { h, s } from "../core/dom.js";
import { ENOUGH_DICE, normalRange, rarity, sum } from "../core/odds.js";
import { card, hint } from "../core/widgets.js";
import { numeral } from "../core/words.js";

const BEYOND_CHANCE = 1_000_000;
const [COLUMN, BAR, HEIGHT] = [50, 26, 110];
const PROOF = "To check a game’s rolls, open it when it is over and choose “Dice”.";

function verdict(faces) {
  if (sum(faces) < ENOUGH_DICE)
    return ["It is too early to tell.", "So few dice often look uneven, even fair ones."];
  const oneIn = rarity(faces);
  if (!oneIn)
    return ["Your dice look fair.", "The six numbers differ no more than is usual by chance."];
  const how = `Fair dice are this uneven for fewer than 1 player in ${numeral(oneIn)}.`;
  return oneIn < BEYOND_CHANCE
    ? ["Your dice are unusually uneven.", `${how} That is rare, but it does happen by chance.`]
    : ["Chance hardly explains your dice.", `${how} Please tell whoever runs this service.`];
}

function onSixes(sixes, dice, [least, most]) {
  const rolled = `You rolled ${numeral(sixes)} ${sixes === 1 ? "six" : "sixes"} with ${numeral(dice)} ${dice === 1 ? "die" : "dice"}`;
  const fair = `Fair dice give 1 six in 6, and 99 players in 100 would have ${numeral(least)} to ${numeral(most)}.`;
  if (sixes < least) return `${rolled}, which is unusually few. ${fair}`;
  return `${rolled}, which is ${sixes > most ? "unusually many" : "normal"}. ${fair}`;
}

function chart(faces, [least, most]) {
  const [width, fair] = [6 * COLUMN, sum(faces) / 6];
  const y = (count) => HEIGHT * (1 - count / Math.max(...faces, most));
  const column = (count, n) => {
    const x = COLUMN * (n + 0.5);
    return [
      s("rect.rolled", { x: x - BAR / 2, y: y(count), width: BAR, height: HEIGHT - y(count) }),
      s("text.face", { x, y: HEIGHT + 18 }, n + 1),
      s("text", { x, y: HEIGHT + 33 }, `${numeral(count)}×`),
    ];
  };
  const label = faces.map((count, n) => `${n + 1}: ${numeral(count)} times`).join(", ");
  const key = (kind, text) => h("li", h(`span.key.${kind}`), text);
  return h(
    "figure.own-dice.stack",
    s(
      "svg",
      { viewBox: `0 0 ${width} ${HEIGHT + 37}`, role: "img", "aria-label": label },
      s("rect.normal", { y: y(most), width, height: y(least) - y(most) }),
      faces.map(column),
      ["halo", "fair"].map((kind) => s(`path.${kind}`, { d: `M0 ${y(fair)}h${width}` })),
    ),
    h(
      "ul.legend",
      key("rolled", "Your dice"),
      key("fair", `Fair average: ${numeral(fair, fair < 10 ? 1 : 0)}`),
      key("normal", "Normal range"),
    ),
  );
}

export function ownDiceCard(faces) {
  const dice = sum(faces);
  if (!dice) return card("Your dice", hint("They will be here once you have finished a game."));
  const [range, [headline, reason]] = [normalRange(dice), verdict(faces)];
  return card(
    "Your dice",
    h("p", h("b", headline), " ", reason),
    chart(faces, range),
    h("p", onSixes(faces[5], dice, range)),
    hint("Only you see this. ", PROOF),
  );
}
