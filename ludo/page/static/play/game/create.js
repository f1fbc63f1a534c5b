// Making games, each with a seed of ours in its dice. Each way returns the step that goes to it.

import { create, get, patch, post, unless } from "../core/api.js";
import { seedFor } from "../core/fairness.js";
import { recall, remember } from "../core/memory.js";
import { go } from "../core/navigation.js";
import { enterAsGuest } from "../core/session.js";
import { byKeyMoments, isShared, isYours, ownSeat } from "../core/words.js";

/** The times that forms offer for a turn and for a whole game, in seconds. */
export const TURNS = [30, 60, 300, 3600, 43200, 86400, 259200, 604800];
export const LIMITS = [900, 1800, 3600, 86400, 259200, 604800, 1209600, 2592000];

const isMachine = (player) => ["built_in", "bot"].includes(player?.kind);

const isAtHand = (game, seat) => isYours(game, seat.color) || isMachine(seat.player);

/** Standing orders play only while the service rolls, and so do key moments. */
function rollsOwnDice(game) {
  if (byKeyMoments(game)) return false;
  return isShared(game) || !(recall("rollForMe") || ownSeat(game).orders.length);
}

/** Machines and local players sit down at once, so their game is held back until it has our seed. */
async function withSeed(game) {
  const path = `/games/${game.id}`;
  if (game.status === "waiting") {
    const solo = game.seats.every((seat) => isAtHand(game, seat));
    const settings = {
      seed: seedFor(game),
      ...(solo && { autoplay: rollsOwnDice(game) ? "off" : "forced" }),
      ...(byKeyMoments(game) && { present: true }),
    };
    await patch(`${path}/seat`, settings).catch(unless("game_started"));
    if (solo && !game.auto_start) await post(`${path}/start`, undefined, { safe: true });
  }
  return () => go(`/g/${game.id}`);
}

export async function createGame(terms) {
  await enterAsGuest();
  const others = terms.seats.filter((seat) => !["me", "local"].includes(seat.kind));
  // For a name that is wrong, it is the new game's refusal that says which seat has it.
  const find = (seat) => get(`/players/${encodeURIComponent(seat.username)}`).catch(() => seat);
  const players = await Promise.all(others.map((seat) => (seat.username ? find(seat) : seat)));
  return withSeed(await create("/games", { ...terms, auto_start: !players.every(isMachine) }));
}

/** The one of `seats`, in the order in which they were sent, that a new game's refusal is about. */
export function seatAtFault(error, seats) {
  const [, part, index] = error.errors?.[0]?.pointer.split("/") ?? [];
  return part === "seats" && seats[index];
}

export const playBots = (level) =>
  createGame({
    rules: { preset: "quick" },
    seats: [{ kind: "me" }, ...Array(3).fill({ kind: "built_in", level })],
    first: "red",
  });

export async function rematch(game) {
  if (game.rematch_id) {
    // Joining takes a seed. If our invitation is gone, asking for the rematch says what is left.
    const next = await get(`/games/${game.rematch_id}`).catch(unless("not_found"));
    const open = next?.status === "waiting";
    if (next?.you && open) await join(next);
    if (next?.started_at || (next?.you && open)) return () => go(`/g/${next.id}`);
  }
  const auto_start = !game.seats.every((seat) => isAtHand(game, seat));
  return withSeed(await post(`/games/${game.id}/rematch`, { auto_start }, { safe: true }));
}

/** Takes a seat in a game, or in the game of a preview. */
export async function join(game, wishes) {
  const id = game.id ?? game.game_id;
  const body = { seed: seedFor(game), present: true, ...wishes };
  const joined = await post(`/games/${id}/join`, body, { safe: true });
  // The game may start at once, and its player has not been away.
  remember("tab.justJoined", id);
  return joined;
}
