// Events in words.

import { isMe, isYours, listed, nameAt, outcome, plural } from "../core/words.js";

const DECIDERS = { order: "standing order", timeout: "out of time", caretaker: "autoplay" };
const BURNED = { reroll: ", so it is rolled again", end_turn: ", so the turn is over" };
const EARNED = { six: "a 6", capture: "the capture", home: "getting home" };

export const isOwnAction = (game, { by, color, type }) =>
  by === "player" && isYours(game, color) && ["moved", "rolled"].includes(type);

export function victims(game, captures) {
  const named = captures.map(({ color }) => (isMe(game, color) ? "you" : nameAt(game, color)));
  return listed([...new Set(named)]);
}

function moved(game, { color, from, to, path, tokens, captures, by }) {
  const deeds = [
    from === "yard"
      ? "brought a token out"
      : `moved ${tokens.length > 1 ? "a pair " : ""}${path.length}`,
    captures.length && `captured ${victims(game, captures)}`,
    to === "home" && (path.at(-1) === "home" ? "got home" : "jumped home"),
  ];
  const decider = by === "assistant" && isMe(game, color) ? "chosen for you" : DECIDERS[by];
  return listed(deeds.filter(Boolean)) + (decider ? ` (${decider})` : "");
}

/** What the event's colour did, to follow its name. */
export function deed(game, event) {
  const gone = event.reason === "forfeited" ? "forfeited on time" : "resigned";
  switch (event.type) {
    case "started":
      return event.opening?.length ? "won the opening roll" : "went first";
    case "rolled":
      return `rolled ${listed(event.dice)}`;
    case "moved":
      return moved(game, event);
    case "roll_earned":
      return `earned a roll for ${EARNED[event.reason] ?? event.reason}`;
    case "dice_lost":
      return event.reason === "finished" ? "" : `had no legal move for ${listed(event.dice)}`;
    case "roll_burned":
      return `lost the roll: a third 6 in a row is void${BURNED[event.reason] ?? ""}`;
    case "turn_undone":
      return "had the whole turn taken back";
    case "finished":
      return event.gathered ? "finished the race" : "brought every token home";
    case "timed_out":
      return "ran out of time";
    case "left":
      return gone;
    case "abandoned":
      return `${gone}, and a bot took the seat`;
    default:
      return "";
  }
}

export function sentence(game, event) {
  if (event.type === "game_over") return `${outcome(game)}.`;
  if (event.type === "time_up") return "The game’s time ran out: the rest is played for everyone.";
  if (event.type === "dice_renewed")
    return "The service was restored from a backup. The game goes on from here, with new dice.";
  if (event.type === "expired") return "Nobody played on, so the game expired.";
  if (event.type === "cancelled") return "The game was cancelled.";
  const words = deed(game, event);
  return words && `${nameAt(game, event.color)} ${words}.`;
}

/** Why a game ended, unless it was played out as usual. */
export function whyItEnded(game, events) {
  const [before, last] = events.slice(-2);
  const cause =
    events.find(({ type }) => ["time_up", "expired", "cancelled"].includes(type)) ??
    (last?.type === "game_over" && ["left", "abandoned"].includes(before.type) && before);
  if (!cause) return "";
  // Nobody takes a seat when its whole team has gone.
  return sentence(game, cause.type === "abandoned" ? { ...cause, type: "left" } : cause);
}

/** What happened to the player in these events that they would not want to miss. */
export function recap(game, events) {
  const own = (type) => events.filter((each) => each.type === type && each.color === game.you);
  const hits = events.filter(({ captures }) => captures?.some(({ color }) => color === game.you));
  const hitters = [...new Set(hits.map(({ color }) => nameAt(game, color)))];
  const dead = own("dice_lost").flatMap((event) => event.dice);
  return [
    own("timed_out").length && "Your time ran out.",
    own("moved").some(({ by }) => by === "timeout") && "A bot played that turn for you.",
    own("moved").some(({ by }) => by === "order") && "Your standing orders moved for you.",
    own("turn_undone").length && "A third 6 took your turn back.",
    own("roll_burned").length > own("turn_undone").length && "You lost a roll to a third 6.",
    hits.length && `${listed(hitters)} captured you.`,
    dead.length > 3 && `You had no legal move for ${plural(dead.length, "number")} you rolled.`,
    dead.length && dead.length <= 3 && `You had no legal move for your ${listed(dead)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
