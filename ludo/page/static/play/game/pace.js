// How long the page dwells on what happens, in milliseconds.

import { prefers } from "../core/preferences.js";

const STEADY = {
  hop: 170,
  capture: 1000,
  longest: Infinity,
  pauses: {
    rolled: 1000,
    moved: 450,
    dice_lost: 900,
    roll_burned: 2000,
    turn_undone: 1500,
    timed_out: 1500,
    time_up: 2500,
    finished: 1500,
  },
};

export const FAST = {
  hop: 130,
  capture: 450,
  longest: 6000, // However much has happened.
  pauses: {
    rolled: 520,
    moved: 120,
    dice_lost: 420,
    roll_burned: 1300,
    turn_undone: 900,
    timed_out: 900,
    time_up: 900,
    finished: 900,
  },
};

export const pace = () => (prefers("fastPace") ? FAST : STEADY);
