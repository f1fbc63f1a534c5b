// Keeps one game and all its events up to date, whatever order the updates come in.

import { all, get, patch, poll, post } from "../core/api.js";
import { witness } from "../core/fairness.js";
import { onChanges } from "../core/feed.js";
import { go } from "../core/navigation.js";
import { toast } from "../core/widgets.js";

const renewalOf = (game) => game.dice.renewals.at(-1)?.commitment;

/**
 * Sends `change` when `game` and `events` have moved on, and `talk`, with the feed's item, when
 * there may be new messages.
 */
export class Follower extends EventTarget {
  game = null;
  events = [];
  handedOver = false;
  leaving = false; // The player is giving up their seat on this page, and needs no telling.
  #newest = null;
  #log = [];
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
      if (change?.game) this.dispatchEvent(new CustomEvent("talk", { detail: change }));
      else if (change && this.game?.you && !this.leaving) {
        toast("You no longer have a seat in that game.");
        go("/", { replace: true });
      }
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

  #append(events) {
    for (const event of events) if (event.seq === this.#log.length + 1) this.#log.push(event);
  }

  /** Takes a copy of the game from anywhere. Only the highest revision counts. */
  accept(game, events = []) {
    witness(game);
    if (!this.#newest || game.revision > this.#newest.revision) {
      // New dice mean a restore from a backup, which may have undone what is on the screen.
      if (this.#newest && renewalOf(game) !== renewalOf(this.#newest)) return location.reload();
      this.#newest = game;
    }
    this.#append(events);
    const catchUp = () => this.#catchUp();
    return (this.#catchingUp = this.#catchingUp.then(catchUp, catchUp));
  }

  async #catchUp() {
    const game = this.#newest;
    if (game === this.game) return;
    const query = { after: this.#log.length, limit: 1000 };
    if (query.after < game.version)
      this.#append(await all(`${this.path}/events`, query, this.signal));
    this.game = game;
    this.events = this.#log.slice(0, game.version);
    this.dispatchEvent(new Event("change"));
  }

  /** Posts to `moves`, `rolls` or `caretaker`. With the version named, a repeat does no harm. */
  async play(route, version, move) {
    const path = `${this.path}/${route}`;
    try {
      const played = await post(path, { version, move }, { safe: true, signal: this.signal });
      await this.accept(played.game, played.events);
    } catch (error) {
      if (error.game) await this.accept(error.game);
      throw error;
    }
  }

  /** Whether the page has the caretaker play this seat, one action at a time. */
  handOver(handedOver) {
    this.handedOver = handedOver;
    this.dispatchEvent(new Event("change"));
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
