// A tournament's tables: round by round, and as a bracket.

import { fill, h, s } from "../core/dom.js";
import { mark } from "../core/icons.js";
import { session } from "../core/session.js";
import { complain, field, hint, select } from "../core/widgets.js";
import { ordinal, playerName } from "../core/words.js";
import { isLeague, roundName } from "./words.js";

const WIDEST_BRACKET = 16; // Tables in its first column.
const STATES = {
  waiting: "being seated",
  active: "playing",
  expired: "abandoned",
  cancelled: "cancelled",
  bye: "bye",
};

function tableCard(tournament, table) {
  const { number, status, game_id, seats } = table;
  const line = ({ player, color, rank, points, gone, next_table }) => {
    const through = next_table || (rank === 1 && !gone);
    const best = isLeague(tournament) ? rank === 1 && !gone : through;
    const score = isLeague(tournament) ? points != null && `+${points}` : rank && ordinal(rank);
    return h(
      `li${best ? ".best" : ""}${player.id === session.me?.id ? ".own" : ""}`,
      color && mark(color),
      h("bdi", playerName(player)),
      h("small", gone ? "left" : score),
    );
  };
  // Someone who has only the link can follow the results, but not a private game.
  const mayWatch =
    tournament.visibility === "public" ||
    tournament.you ||
    tournament.organiser.id === session.me?.id;
  const title = `Table ${number}`;
  const link = { href: `/g/${game_id}`, "data-key": game_id };
  return h(
    "div.pairing",
    h("p", game_id && mayWatch ? h("a", link, title) : h("b", title), h("small", STATES[status])),
    h("ul", seats.toSorted((a, b) => (a.rank ?? 5) - (b.rank ?? 5)).map(line)),
  );
}

/** `read` gives the tables of a round. */
export function roundsSheet(read) {
  const [picker, cards] = [h("div"), h("div.pairings")];
  let tournament, chosen, latest;

  async function drawCards() {
    const request = (latest = read(chosen ?? tournament.round));
    const tables = await request;
    if (request !== latest) return;
    fill(
      cards,
      tables.map((table) => tableCard(tournament, table)),
    );
  }
  function draw(now) {
    if (now.round !== tournament?.round) {
      const rounds = Array.from({ length: now.round }, (_, n) => [n + 1, roundName(now, n + 1)]);
      fill(picker, field("Round", select("round", rounds, chosen ?? now.round)));
    }
    tournament = now;
    return drawCards();
  }
  picker.addEventListener("change", ({ target }) => {
    // Whoever looks at the latest round is taken on to the next when it is drawn.
    chosen = Number(target.value) === tournament.round ? null : Number(target.value);
    drawCards().catch(complain);
  });
  return { label: "Tables", node: h("div.stack", picker, cards), draw };
}

/** For a round that is yet to be drawn: which of its tables each earlier one will probably feed. */
function feeds(earlier, size) {
  const count = Math.ceil(earlier / size);
  const seats = (table) => Math.ceil((earlier - table) / count);
  return Array.from({ length: count }, (_, table) => Array(seats(table)).fill(table + 1)).flat();
}

/** Each column has rows of one height, so a table's middle is known without measuring. */
function connectors(targets, count) {
  const middle = (index, of) => (100 * (index + 0.5)) / of;
  const lines = targets.map(
    (target, n) => target && `M0 ${middle(n, targets.length)}H5V${middle(target - 1, count)}H10`,
  );
  const box = { viewBox: "0 0 10 100", preserveAspectRatio: "none", "aria-hidden": "true" };
  return h("div.connectors", s("svg", box, s("path", { d: lines.filter(Boolean).join("") })));
}

export function bracketSheet(read) {
  const columns = h("div.bracket");
  const note = h("div");

  async function draw(tournament) {
    const { rounds, round: latest, table_size: size, ended_at } = tournament;
    const depth = Math.floor(Math.log2(WIDEST_BRACKET) / Math.log2(size));
    const first = Math.max(1, (ended_at ? latest : rounds) - depth);
    const drawn = Array.from({ length: Math.max(0, latest - first + 1) }, (_, n) => first + n);
    const tables = await Promise.all(drawn.map(read));
    const parts = [];
    let earlier = [];
    for (let round = first; tables.length && round <= (ended_at ? latest : rounds); round++) {
      const known = tables[round - first];
      const next = (table) => table.seats.find((seat) => seat.next_table)?.next_table;
      const targets = known ? earlier.map(next) : feeds(earlier.length, size);
      const here = known ?? Array(targets.at(-1)).fill(null);
      const cards = here.map((table) =>
        h("div", table ? tableCard(tournament, table) : h("div.pairing.vacant", "To be drawn")),
      );
      if (earlier.length) parts.push(connectors(targets, here.length));
      parts.push(h("section", h("h2", roundName(tournament, round)), h("div", cards)));
      earlier = here;
    }
    fill(columns, parts);
    fill(note, first > 1 && hint(`The bracket begins with round ${first}. Tables has the rest.`));
  }
  const region = { role: "group", "aria-label": "Bracket", tabindex: 0 };
  return { label: "Bracket", node: h("div.stack", note, h("div.scroller", region, columns)), draw };
}
