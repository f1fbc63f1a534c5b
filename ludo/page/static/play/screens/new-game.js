// The form for a new game.

import { form } from "../core/forms.js";
import { nameField } from "../core/guests.js";
import { colors, cornerOf } from "../core/reference.js";
import { enterAsGuest, isMember } from "../core/session.js";
import { span } from "../core/time.js";
import { card, field, fold, hint, input, page, select, toggle } from "../core/widgets.js";
import { createGame, LIMITS, seatAtFault, TURNS } from "../game/create.js";
import { lengthFields } from "../game/length.js";
import { rulesPicker } from "../game/rules-picker.js";
import { refuseAt, seatPicker } from "../game/seat-picker.js";

function seatRows(rival) {
  const [own] = colors();
  const first = { [own]: "me", [cornerOf(own).partner]: rival ? "invite" : "open" };
  const rows = colors().map((color) => seatPicker(color, first[color] ?? "", rival));
  for (const row of rows) {
    let was = row.kind.value;
    row.kind.addEventListener("focus", () => (was = row.kind.value));
    row.kind.addEventListener("change", () => {
      // Taking another colour swaps seats with whoever had it.
      const left = rows.find((other) => other !== row && other.kind.value === "me");
      if (row.kind.value === "me" && left) left.kind.value = was;
      was = row.kind.value;
      rows.forEach((each) => each.sync());
    });
  }
  return rows;
}

export function newGameScreen({ query }) {
  const seats = seatRows(query.get("with"));
  const rules = rulesPicker();
  // The seats that were opened only because teams need four, until the host sets them.
  const added = new Set();
  seats.forEach((row) => row.kind.addEventListener("change", () => added.delete(row)));
  rules.node.addEventListener("change", () => {
    const { teams } = rules.read();
    for (const row of seats) {
      row.team.hidden = !teams;
      if (teams && !row.kind.value) {
        row.kind.value = "open";
        added.add(row);
      }
      if (!teams && added.delete(row) && row.kind.value === "open") row.kind.value = "";
    }
  });

  const banks = [0, 1, 3, 10].map((n) => [n, n ? `${n} × a turn’s time` : "None"]);
  const timeouts = [
    ["autoplay", "A bot plays that turn"],
    ["forfeit", "The player forfeits"],
  ];
  const limits = [["", "No limit"], ...LIMITS.map((n) => [n, span(n)])];
  const length = lengthFields({ propose: true });
  const member = isMember();
  const turn = field(
    "Time for a turn",
    select(
      "turn",
      TURNS.map((n) => [n, span(n)]),
      86400,
    ),
  );
  const noClock = hint("With nobody on another device, turns have no clock.");
  const fields = [
    card(
      "Players",
      nameField(),
      seats.map((row) => row.node),
    ),
    card(null, rules.node),
    card(
      "Clock",
      turn,
      noClock,
      length.node,
      field(
        "Time for the whole game",
        select("limit", limits, ""),
        "When it runs out, a bot plays every seat to the end.",
      ),
      fold(
        "More options",
        field("Name of the game (optional)", input("name", { maxlength: 80 })),
        field(
          "Bank",
          select("bank", banks, 3),
          "Spare time for the whole game, used when a turn runs over.",
        ),
        field("When time runs out", select("on_timeout", timeouts, "autoplay")),
        toggle(
          "holidays",
          "Allow holidays",
          true,
          "They stop a player’s clock, if turns are 12 hours or more.",
        ),
        toggle("public", "Public", false, "Listed, so that anyone can take an open seat or watch."),
        member &&
          toggle(
            "rated",
            "Rated",
            false,
            "Needs an unchanged preset, and an account in every seat.",
          ),
      ),
    ),
  ];

  async function create(values) {
    await enterAsGuest(values.display_name);
    const turn_seconds = Number(values.turn);
    const taken = seats.filter((row) => row.kind.value);
    return createGame({
      name: values.name,
      seats: await Promise.all(taken.map((row) => row.wish())),
      rules: rules.read(),
      clock: {
        turn_seconds,
        bank_seconds: values.bank * turn_seconds,
        game_seconds: Number(values.limit) || null,
        on_timeout: values.on_timeout,
      },
      ask: values.ask,
      holidays: Boolean(values.holidays),
      visibility: values.public ? "public" : "private",
      rated: Boolean(values.rated),
    }).catch((error) => {
      const seat = seatAtFault(error, taken);
      if (seat) refuseAt(seat, error);
      if (error.errors?.[0].code === "rated_house_rules") error.control = node.elements.rated;
      throw error;
    });
  }
  const node = form(fields, "Create the game", create, ".primary.large.floating");
  function check() {
    const taken = seats.map((row) => row.kind.value).filter(Boolean);
    const fault =
      !taken.includes("me") && !taken.includes("local")
        ? "Take one of the seats."
        : taken.length < 2
          ? "Add an opponent."
          : "";
    seats[0].kind.setCustomValidity(fault);
    const remote = taken.filter((kind) => ["open", "invite"].includes(kind)).length;
    [turn.hidden, noClock.hidden] = [!remote, remote > 0];
    length.show({
      rules: rules.read(),
      players: taken.length,
      people: 1 + remote,
      turnSeconds: Number(node.elements.turn.value),
      gameSeconds: Number(node.elements.limit.value),
    });
  }
  node.addEventListener("change", check);
  check();
  return page("New game", node);
}
