// A board that shows scenes, moves its tokens, and draws moves on itself.

import { fill, s } from "../core/dom.js";
import { SHAPES } from "../core/icons.js";
import { colors, cornerOf } from "../core/reference.js";
import { CELL, geometry } from "./geometry.js";
import { ground, put } from "./ground.js";

// Where one to four colours stand when they share a square.
// prettier-ignore
const SHARES = [
  [[0, 0]],
  [[-9, -8], [9, 8]],
  [[-10, -9], [10, -9], [0, 10]],
  [[-10, -10], [10, -10], [-10, 10], [10, 10]],
];

const isSameSpot = ([x, y], [otherX, otherY]) => x === otherX && y === otherY;
const pose = ([x, y], scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

const piece = (color, token) =>
  s(
    `g.token.${color}`,
    { "data-token": `${color} ${token}` },
    s("circle.halo", { r: 25 }),
    s("circle.edge", { r: 19, cy: 2.5 }),
    s("circle.rim", { r: 18.5 }),
    s("circle.face", { r: 15 }),
    s("path.shape", { d: SHAPES[color] }),
    s("g.warning", put([-15, -15]), s("circle", { r: 11 }), s("text", { y: 6 }, "!")),
    s("g.count", put([14, -14]), s("circle", { r: 11 }), s("text", { y: 6 })),
  );

export class Board {
  #places;
  #rules;
  #tokens = new Map();
  #labels = []; // Each drawn move's letter: the `move`, its `square`, and where it is `at`.
  #layers = { under: s("g"), tokens: s("g"), over: s("g") };

  constructor(rules, side) {
    this.#places = geometry(side);
    this.#rules = rules;
    const half = this.#places.side / 2 + 8;
    this.node = s(
      "svg.board",
      { viewBox: [-half, -half, 2 * half, 2 * half].join(" "), "aria-hidden": "true" },
      ground(this.#places, rules),
      Object.values(this.#layers),
    );
  }

  /** Puts everything where the scene has it. Given a time, tokens glide there. */
  show(scene, ms = 0) {
    for (const color of colors()) {
      const { classList } = this.node.querySelector(`.corner.${color}`);
      classList.toggle("absent", !scene.tokens[color]);
      classList.toggle("acting", scene.color === color);
      classList.toggle("locked", this.#rules.capture_required && !scene.captured.includes(color));
    }
    const standing = this.#arrange(scene.tokens);
    for (const { node, place, transform, count } of standing) {
      node.getAnimations().forEach((animation) => animation.cancel());
      const was = node.style.transform;
      node.style.transform = transform;
      node.dataset.place = place;
      node.classList.toggle("pile", count > 1);
      node.querySelector(".count text").textContent = count > 1 ? count : "";
      if (ms && was && was !== node.style.transform) {
        node.animate({ transform: [was, transform] }, { duration: ms, easing: "ease-in-out" });
      }
    }
    fill(
      this.#layers.tokens,
      standing.map(({ node }) => node),
    );
    return this;
  }

  /** Tokens of one colour pile up, and the top one bears their number. Colours stand apart. */
  #arrange(tokens) {
    const all = Object.entries(tokens).flatMap(([color, places]) =>
      places.map((place, token) => ({
        color,
        place,
        token,
        at: this.#places.at(color, place, token),
      })),
    );
    all.sort((a, b) => a.at[1] - b.at[1] || b.at[0] - a.at[0]);
    return all.map((each) => {
      const together = all.filter((other) => isSameSpot(other.at, each.at));
      const present = [...new Set(together.map((other) => other.color))];
      const pile = together.filter((other) => other.color === each.color);
      const [dx, dy] = SHARES[present.length - 1][present.indexOf(each.color)];
      const scale = each.place === "yard" ? 1.3 : present.length > 1 ? 0.76 : 1;
      const lift = ((pile.length - 1) / 2 - pile.indexOf(each)) * (9 / pile.length + 1) * scale;
      return {
        node: this.#token(each.color, each.token),
        place: each.place,
        transform: pose([each.at[0] + dx, each.at[1] + dy + lift], scale),
        count: pile.at(-1) === each ? pile.length : 0,
      };
    });
  }

  #token(color, token) {
    const key = `${color} ${token}`;
    if (!this.#tokens.has(key)) this.#tokens.set(key, piece(color, token));
    return this.#tokens.get(key);
  }

  /** Starts a move's tokens hopping along its path. They stay at its end until the next scene. */
  hop(move, ms) {
    const points = this.#route(move);
    move.tokens.forEach((token, n) => {
      const frames = points.flatMap(([x, y], step) => {
        const [fromX, fromY] = points[Math.max(step - 1, 0)];
        const air = pose([(x + fromX) / 2, (y + fromY) / 2 - 10 - 6 * n], 1.25);
        return [...(step ? [air] : []), pose([x, y - 6 * n])];
      });
      const node = this.#token(move.color, token);
      node.classList.remove("pile");
      this.#layers.tokens.append(node);
      node.animate({ transform: frames }, { duration: ms, fill: "forwards" });
    });
  }

  /** Marks the tokens for which `isInDanger(color, place)` holds. */
  warn(isInDanger) {
    for (const [key, node] of this.#tokens)
      node.classList.toggle("endangered", isInDanger(key.split(" ")[0], node.dataset.place));
  }

  /** Something large that appears in a colour's yard, for so many milliseconds. */
  pop(color, text, ms) {
    const at = this.#places.centre(cornerOf(color).yard_area);
    const node = s("g", put(at), s("g.pop", s("circle", { r: 74 }), s("text", { y: 30 }, text)));
    this.node.append(node);
    setTimeout(() => node.remove(), ms);
  }

  burst(color, place) {
    const ring = s(`circle.burst.${color}`, {
      r: 20,
      onanimationend: () => ring.parentNode.remove(),
    });
    this.#layers.over.append(s("g", put(this.#places.at(color, place)), ring));
  }

  #route({ color, from, tokens, path }) {
    return [from, ...path].map((place) => this.#places.at(color, place, tokens[0]));
  }

  /**
   * Draws moves, each as `{move, kind, label}`, in place of those drawn before. The kinds are
   * `past`, `offer`, `played` and `better`. An offer's tokens are lit.
   */
  draw(drawn) {
    const offers = drawn.filter(({ kind }) => kind === "offer").map(({ move }) => move);
    // On a lit token a label would seem that token's, so such a move is labelled at its start.
    const spots = drawn.map(({ move, label }) => {
      const onLit = offers.some(({ from }) => from === move.path.at(-1));
      return (
        label && { at: this.#route(move).at(onLit ? 0 : -1), busy: onLit || this.#occupied(move) }
      );
    });
    const lines = drawn.map(({ move, kind }) => {
      const points = this.#route(move);
      return s(
        `g.route.${kind}.${move.color}`,
        { "data-route": move.move },
        s("polyline.casing", { points: points.join(" ") }),
        s("polyline", { points: points.join(" ") }),
        kind === "past" && s("circle", { r: 7 }, put(points[0])),
      );
    });
    this.#labels = [];
    const targets = drawn.map(({ move, kind, label }, n) => {
      if (!label) return null;
      // A label goes in the middle of an empty square, and to a corner of a busy one.
      const { at } = spots[n];
      const here = spots.filter((spot) => spot && isSameSpot(spot.at, at));
      const [nth, busy] = [here.indexOf(spots[n]), spots[n].busy || here.length > 1];
      const offset = busy ? [nth % 2 ? 15 : -15, nth > 1 ? 15 : -15] : [0, 0];
      this.#labels.push({ move, square: at, at: at.map((n, axis) => n + offset[axis]) });
      return s(
        `g.target.${kind}.${move.color}${move.captures.length ? ".capture" : ""}`,
        { "data-route": move.move },
        put(at),
        busy && nth === 0 && s("circle.ring", { r: 22 }),
        s("g", put(offset), s("circle.tag", { r: busy ? 12.5 : 16 }), s("text", { y: 6.5 }, label)),
      );
    });
    fill(this.#layers.under, lines);
    fill(this.#layers.over, targets);
    for (const [key, node] of this.#tokens) {
      const lit = offers.some((m) => key.startsWith(m.color) && m.from === node.dataset.place);
      node.classList.toggle("lit", lit);
    }
  }

  #occupied({ color, path }) {
    const place = path.at(-1);
    const own = place.startsWith("T") ? "" : `.${color}`;
    return Boolean(this.#layers.tokens.querySelector(`${own}[data-place="${place}"]`));
  }

  /** Fades every drawn move but this one. */
  single(name) {
    for (const node of this.node.querySelectorAll(".offer")) {
      node.classList.toggle("faded", Boolean(name) && node.dataset.route !== name);
    }
  }

  /**
   * What a tap points at: the `moves`, by their token, their end or their letter, and the place of
   * a token of the mover's that is `stuck`. A square is smaller than a finger, so the nearest
   * within reach counts. Once the page has asked which of `some` is meant, the rest count only by
   * their token.
   */
  pointedAt({ clientX, clientY }, moves, some) {
    const shown = some ?? moves;
    const tap = new DOMPoint(clientX, clientY).matrixTransform(this.node.getScreenCTM().inverse());
    const tokens = [...this.#layers.tokens.children].flatMap(({ dataset: { token, place } }) => {
      const [color, n] = token.split(" ");
      const at = this.#places.at(color, place, n);
      const own = moves.filter((move) => move.color === color && move.from === place);
      // On one square, what is on show comes first. A token and a path's end there both count.
      if (own.length) return own.map((move) => ({ move, at, rank: shown.includes(move) ? 0 : 1 }));
      return color === moves[0].color ? { stuck: place, at, rank: 0 } : { at, rank: 2 };
    });
    const ends = shown.map((move) => ({ move, at: this.#route(move).at(-1), rank: 0 }));
    // Among some, a square that has letters leaves the choice to them.
    const hasLetters = ({ at }) => this.#labels.some(({ square }) => isSameSpot(square, at));
    const squares = [...tokens, ...ends];
    const spots = some
      ? [...squares.filter((spot) => !hasLetters(spot)), ...this.#labels]
      : squares;
    const far = ({ at, rank = 0 }) => Math.hypot(at[0] - tap.x, at[1] - tap.y) + rank / 100;
    const nearest = Math.min(...spots.map(far), 1.1 * CELL);
    const hit = spots.filter((spot) => far(spot) === nearest);
    return {
      moves: [...new Set(hit.map(({ move }) => move).filter(Boolean))],
      stuck: hit.find(({ stuck }) => stuck)?.stuck,
    };
  }
}
