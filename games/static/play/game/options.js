// The sheet beside a live game: its players and terms, and what the player can set.

import { fill, h } from "../core/dom.js";
import { fold, grave, hint } from "../core/widgets.js";
import { seatOf } from "../core/words.js";
import { habitsForm } from "./habits.js";
import { seatList, terms } from "./terms.js";

export function optionsSheet(follower, signal) {
  const [seats, own] = [h("div"), h("div.stack")];
  const habits = h("div");
  const warning = follower.game.rules.teams
    ? "A bot takes your seat, and the game counts as a loss for you."
    : "Your tokens leave the board, and you rank below those who stay.";
  const resign = grave("Resign", "Resign this game?", warning, () => follower.ask("resign"));
  const settings = fold("Autoplay and standing orders", habits);
  let drawn;

  function draw() {
    const { game } = follower;
    const seat = seatOf(game, game.you);
    fill(seats, seatList(game));
    // Only if they have changed: the player may be in the middle of the form.
    const now = JSON.stringify([seat?.state, seat?.autoplay, seat?.orders]);
    if (now === drawn) return;
    drawn = now;
    settings.hidden = !["playing", "finished"].includes(seat?.state);
    resign.hidden = seat?.state !== "playing";
    if (seat)
      fill(
        habits,
        habitsForm(seat, (chosen) => follower.setSeat(chosen)),
      );
  }
  follower.on("change", draw, signal);
  draw();

  const key = hint(
    "A star marks a safe square, a padlock a column that is still shut, and a number a pile of " +
      "tokens. With a keyboard, press a move’s letter, or use the arrows and Enter.",
  );
  fill(own, settings, seats, terms(follower.game), key, resign);
  return { label: "Table", node: own };
}
