// A game in a list: a small board, and how it stands.

import { Board } from "../board/board.js";
import { present } from "../board/scene.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { clockOf, day, span } from "../core/time.js";
import {
  byKeyMoments,
  gameTitle,
  hasGone,
  isMe,
  isYourTurn,
  nameAt,
  outcome,
  ownColor,
  ownSeat,
  playersTitle,
  plural,
  rulesTitle,
} from "../core/words.js";

function state(game) {
  if (game.ended_at) return `${outcome(game)} · ${day(game.ended_at)}`;
  if (game.status === "waiting") {
    const empty = game.seats.filter((seat) => seat.state !== "joined").length;
    return `${empty ? `${plural(empty, "seat")} to fill` : "Ready"} · ${span(game.clock.turn_seconds)} a turn`;
  }
  if (hasGone(game)) return `You ${ownSeat(game).state} · the others play on`;
  if (!game.waiting_for) return "Playing on";
  const { color, action } = game.waiting_for;
  const words = isMe(game, color) ? `Your ${action}` : `${nameAt(game, color)} to ${action}`;
  const clock = clockOf(game);
  return [isYourTurn(game) ? h("b", words) : words, clock && [" · ", clock]];
}

const drawn = new WeakMap();

function tile(game) {
  if (!drawn.has(game)) {
    const link = h(
      `a.tile${isYourTurn(game) ? ".yours" : ""}`,
      { href: `/g/${game.id}`, "data-key": game.id },
      new Board(game.rules, ownColor(game)).show(present(game)).node,
      h(
        "span",
        h("b", gameTitle(game)),
        h(
          "small",
          (game.name || game.tournament) && [playersTitle(game), " · "],
          game.group && !("points" in game) && [h("bdi", game.group.name), " · "],
          rulesTitle(game.rules),
          byKeyMoments(game) && " · key moments",
          game.rated && " · rated",
        ),
        h("span", state(game)),
        game.unread > 0 && h("span.unread", icon("talk"), plural(game.unread, "unread message")),
      ),
    );
    drawn.set(game, h("li", link));
  }
  return drawn.get(game);
}

export const tiles = (games) => h("ul.tiles", games.map(tile));

export const shelf = (title, games, more) =>
  games.length > 0 && h("section.stack", h("h2", title), tiles(games), more);
