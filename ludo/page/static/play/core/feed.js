// Every change and message in the player's games. The leading tab streams them and tells the rest.

import { connected, get, unlessProblem } from "./api.js";
import { witness } from "./fairness.js";
import { inTurn } from "./latest.js";
import { recall, remember } from "./memory.js";
import { session } from "./session.js";
import { stream } from "./stream.js";
import { byRole, onTold, tell } from "./tabs.js";

const listeners = new Set();
let running = null;

function deliver(changes) {
  changes.forEach(({ game }) => game && witness(game));
  const lastOfEach = [...new Map(changes.map((each) => [each.game_id, each])).values()];
  if (changes.length) listeners.forEach((listener) => listener(lastOfEach));
}

async function catchUp(after, signal) {
  for (;;) {
    const { results, cursor } = await get("/me/changes", { after, limit: 250 }, signal);
    signal.throwIfAborted();
    if (!results.length) return;
    deliver(results);
    after = cursor;
  }
}

function follow(account, signal) {
  // The kept cursor is only where a new tab starts. It may be ahead of what this one has heard.
  let after = recall(`cursor.${account}`);

  function hear(events) {
    const [from, changes] = [after, events.map(({ data }) => data)];
    if (events.length) remember(`cursor.${account}`, (after = events.at(-1).id));
    tell("changes", { from, to: after, changes });
    deliver(changes);
  }
  const fail = ({ status, code }) => tell("trouble", { status, code });
  const leader = (until) => stream("/me/stream", { query: () => ({ after }), hear, fail }, until);

  function other(until) {
    const next = inTurn();
    async function hearRelayed({ from, to, changes }) {
      until.throwIfAborted();
      connected(true);
      // This tab was frozen, or the lead has passed to one that was at another place in the feed.
      if (from !== after && to !== after) await catchUp(after, until);
      else deliver(changes);
      after = to;
    }
    onTold("changes", (relayed) => next(() => hearRelayed(relayed)).catch(unlessProblem), until);
    onTold("trouble", showTrouble, until);
  }

  byRole({ leader, other }, signal);
}

// A sign-out needs no telling: every tab sees the token go.
function showTrouble({ status, code }) {
  if (status >= 500) connected(false);
  if (code === "account_banned") dispatchEvent(new Event("banned"));
}

/** Call before a screen reads anything: the kept cursor is then older than all that it reads. */
export function startFeed() {
  const account = session.me?.id;
  if (running?.account === account) return;
  running?.stop.abort();
  running = account ? { account, stop: new AbortController() } : null;
  if (running) follow(account, running.stop.signal);
}

/** Calls the listener with each list of `{game_id, game}`, until the signal ends. */
export function onChanges(listener, signal) {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}
