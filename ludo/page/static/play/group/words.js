// How the page speaks of a group.

import { isOwn } from "../core/players.js";
import { span } from "../core/time.js";
import { isolated, listed, playerName, plural, rulesTitle } from "../core/words.js";

const WIN = 12; // Points.

export const isAdmin = ({ role }) => role === "admin";

export const named = (player) => isolated(playerName(player));

export const seasonName = ({ name, number }) => (name ? isolated(name) : `Season ${number}`);

export const tableLine = ({ rules, clock, rated }) =>
  `${rulesTitle(rules)} · ${span(clock.turn_seconds)} a turn${rated ? " · rated" : ""}`;

export const summaryLine = (group) =>
  `${plural(group.members, "member")} · ${tableLine(group.terms)}`;

/** "Gran leads Tom 7 to 5". That is in wins where they tell it all, and otherwise in points. */
export function leadLine(standings) {
  const [first, second] = standings;
  if (!first?.points) return "";
  const who = (row) => (isOwn(row) ? "you" : named(row.player));
  const leaders = standings.filter(({ rank }) => rank === 1);
  if (leaders.length > 1) {
    const names = leaders.length > 4 ? plural(leaders.length, "player") : null;
    const all = leaders.sort((a, b) => isOwn(b) - isOwn(a)).map(who);
    return `${names ?? listed(all).replace(/^you/, "You")} share the lead with ${plural(first.points, "point")}`;
  }
  const lead = isOwn(first) ? "You lead" : `${who(first)} leads`;
  if (!second) return lead;
  const byWins =
    first.points === second.points || [first, second].every((row) => row.points === WIN * row.wins);
  return byWins
    ? `${lead} ${who(second)} by ${plural(first.wins, "win")} to ${second.wins}`
    : `${lead} ${who(second)} by ${plural(first.points, "point")} to ${second.points}`;
}
