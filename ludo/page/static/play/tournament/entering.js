// The viewer's own part in a tournament: entering, their table, and leaving.

import { get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { nameField } from "../core/guests.js";
import { refresh, withReturn } from "../core/navigation.js";
import { enterAsGuest, session } from "../core/session.js";
import { button, card, form, grave, hint, toast } from "../core/widgets.js";
import { seatOf } from "../core/words.js";
import { tiles } from "../game/tile.js";
import { isLeague } from "./words.js";

const CONSENT =
  "Your games start by themselves, one in each round. A holiday does not pause their clocks.";

function joinForm(tournament, path, code) {
  const entry = [
    h("a", { href: withReturn("/signin") }, "Sign in"),
    " or ",
    h("a", { href: withReturn("/signup") }, "create an account"),
    ".",
  ];
  if (tournament.rated && (session.me?.kind ?? "guest") === "guest")
    return h("p", "A rated tournament needs an account. ", entry);
  async function join({ display_name }) {
    await enterAsGuest(display_name);
    await post(`${path}/join`, code, { safe: true });
    await refresh();
  }
  const decline = () => post(`${path}/leave`, {}, { safe: true }).then(refresh);
  return [
    form([h("p", CONSENT), nameField()], "Join the tournament", join),
    tournament.you === "invited" && button("Decline", decline),
    !session.me && hint("You join as a guest. Or: ", entry),
  ];
}

/** For someone who is not entered just now; nothing if they cannot be. */
export function entryCard(tournament, path, code, inStandings) {
  const { status, you, players, max_players } = tournament;
  const why = {
    invited: "You are invited",
    left: "You have left",
    absent: "Your time ran out, so you are not being seated",
  }[you];
  if (["removed", "replaced"].includes(you)) return h("p.notice", "You are no longer entered.");
  if (status === "open" && players >= max_players) return h("p.notice", "It is full.");
  const canReturn = inStandings && isLeague(tournament) && tournament.round < tournament.rounds;
  const mayJoin = status === "open" || you === "invited" || canReturn;
  return mayJoin && card(why, joinForm(tournament, path, code));
}

export function leaveButton({ status }, path) {
  const warning =
    status === "open" ? "You can join again until it starts." : "This resigns your game in it.";
  const leave = () => post(`${path}/leave`, {}, { safe: true }).then(refresh);
  return grave("Leave the tournament", "Leave this tournament?", warning, leave);
}

/** For someone who is entered. */
export async function ownTable(tournament, path, standing, signal) {
  if (tournament.status === "open") return h("p.notice", `You are entered. ${CONSENT}`);
  if (standing?.knocked_out) return h("p.notice", "You are out, but can watch the rest.");
  const query = { round: tournament.round || 1, mine: true };
  const [table] = (await get(`${path}/tables`, query, signal)).results;
  const last = tournament.round === tournament.rounds;
  const waiting = `${last ? "It ends" : "The next round starts"} when the last table has finished.`;
  if (!table) return h("p.notice", `You have no game just now. ${waiting}`);
  const game = await get(`/games/${table.game_id}`, {}, signal);
  const forfeited = !last && isLeague(tournament) && seatOf(game, game.you).state === "forfeited";
  const stay = () =>
    post(`${path}/join`, {}, { safe: true }).then(() => toast("You will be seated."));
  return h(
    "section.stack",
    h("h2", "Your table"),
    tiles([game]),
    forfeited &&
      !game.ended_at && [
        h("p.notice", "Your time ran out, so you are not seated in the next round unless you ask."),
        button("I am still playing", stay, ".primary"),
      ],
    game.ended_at && hint(waiting),
  );
}
