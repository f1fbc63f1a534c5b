// The sheet beside a live game: its players and terms, and what the player can set.

import { fill, h } from "../core/dom.js";
import { grave } from "../core/forms.js";
import { fold, hint } from "../core/widgets.js";
import { byKeyMoments, isSolo, seatOf } from "../core/words.js";
import { seatSettingsForm } from "./seat-settings.js";
import { paceToggle } from "./pace.js";
import { seatList, terms } from "./terms.js";

export function optionsSheet(follower, signal) {
  const [seats, own] = [h("div"), h("div.stack")];
  const seatSettings = seatSettingsForm(save, byKeyMoments(follower.game));
  const warning = follower.game.rules.teams
    ? "A bot takes your seat, and the game counts as a loss for you."
    : "Your tokens leave the board, and you rank below those who stay.";
  const resign = grave("Resign", "Resign this game?", warning, () => follower.ask("resign"));
  const settings = fold("Autoplay and standing orders", seatSettings.node);

  async function save({ autoplay, orders }) {
    // With nobody to wait for, the service would play the whole game out at once.
    const watched = autoplay === "all" && isSolo(follower.game);
    await follower.setSeat(watched ? { orders } : { autoplay, orders });
    if (autoplay) follower.handOver(watched);
  }

  function draw() {
    const { game } = follower;
    const seat = seatOf(game, game.you);
    fill(seats, seatList(game));
    const autoplay = follower.handedOver ? "all" : seat?.autoplay;
    settings.hidden = !["playing", "finished"].includes(seat?.state);
    resign.hidden = seat?.state !== "playing";
    if (seat?.orders) seatSettings.show({ ...seat, autoplay });
  }
  follower.on("change", draw, signal);
  draw();

  const key = hint(
    "A star marks a safe square, a padlock a column that is still shut, and a number a pile of " +
      "tokens. With a keyboard, press a move’s letter, or use the arrows and Enter.",
  );
  fill(own, paceToggle(), settings, seats, terms(follower.game), key, resign);
  return { label: "Table", node: own };
}
