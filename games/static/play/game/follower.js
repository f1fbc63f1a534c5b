// Keeps one game and its latest events up to date, whatever order the news comes in.

import { all, get, patch, poll, post } from "../core/api.js";
import { witness } from "../core/fairness.js";
import { onChanges } from "../core/feed.js";
import { notesOn } from "../core/memory.js";
import { go } from "../core/navigation.js";

// How many events to read on arrival, at the least and at the most, in a game under way.
const HISTORY = [120, 600];

/** Sends `change` when `game` and `events` have moved on, and `news` when talk may have. */
export class Follower extends EventTarget {
  game = null;
  events = [];
  #newest = null;
  #log = [];
  #start = 0;
  #catchingUp = Promise.resolve();

  constructor(id, signal) {
    super();
    Object.assign(this, { id, signal, path: `/games/${id}` });
  }

  async start() {
    // Listen first: a change that came during the first read would otherwise be missed.
    onChanges((changes) => {
      const change = changes.find(({ game_id }) => game_id === this.id);
      if (change?.game) this.accept(change.game);
      if (change && !change.game && this.game?.you) go("/", { replace: true });
      if (change) this.dispatchEvent(new Event("news"));
    }, this.signal);
    await this.#read();
    // The feed tells only of the player's own games.
    if (!this.game.you && !this.game.ended_at) {
      const hear = ({ results }) => results.length && this.#read(results);
      poll(`${this.path}/events`, () => ({ after: this.game.version }), hear, this.signal);
    }
    return this;
  }

  on(type, listener, signal = this.signal) {
    this.addEventListener(type, listener, { signal });
  }

  async #read(events) {
    await this.accept(await get(this.path, {}, this.signal), events);
  }

  get #reached() {
    return this.#start + this.#log.length;
  }

  #append(events) {
    for (const event of events) if (event.seq === this.#reached + 1) this.#log.push(event);
  }

  /** Takes a copy of the game from anywhere. Only the highest revision counts. */
  accept(game, events = []) {
    witness(game);
    if (!this.#newest && !game.ended_at) {
      const unseen = game.version - (notesOn(this.id).seen ?? game.version);
      this.#start = Math.max(0, game.version - Math.min(HISTORY[0] + unseen, HISTORY[1]));
    }
    if (!this.#newest || game.revision > this.#newest.revision) this.#newest = game;
    this.#append(events);
    const catchUp = () => this.#catchUp();
    return (this.#catchingUp = this.#catchingUp.then(catchUp, catchUp));
  }

  async #catchUp() {
    const game = this.#newest;
    if (game === this.game) return;
    if (this.#reached < game.version) this.#append(await this.#eventsAfter(this.#reached));
    this.game = game;
    this.events = this.#log.slice(0, game.version - this.#start);
    this.dispatchEvent(new Event("change"));
  }

  #eventsAfter(after) {
    return all(`${this.path}/events`, { after, limit: 1000 }, this.signal);
  }

  async wholeLog() {
    return this.#start ? this.#eventsAfter(0) : this.events;
  }

  /** Plays a move, or rolls. It names the version decided on, so a repeat can do no harm. */
  async play(version, move) {
    const path = `${this.path}/${move ? "moves" : "rolls"}`;
    try {
      const played = await post(path, { version, move }, { safe: true, signal: this.signal });
      await this.accept(played.game, played.events);
    } catch (error) {
      if (error.game) await this.accept(error.game);
      throw error;
    }
  }

  async setSeat(settings) {
    const { game, events } = await patch(`${this.path}/seat`, settings);
    await this.accept(game, events);
  }

  /** Joins, starts, cancels or resigns, all of which may be repeated. */
  async ask(action, body) {
    await this.accept(await post(`${this.path}/${action}`, body, { safe: true }));
  }
}
