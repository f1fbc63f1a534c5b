// Acts events out on the board, one after another.

import { after, shifted } from "../board/scene.js";
import { stillness } from "../core/dom.js";
import { sounds } from "../core/sound.js";
import { FAST, pace } from "./pace.js";

const GLIDE = 450;
const AUDIBLE = 0.3; // At less of their usual time, dice and steps would be a din.

const hopping = (event) => Math.max(event.path.length, 3) * pace().hop;

const pause = (ms, signal) =>
  new Promise((resolve) => {
    setTimeout(resolve, ms);
    signal.addEventListener("abort", resolve);
  });

function duration(event) {
  const dwell = pace().pauses[event.type] ?? 0;
  if (event.type !== "moved") return dwell;
  return hopping(event) + (event.captures.length ? pace().capture : 0) + dwell;
}

export class Animator {
  #run = new AbortController();
  #endsAt = Infinity;

  /** `show(scene, event, ms)` draws a moment. */
  constructor(boardView, show) {
    Object.assign(this, { boardView, board: boardView.board, show });
  }

  /** Nothing more is drawn of what is being acted, so the caller can draw something else. */
  stop() {
    this.#run.abort();
  }

  /** What is being acted is to end within so many milliseconds. */
  hurry(ms) {
    this.#endsAt = Math.min(this.#endsAt, performance.now() + ms);
  }

  /** Takes no more than `longest` milliseconds. */
  async act(scene, events, longest = Infinity) {
    this.stop();
    const { signal } = (this.#run = new AbortController());
    this.#endsAt = performance.now() + Math.min(longest, pace().longest);
    let toGo = events.reduce((sum, each) => sum + duration(each), 1);
    // With reduced motion, tokens jump: at the steady pace each move still has its time.
    const still = stillness.matches;
    if (still && pace() === FAST) return;
    for (const event of events) {
      const squeeze = Math.min((this.#endsAt - performance.now()) / toGo, 1);
      if (signal.aborted || document.hidden || squeeze <= 0) return;
      toGo -= duration(event);
      const next = after(scene, event);
      let ms = squeeze * duration(event);
      if (squeeze > AUDIBLE && event.type === "rolled") sounds.roll();
      if (squeeze > AUDIBLE && event.type === "moved")
        sounds.steps(event.path.length, squeeze * hopping(event));
      if (event.type === "moved" && !still) {
        ms -= squeeze * hopping(event);
        await this.#hop(scene, event, squeeze * hopping(event), signal);
        if (signal.aborted) return;
      }
      if (event.type === "moved" || ms)
        this.show(next, event, still ? 0 : Math.min(ms, squeeze * GLIDE));
      this.boardView.celebrate(event);
      if (ms) await pause(ms, signal);
      scene = next;
    }
  }

  async #hop(scene, event, ms, signal) {
    const { color, tokens, path, captures } = event;
    this.show({ ...scene, color }, event, 0);
    this.board.hop(event, ms);
    await pause(ms, signal);
    if (signal.aborted) return;
    this.board.show(
      shifted(
        scene,
        tokens.map((token) => ({ color, token, to: path.at(-1) })),
      ),
    );
    if (captures.length || event.to === "home") this.board.burst(color, path.at(-1));
  }
}
