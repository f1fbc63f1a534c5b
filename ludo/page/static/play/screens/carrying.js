// Bringing all that a guest has into the account that they sign in to.

import { discard, post } from "../core/api.js";
import { confirm } from "../core/forms.js";
import { recall, remember } from "../core/memory.js";
import { notePushToken } from "../core/push.js";
import { enter, isGuest, session } from "../core/session.js";
import { toast, toggle } from "../core/widgets.js";
import { gameTitle, plural } from "../core/words.js";

const ABOUT =
  "With your tournaments, your search for players and this device’s notices. If not, they are left behind for good. The account keeps its own name and settings.";

export const carryToggle = () =>
  isGuest() && toggle("carry", "Bring my guest games along", true, ABOUT);

function losses({ games, tournaments, devices }) {
  const seat = (game) =>
    game.status === "waiting"
      ? `Your guest seat in “${gameTitle(game)}” is given up.`
      : `Your guest seat in “${gameTitle(game)}” is resigned.`;
  return [
    ...games.map(seat),
    ...tournaments.map(({ name }) => `Your guest place in “${name}” stays behind, with its games.`),
    devices > 0 && "This device’s notices end.",
  ].filter(Boolean);
}

/** Whether to go on. The person is asked if anything would be lost. */
async function agreed({ token }) {
  const guest = { token: recall("token") };
  const lost = losses(await post("/me/guest-games/left-behind", guest, { token, safe: true }));
  if (!lost.length) return true;
  const warning = `The account has its own place, or cannot take this one. ${lost.join(" ")}`;
  return new Promise((resolve) => {
    const asking = confirm("Not all can come along", warning, "Sign in anyway", () =>
      resolve(true),
    );
    asking.addEventListener("close", () => resolve(false));
  });
}

/** Enters an account, and says whether it did: a guest may prefer to stay one. */
export async function enterFromGuest(answer, carry) {
  let entering = false;
  try {
    entering = !carry || (await agreed(answer));
  } finally {
    if (!entering) discard(answer.token);
  }
  if (!entering) return false;
  if (carry) remember("guestToken", recall("token"));
  enter(answer);
  await carryOver();
  return true;
}

/** The guest's token is kept until the service has answered, so a later visit can try again. */
export async function carryOver() {
  const token = recall("guestToken");
  if (!token || !session.me || isGuest()) return;
  try {
    const { games } = await post("/me/guest-games", { token }, { safe: true });
    await notePushToken();
    if (games) toast(`${plural(games, "guest game")} came with you.`);
  } catch (error) {
    toast(`Your guest games have not come along yet. ${error.message}`);
    if (error.status !== 400) return;
  }
  remember("guestToken", null);
  discard(token);
}
