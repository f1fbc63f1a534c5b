// Whether what has happened is acted out unasked, and how long that may take.

import { secondsUntil } from "../core/time.js";
import { byKeyMoments, hasCompany, isOnOffer, seatOf } from "../core/words.js";
import { highlights, rollsIn } from "./digest.js";
import { FAST, pace } from "./pace.js";

// More rolls than this are too many to sit through unasked, so they come as a digest.
const MOST_ROLLS = 16;
// The player's clock runs while they watch, so that takes at most this share of a turn.
const WATCHING = 0.2;
const LONG_TURN_SECONDS = 3600;
// At a live table: the longest that watching takes, and what it leaves of a choice on offer.
const [LIVE_SECONDS, CHOOSING_SECONDS] = [18, 12];

/** A game by key moments whose next choice is for someone who is there. */
const isLive = (game) =>
  byKeyMoments(game) && game.waiting_for && seatOf(game, game.waiting_for.color).present;

export function needsDigest({ game, handedOver }, events, { away, seenARoll }) {
  const rolls = rollsIn(events);
  if (!rolls || isOnOffer(game) || (!away && isLive(game))) return false;
  if (handedOver && rolls <= MOST_ROLLS) return false;
  if (pace() === FAST) return away && rolls > MOST_ROLLS && (seenARoll || hasCompany(game));
  const unhurried =
    Boolean(game.ended_at) || !game.timed || game.clock.turn_seconds >= LONG_TURN_SECONDS;
  if (!away) return rolls > MOST_ROLLS && unhurried;
  // Nothing moves before a first touch, but a glance elsewhere does not call for another.
  return !seenARoll || rolls > game.seats.length || highlights(game, events).length > 0;
}

/** In milliseconds. Everyone at the table has caught up before a choice on offer runs out. */
export function timeToWatch(game) {
  const { assistant_at: offered } = game.waiting_for ?? {};
  const limits = [
    game.timed && WATCHING * game.clock.turn_seconds,
    isLive(game) && LIVE_SECONDS,
    offered && Math.max(secondsUntil(offered) - CHOOSING_SECONDS, 1),
  ];
  return 1000 * Math.min(...limits.filter(Boolean));
}
