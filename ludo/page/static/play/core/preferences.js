// How this browser shows and plays a game.

import { recall, remember } from "./memory.js";
import { toggle } from "./widgets.js";

// By the name that it is stored under: whether it starts on, its label, and what it does.
const SWITCHES = {
  sound: [true, "Sound", "The dice, each step, captures and tokens that get home."],
  vibration: [true, "Vibrate on my turn", "On phones that can."],
  fastPace: [false, "Fast pace", "Shows the others’ turns in a few seconds."],
  loneMoves: [true, "Play a lone move for me", "After your roll, if only one move is legal."],
  dangerMarks: [false, "Mark tokens in danger", "Those with an opponent up to six steps behind."],
};

/** Sends `change`. */
export const preferences = new EventTarget();

export const prefers = (name) => recall(name) ?? SWITCHES[name][0];

export function prefer(name, on) {
  remember(name, on);
  preferences.dispatchEvent(new Event("change"));
}

export const preferenceToggles = (signal) =>
  Object.entries(SWITCHES).map(([name, [, label, about]]) => {
    const onchange = ({ target }) => prefer(name, target.checked);
    const node = toggle(name, label, prefers(name), about, { onchange });
    const show = () => (node.querySelector("input").checked = prefers(name));
    preferences.addEventListener("change", show, { signal });
    return node;
  });
