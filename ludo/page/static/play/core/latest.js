// The one way to load something and draw it.

import { fill } from "./dom.js";

/**
 * Returns `reload`, which calls `load` with a signal and its own arguments, and `draw` with the
 * result. Only the latest call is drawn, and earlier ones end when it does.
 *
 * A write's answer may be out of date when it arrives, so draw none: call `reload` after it.
 */
export function latest(load, draw, signal) {
  let current;
  signal?.addEventListener("abort", () => current?.stop.abort());
  async function run(stop, asked) {
    try {
      signal?.throwIfAborted();
      const found = await load(stop.signal, ...asked);
      signal?.throwIfAborted();
      if (stop === current.stop) return draw(found);
    } catch (error) {
      if (stop === current.stop) throw error;
    }
    return current.done;
  }
  return (...asked) => {
    current?.stop.abort();
    const call = (current = { stop: new AbortController() });
    return (call.done = run(call.stop, asked));
  };
}

/**
 * A node with `show(...facts)`, which fills it anew only if the facts differ. So a redraw leaves
 * alone whatever has been typed or opened in it.
 */
export function whenChanged(node, build) {
  let drawn;
  node.show = (...facts) => {
    const now = JSON.stringify(facts);
    if (now !== drawn) fill(node, build(...facts));
    drawn = now;
    return node;
  };
  return node;
}

/** Returns a function that runs each task when those that it was given before have ended. */
export function inTurn() {
  let last = Promise.resolve();
  return (task) => (last = last.then(task, task));
}
