// Finding other players: by the start of a name, or among recent opponents.

import { get, Problem } from "./api.js";
import { fill, h } from "./dom.js";
import { session } from "./session.js";
import { button, hint } from "./widgets.js";
import { playerName } from "./words.js";

const TYPING_PAUSE = 250;
const SUGGESTIONS = 6;

export const playerLink = (player) =>
  h("a", { href: `/p/${player.username}` }, h("bdi", playerName(player)));

/** What tells a player from another of the same name. */
export const handle = (player) =>
  [player.kind !== "guest" && `@${player.username}`, player.kind === "bot" && "bot"]
    .filter(Boolean)
    .join(" · ");

export async function recentOpponents(limit, signal) {
  return session.me ? (await get("/me/opponents", { limit }, signal)).results : [];
}

export async function findPlayers(q, limit) {
  const { results } = await get("/players", { q, limit: limit + 1 });
  return results.filter(({ id }) => id !== session.me?.id).slice(0, limit);
}

/**
 * Keeps `node` filled with what `look` makes of the text in `box`. Returns a function that looks
 * at once. An answer to an earlier text is dropped.
 */
export function asTyped(box, node, look) {
  let timer;
  const text = () => box.value.trim().replace(/^@/, "");
  async function refresh() {
    const asked = text();
    const content = await look(asked).catch((error) => {
      if (error instanceof Problem) return hint(error.message);
      throw error;
    });
    if (asked === text()) fill(node, content);
  }
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, TYPING_PAUSE);
  });
  return refresh;
}

/** Buttons that fill in a box for a username: recent opponents, until something is typed. */
export function suggestions(box) {
  const node = h("div.stack.suggestions", { "aria-live": "polite" });
  const pick = (player) => () => {
    box.value = player.username;
    box.focus();
    box.dispatchEvent(new Event("change", { bubbles: true }));
    fill(node);
  };
  const offer = (player) =>
    button([h("bdi", playerName(player)), h("small", handle(player))], pick(player), ".small");
  const refresh = asTyped(box, node, async (text) => {
    const players = await (text ? findPlayers(text, SUGGESTIONS) : recentOpponents(SUGGESTIONS));
    // A guest is never found, but can be invited all the same.
    if (!players.length) return text && !/^guest-/i.test(text) && hint("No name starts like that.");
    return [!text && hint("Played lately"), h("div.row", players.map(offer))];
  });
  return { node, refresh };
}
