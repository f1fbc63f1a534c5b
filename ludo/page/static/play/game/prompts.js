// What the tray says while the board is at rest.

import { countdown } from "../core/time.js";
import {
  byKeyMoments,
  capital,
  isOnOffer,
  isPlaying,
  isShared,
  isYourTurn,
  listed,
  nameAt,
  ownSeat,
  seatOf,
} from "../core/words.js";
import { isOwnAction, recap, sentence } from "./story.js";

const STAKES = {
  can_capture: ({ colors }) => `You can capture ${colors.map(capital).join(" or ")}.`,
  leader_in_danger: () => "Your leading token is in danger.",
  in_danger: () => "A token of yours is in danger.",
  can_go_home: () => "You can bring a token home.",
  can_reach_column: () => "You can reach your home column.",
  can_enter: () => "You can bring a token out.",
  can_be_safe: () => "You can reach a safe square.",
  risky_move: () => "A move could put a token in danger.",
  moves: ({ count }) => `You have ${count} moves to choose from.`,
};

export function prompt({ game, handedOver }, mover) {
  const { dice, turn } = game.position;
  const name = nameAt(game, mover);
  if (handedOver && mover === game.you) return "Playing for you";
  if (!isYourTurn(game)) return game.waiting_for ? `Waiting for ${name}` : `${name} to play`;
  const lent = turn === game.you ? "" : ", on your partner’s turn";
  const task = dice.length ? `play your ${listed(dice)}${lent}` : `your roll${lent}`;
  return isShared(game) ? `${name}, ${task}` : capital(task);
}

function aim({ tokens_to_win: count, teams }) {
  const tokens = ["one token", "two tokens", "three tokens", "all four tokens"][count - 1];
  return `${teams ? "You and your partner each" : "Be first to"} get ${tokens} round the board and home.`;
}

/** The events from the player's latest action on. */
export const sinceOwnAction = ({ game, events }) =>
  events.slice(
    Math.max(
      events.findLastIndex((event) => isOwnAction(game, event)),
      0,
    ),
  );

const isChoosing = ({ game, handedOver }) =>
  isYourTurn(game) && !handedOver && game.legal_moves.length > 0;

/** The line beneath the prompt. With a move to make, it says why the player is asked. */
export function detail(follower) {
  const { game, events, handedOver, missedOffer } = follower;
  if (!game.you) return "You are watching.";
  if (handedOver) return "The medium bot has your seat.";
  if (isChoosing(follower)) {
    const stakes = game.waiting_for.at_stake.map(({ code, params }) => STAKES[code]?.(params));
    return stakes.join(" ").trim() || "You have one legal move.";
  }
  if (missedOffer) return "The assistant chose for you. Touch the page to be asked again.";
  const hasActed = events.some((event) => isOwnAction(game, event));
  const since = sinceOwnAction(follower).filter(({ type }) => hasActed || type !== "dice_lost");
  // Whoever is handed the phone has not seen what happened last.
  const news = isShared(game)
    ? hasActed && since.map((event) => sentence(game, event)).findLast(Boolean)
    : recap(game, since);
  if (news) return news;
  if (isYourTurn(game)) return hasActed ? "" : aim(game.rules);
  const { state } = ownSeat(game);
  if (!isPlaying(game)) return `You ${state}.`;
  if (state === "finished" && !isShared(game)) return "All your tokens are home.";
  const { color } = game.waiting_for ?? {};
  return color && seatOf(game, color).present
    ? `${nameAt(game, color)} is at the table.`
    : "You can leave and come back later.";
}

/** The line beneath the moves. */
export function footnote(follower) {
  const { game, events } = follower;
  if (!isChoosing(follower)) return null;
  if (isOnOffer(game))
    return ["Choose, or the assistant will: ", countdown(game.waiting_for.assistant_at, 5)];
  const news = sinceOwnAction(follower).filter(({ type }) => type !== "dice_lost");
  const hasMoved = events.some((event) => isOwnAction(game, event) && event.type === "moved");
  return [
    !isShared(game) && recap(game, news),
    byKeyMoments(game) && "A key moment: the game waits for you.",
    !hasMoved && "Tap a lit token, or pick a move.",
  ]
    .filter(Boolean)
    .join(" ");
}
