// Acts events out on the board, one after another.

import { after, shifted } from "../board/scene.js";
import { stillness } from "../core/dom.js";

const GLIDE = 450;
const HOP = 130;
// However much has happened, watching it takes no longer than this.
const LONGEST = 6000;
const PAUSES = { rolled: 520, dice_lost: 420, roll_burned: 1300, timed_out: 900, finished: 900 };

const hopping = (event) => Math.max(event.path.length, 3) * HOP;

function duration(event) {
  if (event.type === "moved") return hopping(event) + (event.captures.length ? GLIDE : 0) + 120;
  return event.type === "turn_undone" ? 2 * GLIDE : (PAUSES[event.type] ?? 0);
}

export class Actor {
  #hurried = false;
  #wake = null;

  /** `show(scene, event, ms)` draws a moment. */
  constructor(board, show) {
    Object.assign(this, { board, show });
  }

  hurry() {
    this.#hurried = true;
    this.#wake?.();
  }

  #pause(ms) {
    if (this.#hurried) return null;
    return new Promise((resolve) => setTimeout((this.#wake = resolve), ms));
  }

  async act(scene, events) {
    const pace = Math.min(1, LONGEST / events.reduce((sum, each) => sum + duration(each), 1));
    this.#hurried = false;
    for (const event of events) {
      if (this.#hurried || document.hidden || stillness.matches) return;
      const next = after(scene, event);
      let ms = pace * duration(event);
      if (event.type === "moved") ms -= await this.#hop(scene, event, pace);
      if (event.type === "moved" || ms) this.show(next, event, Math.min(ms, pace * GLIDE));
      if (ms) await this.#pause(ms);
      scene = next;
    }
  }

  async #hop(scene, event, pace) {
    const { color, tokens, path, captures } = event;
    const ms = pace * hopping(event);
    this.show({ ...scene, color }, event, 0);
    this.board.hop(event, ms);
    await this.#pause(ms);
    this.board.show(
      shifted(
        scene,
        tokens.map((token) => ({ color, token, to: path.at(-1) })),
      ),
    );
    if (captures.length || event.to === "home") this.board.burst(color, path.at(-1));
    return ms;
  }
}
