// The player's own bots, and their tokens.

import { all, create, get, keepLooking, patch, post, remove } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { form, grave } from "../core/forms.js";
import { latest, whenChanged } from "../core/latest.js";
import { reference } from "../core/reference.js";
import { session } from "../core/session.js";
import { moment } from "../core/time.js";
import {
  card,
  copyable,
  dialog,
  field,
  fold,
  hint,
  input,
  page,
  toast,
  toggle,
  complain,
} from "../core/widgets.js";
import { tiles } from "../game/tile.js";
import { usernameField } from "./sign-in.js";

const LOOK_SECONDS = 30;

function reveal({ account, token }) {
  const warning = h(
    "p",
    "Copy it now: it is not shown again. Whoever has it can play as this bot.",
  );
  dialog(`The token of ${account.username}`, [warning, copyable("Token", token)], "Done");
}

const NUMBERS = {
  min_turn_seconds: "Shortest turn, in seconds",
  max_turn_seconds: "Longest turn, in seconds",
  max_games: "Most games at once",
};

function acceptance(path, reload) {
  const lists = { presets: reference.rules.presets, options: reference.rules.options };
  const switches = (list) => list.map(({ name, title }) => toggle(name, title));
  const fields = [
    switches(lists.presets),
    toggle("house_rules", "House rules"),
    fold("What house rules may change", switches(lists.options)),
    Object.entries(NUMBERS).map(([name, label]) =>
      field(label, input(name, { type: "number", required: true })),
    ),
  ];
  const node = form(fields, "Save", async (_, changed) => {
    // Its program may have changed its lists since they were shown.
    const stored = (await get(path)).accepts;
    const accepts = { house_rules: changed.house_rules };
    for (const [kind, list] of Object.entries(lists)) {
      const names = list.map(({ name }) => name);
      if (names.some((name) => name in changed))
        accepts[kind] = names.filter((name) => changed[name] ?? stored[kind].includes(name));
    }
    for (const name in NUMBERS) if (name in changed) accepts[name] = Number(changed[name]);
    await patch(path, { accepts });
    toast("Saved.");
    return reload;
  });
  function show(accepts) {
    const states = Object.entries(lists).flatMap(([kind, list]) =>
      list.map(({ name }) => [name, accepts[kind].includes(name)]),
    );
    node.show({ ...accepts, ...Object.fromEntries(states) });
  }
  return { node, show };
}

/** A fold that reads the start of a list whenever it is opened. */
function recent(title, path, draw) {
  const content = h("div");
  const node = fold(title, content);
  const reload = latest(
    () => get(path, { limit: 10 }),
    ({ results }) => fill(content, results.length ? draw(results) : hint("None yet.")),
  );
  node.addEventListener("toggle", () => node.open && reload().catch(complain));
  return node;
}

function deliveries(path) {
  const line = ({ type, status, detail, created_at }) =>
    h("li", h("span", `${type}: ${status}`, h("small", `${moment(created_at)} ${detail}`)));
  const draw = (results) => h("ul.list", results.map(line));
  return recent("Latest webhook deliveries", `${path}/deliveries`, draw);
}

function botCard({ username, banned }, reload) {
  const path = `/bots/${username}`;
  const terms = acceptance(path, reload);
  const ban =
    "Whoever runs this service has banned this bot. It cannot play, and its token is refused.";
  const node = card(
    banned ? `${username} · banned` : h("a", { href: `/p/${username}` }, username),
    banned ? h("p.refusal", ban) : fold("Invitations that it accepts", terms.node),
    recent("Its latest games", `${path}/games`, tiles),
    deliveries(path),
    h(
      "div.row",
      !banned && [
        h("a.button", { href: `/new?with=${username}` }, "Play it"),
        grave(
          "New token",
          `Replace the token of ${username}?`,
          "The old one stops working at once, and so do its webhooks, until it adds them again.",
          () => post(`${path}/token`).then(reveal),
        ),
      ],
      grave(
        "Delete",
        `Delete ${username}?`,
        "It leaves its live games. This cannot be undone.",
        () => remove(path).then(() => reload),
      ),
    ),
  );
  return { node, show: terms.show };
}

export async function botsScreen({ signal }) {
  const known = new Map();
  const cards = whenChanged(h("div.stack"), (keys) => keys.map((key) => known.get(key).node));
  function draw(bots) {
    const keyOf = ({ id, banned }) => `${id} ${banned}`;
    for (const bot of bots) {
      if (!known.has(keyOf(bot))) known.set(keyOf(bot), botCard(bot, reload));
      known.get(keyOf(bot)).show(bot.accepts);
    }
    cards.show(bots.map(keyOf));
  }
  const reload = latest((until) => all("/bots", {}, until), draw, signal);
  await reload();
  keepLooking(LOOK_SECONDS, reload, signal);
  const making = form(usernameField("off"), "Create the bot", async (values) => {
    reveal(await create("/bots", values));
    making.reset();
    return reload;
  });
  return page(
    "My bots",
    hint(
      "A bot is an account that your own program plays, through ",
      h("a", { href: "/api/docs" }, "the API"),
      ".",
    ),
    cards,
    session.me.kind === "guest"
      ? h(
          "p.notice",
          "To own a bot, ",
          h("a", { href: "/signup?next=/bots" }, "create an account"),
          ".",
        )
      : card("New bot", making),
  );
}
