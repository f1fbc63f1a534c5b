// The form for a game that is all played on this device.

import { h } from "../core/dom.js";
import { form } from "../core/forms.js";
import { mark } from "../core/icons.js";
import { recall, remember } from "../core/memory.js";
import { colors } from "../core/reference.js";
import { card, field, hint, input, page, toggle } from "../core/widgets.js";
import { capital } from "../core/words.js";
import { createGame, seatAtFault } from "../game/create.js";
import { roughly, usualGame } from "../game/length.js";
import { rulesPicker } from "../game/rules-picker.js";

export function onePhoneScreen() {
  const last = recall("phoneNames") ?? {};
  const names = colors().map((color) =>
    input(color, { value: last[color], maxlength: 60, autocomplete: "off", placeholder: "Nobody" }),
  );
  const bots = toggle("bots", "Bots take the empty colours", false);
  const [rules, length] = [rulesPicker(), hint()];

  const seats = () =>
    names.flatMap(({ name: color, value }) => {
      if (value.trim()) return { kind: "local", color, name: value };
      return bots.querySelector("input").checked ? { kind: "built_in", color } : [];
    });

  function fault() {
    if (!seats().some(({ kind }) => kind === "local")) return "Name the players.";
    if (rules.read().teams && seats().length < 4)
      return "Partners need all four colours. One name may have two.";
    return seats().length < 2 ? "Name a second player, or let bots play." : "";
  }

  function check() {
    names.forEach((each) => each.setCustomValidity(""));
    names.find(({ value }) => !value.trim())?.setCustomValidity(fault());
    const usual = usualGame({ rules: rules.read(), players: seats().length, people: 1 });
    length.textContent = usual ? `A game takes about ${roughly(usual.seconds)}.` : "";
  }

  function start() {
    const chosen = seats();
    remember("phoneNames", Object.fromEntries(chosen.map(({ color, name }) => [color, name])));
    return createGame({ seats: chosen, rules: rules.read() }).catch((error) => {
      const seat = seatAtFault(error, chosen);
      if (seat) error.control = node.elements[seat.color];
      throw error;
    });
  }

  const fields = [
    card(
      "Who is playing?",
      hint("Pass the phone round. There is no clock, and the game waits here if you stop."),
      names.map((each) => h("div.seat", field([mark(each.name), capital(each.name)], each))),
      bots,
      length,
    ),
    card(null, rules.node),
    hint(
      "Someone far away can play too: ",
      h("a", { href: "/new" }, "make a game with a link"),
      ".",
    ),
  ];
  const node = form(fields, "Start", start, ".primary.large.floating");
  for (const type of ["input", "change"]) node.addEventListener(type, check);
  check();
  return page("Play on this phone", node);
}
