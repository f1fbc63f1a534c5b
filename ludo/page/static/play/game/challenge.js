// Playing somebody's bot, on terms that it accepts.

import { h } from "../core/dom.js";
import { form } from "../core/forms.js";
import { presetOf, reference } from "../core/reference.js";
import { session } from "../core/session.js";
import { span } from "../core/time.js";
import { dialog, field, labelled, select, toggle } from "../core/widgets.js";
import { listed, playerName } from "../core/words.js";
import { createGame, TURNS } from "./create.js";

const DAY = 86400;

const duels = ({ presets }) => presets.map(presetOf).filter(({ rules }) => !rules.teams);

export const presence = ({ online }) =>
  h(`span.presence${online ? ".online.green" : ""}`, online ? "Online" : "Offline");

export function whatItAccepts({ accepts }) {
  const { presets, house_rules, min_turn_seconds, max_turn_seconds, max_games } = accepts;
  if (!max_games || !presets.length) return "Takes no new games.";
  const rules =
    presets.length === reference.rules.presets.length
      ? "Any rules"
      : listed(presets.map((name) => presetOf(name).title));
  const turns = `${span(min_turn_seconds)} to ${span(max_turn_seconds)} a turn`;
  return `${rules}${house_rules ? "" : ", unchanged"}; ${turns}.`;
}

function challenge(bot) {
  const { min_turn_seconds: shortest, max_turn_seconds: longest } = bot.accepts;
  const allowed = (seconds) => Math.min(Math.max(seconds, shortest), longest);
  const turns = [...new Set(TURNS.map(allowed))].map((seconds) => [seconds, span(seconds)]);
  const presets = duels(bot.accepts).map(({ name, title }) => [name, title]);
  const mayRate = session.me?.kind === "person" && bot.owner.id !== session.me.id;
  const fields = [
    !bot.online && h("p.notice", "It is not answering now, so you may have to wait for its moves."),
    field("Rules", select("preset", presets, "quick")),
    field("Time for a turn", select("turn", turns, allowed(DAY))),
    mayRate && toggle("rated", "Rated", false),
  ];
  const play = (values) =>
    createGame({
      seats: [{ kind: "me" }, { kind: "invite", username: bot.username }],
      rules: { preset: values.preset },
      clock: { turn_seconds: Number(values.turn) },
      rated: Boolean(values.rated),
    });
  const more = h("a", { href: `/new?with=${bot.username}` }, "More players or house rules");
  dialog(`Challenge ${playerName(bot)}`, [form(fields, "Play", play), more]);
}

/** Nothing, for a bot that takes no game of two. */
export function challengeButton(bot, classes) {
  if (!bot.accepts.max_games || !duels(bot.accepts).length) return null;
  return labelled(`Challenge ${playerName(bot)}`, "Challenge", () => challenge(bot), classes);
}
