// Who is at a table, and by what rules and clock they play.

import { h } from "../core/dom.js";
import { mark } from "../core/icons.js";
import { presetOf, reference } from "../core/reference.js";
import { aboutAField } from "../core/refusals.js";
import { brief, day, span } from "../core/time.js";
import { fold, hint } from "../core/widgets.js";
import {
  byKeyMoments,
  capital,
  hasAccount,
  houseRules,
  isGone,
  isMe,
  isYours,
  partnerName,
  playerName,
  plural,
  rulesTitle,
  seatName,
} from "../core/words.js";

export const meaning = (option, value) =>
  option.values.find((each) => each.value === value).description;

export const groupLink = ({ id, name }) => h("a", { href: `/c/${id}` }, h("bdi", name));

/** Why a seat is open again. */
function declined({ declined_by: player, decline_code: code, decline_params, decline_reason }) {
  const why = aboutAField({ code, params: decline_params, detail: decline_reason });
  if (!player) return why;
  if (!code) return `${playerName(player)} left`;
  return `${playerName(player)} declined${code === "declined" ? "" : `. ${why}`}`;
}

function seatLine(game, seat, control) {
  const facts = [
    isMe(game, seat.color) && "you",
    seat.player?.kind === "local" &&
      (isYours(game, seat.color) ? "on this phone" : "shares a phone"),
    hasAccount(seat) && seat.player.kind !== "guest" && `@${seat.player.username}`,
    ["guest", "bot"].includes(seat.player?.kind) && seat.player.kind,
    seat.player?.level,
    seat.state === "invited" && "invited",
    game.rules.teams && `partners ${partnerName(game, seat.color)}`,
    !game.ended_at && declined(seat),
    isGone(seat) && seat.state,
    seat.present && !isYours(game, seat.color) && "at the table",
    game.timed &&
      seat.state === "playing" &&
      !seat.player.level &&
      `${brief(seat.bank_seconds_left)} in the bank`,
    seat.state === "playing" && seat.timeouts && `${plural(seat.timeouts, "timeout")} in a row`,
  ];
  const name = hasAccount(seat)
    ? h("a", { href: `/p/${seat.player.username}` }, seatName(game, seat))
    : h("b", seatName(game, seat));
  const small = h("small", facts.filter(Boolean).join(" · ") || capital(seat.color));
  return h(`li${seat.player ? "" : ".vacant"}`, mark(seat.color), h("span", name, small), control);
}

/** `controlOf` may give each seat a button. */
export const seatList = (game, controlOf) =>
  h(
    "ul.list.seats",
    game.seats.map((seat) => seatLine(game, seat, controlOf?.(seat))),
  );

export const KEY_MOMENTS =
  "At the table you make every choice. While you are away, the game waits only for those that matter most.";

export function terms(game) {
  const { rules, clock, holidays, rated, visibility } = game;
  const line = (option) =>
    h("li", h("b", `${option.title}: `), meaning(option, rules[option.name]));
  const rest = game.waiting_for?.deadline;
  const changed = houseRules(rules);
  const bank = clock.bank_seconds
    ? `, then a bank of ${span(clock.bank_seconds)} for the game`
    : "";
  const timeout =
    clock.on_timeout === "forfeit"
      ? "Running out of time forfeits."
      : "If time runs out a bot plays that turn; the third time in a row forfeits.";
  return h(
    "div.stack.terms",
    game.group && h("p", "A game of ", groupLink(game.group), "."),
    game.tournament &&
      h(
        "p",
        `Round ${game.tournament.round} of `,
        h("a", { href: `/t/${game.tournament.id}` }, h("bdi", game.tournament.name)),
      ),
    h("p", h("b", `${rulesTitle(rules)}. `), presetOf(rules.preset).description),
    changed.length > 0 && [h("p", "Changed at this table:"), h("ul", changed.map(line))],
    game.timed === false
      ? h("p", h("b", "No clock. "), rest && `If nobody plays on, the game ends on ${day(rest)}.`)
      : h("p", h("b", `${span(clock.turn_seconds)} a turn`), `${bank}. ${timeout}`),
    clock.game_seconds &&
      h(
        "p",
        h("b", `${span(clock.game_seconds)} for the whole game. `),
        "After that, a bot plays every seat to the end.",
      ),
    (game.tournament || game.format) &&
      h(
        "p",
        "Whoever runs out of time and makes no move of their own scores nothing. Part of the bank may be held back until your first move.",
      ),
    byKeyMoments(game) && h("p", h("b", "Key moments. "), KEY_MOMENTS),
    hint(
      `${rated ? "Rated" : "Not rated"}. `,
      visibility === "public" ? "Anyone may watch. " : "Private. ",
      game.group && "The group’s members may watch. ",
      !holidays && "Holidays do not stop the clock.",
    ),
    fold("Every rule", h("ul", reference.rules.options.map(line))),
  );
}
