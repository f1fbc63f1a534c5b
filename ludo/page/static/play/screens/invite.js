// Where an invitation link leads.

import { get, keepLooking } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { witness } from "../core/fairness.js";
import { nameField } from "../core/guests.js";
import { recall, remember } from "../core/memory.js";
import { go, refresh, withReturn } from "../core/navigation.js";
import { enterAsGuest, session } from "../core/session.js";
import { card, choice, form, hint, page } from "../core/widgets.js";
import { capital, hasAccount, listed, seatName } from "../core/words.js";
import { join } from "../game/create.js";
import { seatList, terms } from "../game/terms.js";

const LOOK_SECONDS = 5;

const openColors = ({ seats }) => seats.filter((s) => s.state === "open").map((s) => s.color);

/** `name` is kept from one drawing to the next, with whatever has been typed in it. */
function joining(preview, code, name) {
  const open = openColors(preview);
  const entry = [
    h("a", { href: withReturn("/signin") }, "Sign in"),
    " or ",
    h("a", { href: withReturn("/signup") }, "create an account"),
  ];
  if (!open.length)
    return hint("Every seat is taken or kept for someone. If one is yours: ", entry, ".");
  if (preview.rated && (session.me?.kind ?? "guest") === "guest") {
    return h("p", "A rated game needs an account. ", entry, ".");
  }
  const fields = [
    name,
    open.length > 1 &&
      choice(
        "color",
        "Your colour",
        open.map((color) => [color, capital(color)]),
        open[0],
      ),
  ];
  const sit = async ({ display_name, color }) => {
    await enterAsGuest(display_name);
    await join(preview, { invite_code: code, color });
    await go(`/g/${preview.game_id}`, { replace: true });
  };
  return [
    form(fields, "Join the game", sit),
    !session.me && hint("You join as a guest. Or: ", entry, "."),
  ];
}

export async function inviteScreen({ key, signal }) {
  const read = () =>
    get(`/invites/${key}`, {}, signal).catch((error) => {
      if (error.code === "not_found") return null;
      throw error;
    });
  let preview = await read();
  if (!preview) {
    // A code dies at the start, but people come back to the link that they were sent.
    const known = recall(`invite.${key}`);
    const game = known && (await get(`/games/${known}`, {}, signal).catch(() => null));
    if (game) return go(`/g/${game.id}`, { replace: true });
    const why = h("p", "Its game has started or ended, or the link was cut short.");
    return page("This invitation is closed", why, h("a.button.primary", { href: "/" }, "Home"));
  }
  witness(preview);
  remember("inviteCode", key);
  remember(`invite.${key}`, preview.game_id);
  if (session.me && preview.seats.some((seat) => seat.player?.id === session.me.id)) {
    return go(`/g/${preview.game_id}`, { replace: true });
  }
  const hosts = preview.seats.filter((seat) => hasAccount(seat) && seat.state === "joined");
  const [seats, entry, name] = [h("div"), h("div.stack"), nameField()];
  fill(seats, seatList(preview));
  fill(entry, joining(preview, key, name));
  async function look() {
    const [was, now] = [preview, await read()];
    if (!now) return refresh();
    if (JSON.stringify(now.seats) !== JSON.stringify(was.seats)) fill(seats, seatList(now));
    if (String(openColors(now)) !== String(openColors(was))) fill(entry, joining(now, key, name));
    preview = now;
  }
  keepLooking(LOOK_SECONDS, look, signal);
  return page(
    `Play Ludo with ${listed(hosts.map((seat) => seatName(preview, seat)))}`,
    preview.name && h("p", h("b", h("bdi", preview.name))),
    card(null, seats, entry),
    card("Rules and clock", terms(preview)),
  );
}
