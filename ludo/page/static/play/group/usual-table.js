// The fields for a group's rules and clock.

import { h } from "../core/dom.js";
import { termsFields } from "../game/terms-fields.js";

/** `players()` is how many the estimate of a game's length is for. */
export function usualTableFields(was, players = () => 4) {
  const terms = termsFields(was, { inGroup: true });
  const show = () => terms.show(players(), players());
  const node = h("div.stack", { onchange: show }, terms.rules.node, terms.clock);
  show();
  return { node, show, read: terms.read, rules: terms.rules };
}
