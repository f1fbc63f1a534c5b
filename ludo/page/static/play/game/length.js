// How long a game on the chosen terms usually takes, and the choice that shortens it most.

import { fill, h } from "../core/dom.js";
import { presetOf } from "../core/reference.js";
import { span } from "../core/time.js";
import { choice } from "../core/widgets.js";
import { houseRules } from "../core/words.js";
import { KEY_MOMENTS } from "./terms.js";

const [MINUTE, HOUR, DAY, WEEK] = [60, 3600, 86400, 604800];
// Rough guesses, in seconds: a turn watched on the page, a choice, and the time between looks.
const [TURN, CHOICE, LOOK] = [3, 4, 6 * HOUR];

export function roughly(seconds) {
  const say = (size, one, many) => {
    const count = Math.round(seconds / size);
    return count > 1 ? `${count} ${many}` : one;
  };
  if (seconds < 50 * MINUTE) return `${5 * Math.ceil(seconds / (5 * MINUTE))} minutes`;
  if (seconds < 20 * HOUR) return say(HOUR, "an hour", "hours");
  return seconds < 5 * DAY ? say(DAY, "a day", "days") : say(WEEK, "a week", "weeks");
}

/** Null where the rules cannot be played by so many. */
export function usualGame({ rules, players, people, turnSeconds }, keyMoments) {
  const usual = presetOf(rules.preset).lengths.find((each) => each.players === players);
  if (!usual) return null;
  // Bots keep nobody waiting.
  const share = people / players;
  const waits = Math.round((keyMoments ? usual.key_moment_waits : usual.waits) * share);
  const [seconds, proviso] =
    people < 2 || turnSeconds < HOUR
      ? [usual.turns * TURN + usual.waits * share * CHOICE, "you all stay at the table"]
      : turnSeconds > LOOK
        ? [waits * LOOK, "you each look a few times a day"]
        : [(waits * turnSeconds) / 2, "you each answer in half your time"];
  return { turns: usual.turns, waits, seconds, proviso };
}

function usualLength(terms, keyMoments) {
  const usual = usualGame(terms, keyMoments);
  if (!usual) return "";
  if (terms.people < 2) return `About ${usual.turns} turns: ${roughly(usual.seconds)}.`;
  return `About ${usual.waits} waits: ${roughly(usual.seconds)}, if ${usual.proviso}.`;
}

/** `show` is given the form's terms whenever they change. Without an `ask`, it proposes one. */
export function lengthFields(ask) {
  const asking = choice(
    "ask",
    "Ask the players",
    [
      ["every_choice", "At every choice", "You decide every move."],
      ["key_moments", "At key moments", KEY_MOMENTS],
    ],
    ask ?? "every_choice",
    ".cards",
  );
  const [every, key] = asking.querySelectorAll("input");
  const length = h("p.notice.length", { "aria-live": "polite" });
  let chosen = Boolean(ask);
  // On click, as choosing what is proposed already changes nothing.
  asking.addEventListener("click", ({ target }) => (chosen ||= target.matches("input")));

  function show(terms) {
    if (!chosen) (terms.people >= 3 && terms.turnSeconds >= HOUR ? key : every).checked = true;
    const words = usualLength(terms, key.checked);
    const limit =
      terms.gameSeconds > 0 &&
      ` Your limit ends it after ${span(terms.gameSeconds)} at the latest.`;
    length.hidden = !words;
    fill(
      length,
      words,
      houseRules(terms.rules).length > 0 && " House rules can change that.",
      limit,
    );
  }
  return { node: [asking, length], show };
}
