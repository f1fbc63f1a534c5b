// A move in a few words, which tell it from the others on offer.

import { isInDanger } from "../board/danger.js";
import { isSafe, placeName, stepsBetween } from "../board/geometry.js";
import { after } from "../board/scene.js";
import { cornerOf } from "../core/reference.js";
import { capital, listed } from "../core/words.js";

// By how many squares the colour has tokens on, from the one that is furthest on.
const TOKENS = {
  2: ["front", "back"],
  3: ["front", "middle", "back"],
  4: ["front", "second", "third", "back"],
};

const BRIEFLY = {
  "Go home": "Home",
  "Come out": "Out",
  "Into the column": "Column",
  "Reach safety": "Safety",
};

const inColumn = (place) => place.startsWith("C");

export const endsInDanger = ({ rules }, scene, move) =>
  isInDanger(after(scene, { ...move, type: "moved" }), rules, move.color, move.to);

/** What the move does beyond stepping on, if anything. `scene` is the board before it. */
function deedOf(game, scene, move) {
  const { color, from, to, captures } = move;
  const prey = new Set(captures.map((victim) => capital(victim.color)));
  if (prey.size) return `Capture ${listed([...prey])}`;
  if (to === "home") return "Go home";
  if (from === "yard") return "Come out";
  if (inColumn(to)) return inColumn(from) ? null : "Into the column";
  if (isSafe(to, game.rules)) return "Reach safety";
  if (scene.tokens[color].includes(to)) return "Join up";
  const escapes = isInDanger(scene, game.rules, color, from) && !endsInDanger(game, scene, move);
  return escapes ? "Escape" : null;
}

function tokenOf(scene, { color, from }) {
  const progress = (place) =>
    inColumn(place) ? 100 + Number(place[1]) : stepsBetween(cornerOf(color).start, place);
  const out = [...new Set(scene.tokens[color])].filter((each) => !["yard", "home"].includes(each));
  out.sort((a, b) => progress(b) - progress(a));
  return TOKENS[out.length]?.[out.indexOf(from)];
}

/** `moves` are all that are on offer. A `brief` headline fits a quarter of a phone's width. */
export function headline(game, scene, move, moves = [], brief = false) {
  const [deed, token] = [deedOf(game, scene, move), tokenOf(scene, move)];
  const isPair = move.tokens.length > 1;
  if (!deed && !token) return `Move ${isPair ? "pair " : ""}${move.path.length}`;
  const alike = moves.filter((each) => each !== move && deedOf(game, scene, each) === deed);
  const sameToken = alike.some(({ from }) => from === move.from);
  const otherToken = alike.some(({ from }) => from !== move.from);
  if (brief)
    return deed && !otherToken ? (BRIEFLY[deed] ?? deed.split(" ")[0]) : capital(token ?? "out");
  const words = deed
    ? [deed, otherToken && token && `(${token})`]
    : [capital(token), isPair ? "pair" : !sameToken && "token"];
  return [...words, sameToken && `+${move.path.length}`].filter(Boolean).join(" ");
}

export function itinerary(game, { from, to, path }) {
  const [start, end] = [from, path.at(-1)].map((place) => placeName(place, game.you));
  const note = to !== path.at(-1) ? `, then ${to}` : isSafe(to, game.rules) ? ", safe" : "";
  return `${start} to ${start.startsWith("square") ? end.replace("square ", "") : end}${note}`;
}
