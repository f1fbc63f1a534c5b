// A game under way.

import { before, lastRoll, present } from "../board/scene.js";
import { fill, h } from "../core/dom.js";
import { die } from "../core/icons.js";
import { note, notesOn, recall, remember } from "../core/memory.js";
import { setTitle } from "../core/navigation.js";
import { session } from "../core/session.js";
import { button, complain, speak, tabs, toast } from "../core/widgets.js";
import { gameTitle, isYourTurn, listed, nameAt, seatOf } from "../core/words.js";
import { Actor } from "./acting.js";
import { Arena } from "./arena.js";
import { Offers } from "./offers.js";
import { optionsSheet } from "./options.js";
import { chronicle, recap, sentence } from "./story.js";

const MOST_ACTED = 90;
const MOST_SPOKEN = 16;
const STORY = 200;
// Neither the second half of a double tap, nor a tap meant to skip, may land on a new choice.
const SETTLING_MS = 400;

export class Table {
  #dice = h("div.dice");
  #prompt = h("h2");
  #detail = h("p.hint");
  #extras = h("div.extras");
  #echo = h("div.echo", { "aria-hidden": "true" });
  #story = h("ol.story", { tabindex: 0, "aria-label": "What has happened, newest first" });
  #shown;
  #arrivedAt;
  #state = "resting";
  #settling;

  /** `onEnd` is called when the game's last events have been shown. */
  constructor(follower, talk, signal, onEnd) {
    Object.assign(this, { follower, signal, onEnd });
    const { game, events } = follower;
    this.arena = new Arena(game);
    this.offers = new Offers(this.arena.board, (move) => this.#play(move.move));
    this.actor = new Actor(this.arena.board, (...moment) => this.#showMoment(...moment));
    this.tray = h(
      "section.tray",
      { tabindex: -1, "aria-label": "This turn", onkeydown: (event) => this.#press(event) },
      h("div.say", this.#dice, h("div", this.#prompt, this.#detail)),
      this.offers.node,
      this.#extras,
    );
    const sheets = [{ label: "Moves", node: this.#story }, talk, optionsSheet(follower, signal)];
    this.node = h("div.table", this.arena.node, h("div.side", this.tray, tabs(sheets)));
    this.arena.board.node.addEventListener("click", (event) => this.#tap(event));

    // On another device, whatever came after the player's last move is news too.
    const seen = notesOn(game.id).seen ?? (game.you ? 0 : game.version);
    this.#shown = this.#arrivedAt = Math.min(Math.max(seen, this.#lastOwn(events)), game.version);
    follower.on("change", () => this.#advance(), signal);
    const look = () => (document.hidden ? (this.#arrivedAt = this.#shown) : this.#advance());
    document.addEventListener("visibilitychange", look, { signal });
    signal.addEventListener("abort", () => this.actor.hurry());
    this.#advance();
  }

  #lastOwn(events) {
    const { you } = this.follower.game;
    const own = ({ by, color, type }) =>
      by === "player" && color === you && ["moved", "rolled"].includes(type);
    return events.findLast(own)?.seq ?? 0;
  }

  #enter(state) {
    this.node.dataset.state = this.#state = state;
    if (state === "resting") return;
    // The focus waits here for the next choice, since its button is about to go.
    if (this.tray.contains(document.activeElement)) this.tray.focus({ preventScroll: true });
    this.offers.offer(this.follower.game, []);
    const skip = h("button.quiet.small", { onclick: () => this.#skip() }, "Skip");
    fill(this.#extras, state === "acting" && [fill(this.#echo), skip]);
  }

  async #advance() {
    setTitle(title(this.follower.game));
    // What happens out of sight is kept, to be shown when the player looks again.
    if (this.#state === "acting" || document.hidden) return;
    const told = [];
    while (this.#shown < this.follower.game.version && !this.signal.aborted) {
      const { game, events } = this.follower;
      const fresh = events.filter((event) => event.seq > this.#shown);
      const acted = fresh.slice(-MOST_ACTED);
      const scene = acted.reduceRight(before, present(game));
      this.#enter("acting");
      this.arena.show(game, scene, { events: events.slice(0, -acted.length) });
      await this.actor.act(scene, acted);
      told.push(...fresh.map((event) => sentence(game, event)).filter(Boolean));
      this.#shown = game.version;
    }
    if (this.signal.aborted) return;
    note(this.follower.id, { seen: this.#shown });
    if (told.length) speak(told.slice(-MOST_SPOKEN).join(" "));
    if (this.follower.game.ended_at) return this.onEnd();
    this.#rest();
    if (told.length) speak(this.#prompt.textContent);
    if (told.length) this.#settle();
  }

  #showDice(roll, rolling) {
    const { rules } = this.follower.game;
    const unplayed = [...(roll?.unplayed ?? [])];
    const faces = (roll?.dice ?? Array(rules.dice).fill(0)).map((face) => {
      const live = !roll || (unplayed.includes(face) && unplayed.splice(unplayed.indexOf(face), 1));
      const shown = die(face, `${live ? "" : ".spent"}${rolling ? ".rolling" : ""}`);
      if (!live) shown.setAttribute("aria-label", `${face}, spent`);
      return shown;
    });
    fill(this.#dice, faces);
  }

  #showMoment(scene, event, ms) {
    const { game } = this.follower;
    const events = this.follower.events.filter(({ seq }) => seq <= event.seq);
    this.arena.show(game, scene, { events, ms });
    this.tray.dataset.color = event.color ?? "";
    this.#showDice(
      lastRoll(event.type === "moved" ? events.slice(0, -1) : events),
      event.type === "rolled",
    );
    fill(this.#prompt, nameAt(game, event.color));
    fill(this.#detail, sentence(game, event).replace(`${nameAt(game, event.color)} `, ""));
    const lines = chronicle(game, events.slice(-STORY / 4), this.#arrivedAt);
    fill(this.#story, lines);
    // On a phone the story is out of sight, so the tray repeats the lines before this one.
    fill(
      this.#echo,
      h(
        "ol.story",
        lines.slice(1, 3).map((line) => line.cloneNode(true)),
      ),
    );
  }

  #rest() {
    const { game, events } = this.follower;
    const [scene, yours] = [present(game), isYourTurn(game)];

    this.#enter("resting");
    this.node.dataset.version = game.version;
    this.tray.dataset.color = scene.color;
    this.tray.classList.toggle("yours", yours);
    this.arena.show(game, scene, { events, awaited: game.waiting_for });
    this.#showDice(game.position.dice.length ? lastRoll(events) : null);

    const own = this.#lastOwn(events);
    const since = events.filter(({ seq }) => seq >= own);
    const trails = game.seats
      .map(({ color }) =>
        since.findLast((event) => event.type === "moved" && event.color === color),
      )
      .filter((move) => move && move.from !== "yard" && !(yours && move.color === game.you));
    this.offers.offer(game, yours ? game.legal_moves : [], trails);
    fill(this.#prompt, prompt(game, scene.color));
    fill(
      this.#detail,
      recap(game, own ? since : since.filter(({ type }) => type !== "dice_lost")) ||
        advice(game, own),
    );
    fill(this.#extras, this.#controls(game));
    const first = Math.min(this.#arrivedAt, game.version - STORY);
    fill(
      this.#story,
      chronicle(
        game,
        events.filter(({ seq }) => seq >= first),
        this.#arrivedAt,
      ),
    );

    if (this.node.isConnected) this.#takeFocus();
    else setTimeout(() => this.#takeFocus());
  }

  /** Ready for the keyboard, unless the player is busy elsewhere. */
  #takeFocus() {
    const focused = document.activeElement;
    if (this.tray.contains(focused) || focused.matches("body, h1")) {
      (this.#extras.querySelector(".roll") ?? this.tray).focus({ preventScroll: true });
    }
  }

  #controls(game) {
    const seat = seatOf(game, game.you);
    if (seat?.state !== "playing") return null;
    const autoplay = (label, value, classes) =>
      button(
        label,
        async () => {
          await this.follower.setSeat({ autoplay: value });
          remember("rollsOwnDice", value === "off");
        },
        classes,
      );
    if (seat.autoplay === "all") return autoplay("Take over again", "forced", ".primary");
    const roll = h("button.primary.roll", { onclick: () => this.#play() }, "Roll");
    return [
      isYourTurn(game) && game.waiting_for.action === "roll" && roll,
      !isYourTurn(game) &&
        game.waiting_for &&
        !recall("push") &&
        !session.me.email_verified &&
        h("a.button", { href: "/settings" }, "Tell me when it is my turn"),
      seat.autoplay === "off"
        ? autoplay("Roll for me from now on", "forced", ".quiet.small")
        : autoplay("Let me roll my own dice", "off", ".quiet.small"),
    ];
  }

  #settle() {
    this.node.classList.add("settling");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.node.classList.remove("settling"), SETTLING_MS);
  }

  #skip() {
    this.#settle();
    this.actor.hurry();
  }

  #tap(event) {
    const { game } = this.follower;
    if (this.#state === "acting") this.#skip();
    else if (this.#state !== "resting" || !isYourTurn(game)) return;
    else if (game.waiting_for.action === "roll") this.#play();
    else this.offers.tap(event);
  }

  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat && event.key !== "Tab") event.preventDefault();
    else if (this.#state === "acting" && event.key === "Escape") this.actor.hurry();
    else if (this.#state === "resting") this.offers.press(event);
  }

  /** Without a move, rolls. */
  async #play(move) {
    if (this.#state !== "resting") return;
    const version = this.#shown;
    this.#settle();
    this.#enter("sending");
    this.#arrivedAt = Infinity;
    try {
      await this.follower.play(version, move);
    } catch (error) {
      if (error.code === "stale_version") toast("The game had moved on. This is how it stands.");
      else complain(error);
    }
    if (this.#state === "sending") this.#advance();
  }
}

const title = (game) => (isYourTurn(game) ? "Your turn · " : "") + gameTitle(game);

function prompt(game, mover) {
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

function advice(game, hasPlayed) {
  if (!game.you) return "You are watching.";
  if (isYourTurn(game) && !game.legal_moves.length) return "";
  if (isYourTurn(game))
    return `${hasPlayed ? "" : "Your first choice! "}Tap a lit token, or pick a move.`;
  const { state, autoplay } = seatOf(game, game.you);
  if (state !== "playing")
    return state === "finished" ? "All your tokens are home." : `You ${state}.`;
  return autoplay === "all" ? "Autoplay is playing for you." : "You can leave and come back later.";
}
