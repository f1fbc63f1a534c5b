// Each side's chance to win through the game, tied to the replay.

import { fill, h, s } from "../core/dom.js";
import { mark, SHAPES } from "../core/icons.js";
import { cornerOf } from "../core/reference.js";
import { listed, nameAt } from "../core/words.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 328, 10, 130];

/** Partners win together, so they share a line. */
function sides({ seats, rules }) {
  const colors = seats.map((seat) => seat.color);
  if (!rules.teams) return colors.map((color) => [color]);
  return colors.slice(0, 2).map((color) => [color, cornerOf(color).partner]);
}

export function graph(game, { chances, mistakes }, replay, teach) {
  const x = (step) => LEFT + ((RIGHT - LEFT) * step) / Math.max(replay.last, 1);
  const y = (chance = 0) => BOTTOM - (BOTTOM - TOP) * chance;
  const cursor = s("line.cursor", { y1: TOP, y2: BOTTOM });
  const legend = h("ul.legend");

  const rule = (chance) => [
    s("line.rule", { x1: LEFT, x2: RIGHT, y1: y(chance), y2: y(chance) }),
    s("text", { x: LEFT - 5, y: y(chance) + 3.5 }, `${chance * 100}%`),
  ];
  const line = ([color]) =>
    s(`polyline.${color}`, { points: chances.map((each, n) => [x(n), y(each[color])]).join(" ") });
  // A line bears its colour's shape at a few places, and each line at places of its own.
  const signs = ([color], nth) =>
    [0.15, 0.45, 0.75].map((part) => {
      const step = Math.round((part + nth * 0.06) * replay.last);
      const transform = `translate(${x(step)} ${y(chances[step][color])}) scale(0.55)`;
      return s(`path.sign.${color}`, { d: SHAPES[color], transform });
    });
  const blot = (mistake, n) =>
    s(
      "g.mistake",
      { transform: `translate(${x(mistake.step)} ${y(chances[mistake.step][mistake.color])})` },
      { onpointerdown: (event) => (event.stopPropagation(), teach(mistake)) },
      s("circle", { r: 7.5 }),
      s("text", { y: 3.3 }, n + 1),
    );

  function scrub(event) {
    if (!event.buttons || event.target.closest(".mistake")) return;
    const point = new DOMPoint(event.clientX, event.clientY);
    const along = point.matrixTransform(picture.getScreenCTM().inverse()).x;
    replay.seek(Math.round(((along - LEFT) / (RIGHT - LEFT)) * replay.last));
  }
  const picture = s(
    "svg.graph",
    { viewBox: "0 0 340 140", role: "img", onpointerdown: scrub, onpointermove: scrub },
    { "aria-label": "The chances to win through the game. The list below follows the replay." },
    [0, 0.5, 1].map(rule),
    sides(game).map(line),
    sides(game).map(signs),
    cursor,
    mistakes.map(blot).reverse(),
  );

  function follow() {
    cursor.setAttribute("transform", `translate(${x(replay.step)})`);
    const entry = (side) =>
      h(
        "li",
        side.map(mark),
        h("span", listed(side.map((color) => nameAt(game, color)))),
        h("b", `${Math.round(100 * (chances[replay.step][side[0]] ?? 0))}%`),
      );
    fill(legend, sides(game).map(entry));
  }
  replay.addEventListener("step", follow);
  follow();
  return [picture, legend];
}
