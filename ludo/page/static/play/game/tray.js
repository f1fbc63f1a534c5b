// The panel by the board: the dice, a few words, and what the player can do.

import { fill, focusOn, h, usesKeyboard } from "../core/dom.js";
import { die } from "../core/icons.js";
import { remember } from "../core/memory.js";
import { withReturn } from "../core/navigation.js";
import { allowsPush, canPush } from "../core/push.js";
import { reference } from "../core/reference.js";
import { session } from "../core/session.js";
import { button } from "../core/widgets.js";
import { byKeyMoments, isSolo, isYourTurn, listed, nameAt, seatOf } from "../core/words.js";

export class Tray {
  #dice = h("div.dice");
  #title = h("h2");
  #detail = h("p.hint");
  #extras = h("div.extras");

  constructor(offers, talk, onkeydown) {
    this.node = h(
      "section.tray",
      { tabindex: -1, "aria-label": "This turn", onkeydown },
      h("div.say", this.#dice, h("div.words", this.#title, this.#detail), talk),
      offers,
      this.#extras,
    );
  }

  say(color, title, detail) {
    this.node.dataset.color = color ?? "";
    fill(this.#title, title);
    fill(this.#detail, detail);
  }

  /** Shows a roll or, without one, so many blank dice. */
  showDice(roll, count = 0, rolling = false) {
    const unplayed = [...(roll?.unplayed ?? [])];
    const faces = (roll?.dice ?? Array(count).fill(0)).map((face) => {
      const live = !roll || (unplayed.includes(face) && unplayed.splice(unplayed.indexOf(face), 1));
      const shown = die(face, `${live ? "" : ".spent"}${rolling ? ".rolling" : ""}`);
      if (!live) shown.setAttribute("aria-label", `${face}, spent`);
      return shown;
    });
    fill(this.#dice, faces);
  }

  offer(...controls) {
    fill(this.#extras, controls);
  }

  /** Gets ready for the keyboard, unless the player is busy elsewhere. */
  takeFocus() {
    const take = () => {
      const focused = document.activeElement;
      if (!focused.contains(this.node) && !focused.matches("h1")) return;
      // A move with the focus fades the others on the board, which only a keyboard needs.
      const first = this.node.querySelector(`.roll, .onward${usesKeyboard() ? ", .move" : ""}`);
      focusOn(first ?? this.node);
    };
    if (this.node.isConnected) take();
    else setTimeout(take);
  }
}

export const takeOver = (follower) =>
  button("Take over again", () => follower.handOver(false), ".primary");

export function controls(follower, roll) {
  const { game } = follower;
  const seat = seatOf(game, game.you);
  if (!seat) return h("a.button", { href: withReturn("/signin") }, "Playing in this game? Sign in");
  if (seat.state !== "playing") return null;
  if (follower.handedOver) return takeOver(follower);
  if (seat.autoplay === "all")
    return button("Take over again", () => follower.setSeat({ autoplay: "forced" }), ".primary");
  const rolls = seat.autoplay === "off";
  async function changeWhoRolls() {
    await follower.setSeat({ autoplay: rolls ? "forced" : "off" });
    remember("rollForMe", rolls);
  }
  const dice = button(
    rolls ? "Roll for me" : "Let me roll my own dice",
    changeWhoRolls,
    ".quiet.small",
  );
  // Any change to the seat, even to what it was, shows the service that its player has come.
  const here = () => follower.setSeat({ autoplay: seat.autoplay });
  return [
    game.tournament &&
      seat.timeouts > 0 &&
      !isYourTurn(game) &&
      button("I am here", here, ".primary"),
    isYourTurn(game) &&
      game.waiting_for.action === "roll" &&
      h("button.primary.roll", { onclick: roll }, "Roll"),
    !isYourTurn(game) &&
      game.waiting_for &&
      !allowsPush() &&
      !(reference.config.mail && session.me.email_verified) &&
      (reference.config.mail || canPush) &&
      h("a.button", { href: "/settings" }, "Tell me when it is my turn"),
    h(
      "div.row",
      !byKeyMoments(game) && dice,
      isSolo(game) && button("Play for me", () => follower.handOver(true), ".quiet.small"),
    ),
  ];
}

export function prompt(game, mover) {
  const { dice, turn } = game.position;
  if (!isYourTurn(game)) {
    const name = nameAt(game, mover);
    return game.waiting_for
      ? `Waiting for ${name}`
      : `${name === "You" ? "Autoplay" : name} is thinking`;
  }
  const lent = turn === game.you ? "" : ", on your partner’s turn";
  return dice.length ? `Play your ${listed(dice)}${lent}` : `Your roll${lent}`;
}

function aim({ tokens_to_win: count, teams }) {
  const tokens = ["one token", "two tokens", "three tokens", "all four tokens"][count - 1];
  return `${teams ? "You and your partner each" : "Be first to"} get ${tokens} round the board and home.`;
}

/** `played` are the types of the actions that the player has made so far. */
export function advice(game, played) {
  if (!game.you) return "You are watching.";
  if (isYourTurn(game) && !game.legal_moves.length) return played.size ? "" : aim(game.rules);
  if (isYourTurn(game)) {
    const first = played.has("moved") ? "" : "Your first move! ";
    return `${byKeyMoments(game) ? "A key moment. " : first}Tap a lit token, or pick a move.`;
  }
  const { state, autoplay } = seatOf(game, game.you);
  if (state !== "playing")
    return state === "finished" ? "All your tokens are home." : `You ${state}.`;
  return autoplay === "all" ? "Autoplay is playing for you." : "You can leave and come back later.";
}
