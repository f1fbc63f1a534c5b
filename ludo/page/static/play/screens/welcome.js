// The first page, for someone with no account.

import { Board } from "../board/board.js";
import { h } from "../core/dom.js";
import { onHomeScreen } from "../core/guests.js";
import { icon } from "../core/icons.js";
import { presetOf, reference } from "../core/reference.js";
import { button, hint } from "../core/widgets.js";
import { playBots } from "../game/create.js";

const SAMPLE = {
  tokens: {
    red: ["T8", "T30", "yard", "home"],
    green: ["T17", "T17", "C3", "yard"],
    yellow: ["T26", "T44", "yard", "yard"],
    blue: ["T3", "T36", "C2", "yard"],
  },
  captured: [],
};

const POINTS = [
  ["A game that gets finished", "Play live in minutes, or over days and only when it matters."],
  ["Your own rules", "One die or two, blockades, partners: as you play it at home."],
  ["Dice you can check", "Afterwards, verify every roll and see what was luck and what was skill."],
];

const LINKS = [
  ["/watch", "Public games"],
  ["/players", "Players and bots"],
  ["/groups", "Groups"],
  ["/tournaments", "Tournaments"],
  ["/signup", "Create an account"],
];

function ways() {
  const { sign_up: who } = reference.config;
  if (who === "open")
    return [
      button([icon("play"), "Play now"], () => playBots("medium"), ".primary.large"),
      h("a.button.large", { href: "/new" }, "Play with friends"),
      h("a.button.large", { href: "/phone" }, "Play on this phone"),
      hint("Against bots or friends. No account needed."),
    ];
  return [
    h("a.button.primary.large", { href: "/signin" }, "Sign in"),
    hint(
      who === "code" ? "New here? Ask a member for an invitation link." : "It is for members only.",
    ),
  ];
}

export function welcomeScreen() {
  const board = new Board(presetOf("casual").rules, "red").show(SAMPLE);
  return h(
    "div.welcome",
    h("div.showpiece", board.node),
    h(
      "div.stack",
      h("h1", "Ludo, at your own pace"),
      ways(),
      onHomeScreen &&
        h(
          "p.notice",
          "Games that you began in Safari are still there. Create an account in Safari, then ",
          h("a", { href: "/signin" }, "sign in here"),
          ".",
        ),
    ),
    h(
      "ul.points",
      POINTS.map(([title, text]) => h("li", h("h2", title), hint(text))),
    ),
    hint(
      reference.config.sign_up === "open" &&
        LINKS.map(([href, text]) => [h("a", { href }, text), " · "]),
      h("a", { href: "/api/docs" }, "API for apps and bots"),
    ),
  );
}
