// The board, with each player at their corner.

import { Board } from "../board/board.js";
import { geometry, placeName } from "../board/geometry.js";
import { fill, h } from "../core/dom.js";
import { die, mark } from "../core/icons.js";
import { cornerOf } from "../core/reference.js";
import { clockOf } from "../core/time.js";
import { isGone, nameAt, ordinal, seatOf } from "../core/words.js";

function standing(game, seat, scene, awaited) {
  if (awaited?.color === seat.color) return clockOf(awaited);
  // Earlier in a replay, whoever went is still there.
  const gone = !scene.tokens[seat.color] || !game.ended_at || !scene.color;
  if (gone && isGone(seat)) return seat.state;
  const home = scene.tokens[seat.color]?.filter((place) => place === "home").length;
  const { partner } = cornerOf(seat.color);
  const team =
    game.rules.teams && (game.you ? partner === game.you && "partner" : `with ${partner}`);
  const role = team || (seat.player?.kind === "bot" ? "bot" : seat.player?.level);
  if (seat.rank && !scene.color) return ordinal(seat.rank);
  return home ? `${team ? `${team} · ` : ""}${home} home` : role;
}

export class BoardView {
  #corners;
  #words = h("ul.unseen", { "aria-label": "Where the tokens are" });

  constructor(game) {
    this.board = new Board(game.rules, game.you);
    const { centre } = geometry(game.you);
    this.#corners = game.seats.map(({ color }) => {
      const [x, y] = centre(cornerOf(color).yard_area);
      const where = `${y < 0 ? "north" : "south"}.${x < 0 ? "west" : "east"}`;
      return [color, h(`div.player.${color}.${where}`)];
    });
    const players = this.#corners.map(([, node]) => node);
    this.node = h(
      "section.board-view",
      { "aria-label": "Board" },
      players,
      this.board.node,
      this.#words,
    );
  }

  /** `events` lead up to the scene. `awaited` is the game's `waiting_for`, if the scene is now. */
  show(game, scene, { events, awaited, ms }) {
    this.board.show(scene, ms);
    for (const [color, node] of this.#corners) {
      const roll = events.findLast((event) => event.type === "rolled" && event.color === color);
      node.classList.toggle("acting", scene.color === color);
      fill(
        node,
        mark(color),
        h(
          "span.who",
          h("b", nameAt(game, color)),
          h("small", standing(game, seatOf(game, color), scene, awaited)),
        ),
        roll &&
          h(
            "span.dice",
            h("span.unseen", "last rolled"),
            roll.dice.map((face) => die(face)),
          ),
      );
    }
    const lines = Object.entries(scene.tokens).map(([color, places]) => {
      const shut = game.rules.capture_required && !scene.captured.includes(color);
      const names = places.map((place) => placeName(place, game.you)).join(", ");
      return h("li", `${nameAt(game, color)}, ${color}: ${names}.`, shut && " Column locked.");
    });
    fill(this.#words, lines);
  }
}
