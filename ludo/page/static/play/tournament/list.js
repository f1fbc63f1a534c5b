// The player's tournaments, and the public ones.

import { all, get } from "../core/api.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { session } from "../core/session.js";
import { hint } from "../core/widgets.js";
import { formatLine, statusLine } from "./words.js";

function tile(tournament) {
  const invited = tournament.you === "invited" && !tournament.ended_at;
  return h(
    "li",
    h(
      `a.tile.tournament${invited ? ".yours" : ""}`,
      { href: `/t/${tournament.id}`, "data-key": tournament.id },
      icon("cup"),
      h(
        "span",
        h("b", h("bdi", tournament.name)),
        h("small", formatLine(tournament)),
        h("span", invited && [h("b", "You are invited"), " · "], statusLine(tournament)),
      ),
    ),
  );
}

export const tournamentShelf = (title, tournaments) =>
  tournaments.length > 0 &&
  h("section.stack", h("h2", title), h("ul.tiles", tournaments.map(tile)));

export async function tournamentsScreen({ signal }) {
  const [mine, { results }] = await Promise.all([
    session.me ? all("/tournaments", {}, signal) : [],
    get("/tournaments", { scope: "public" }, signal),
  ]);
  const shown = ({ id, status }) => status !== "cancelled" && !mine.some((own) => own.id === id);
  const [live, over] = [mine.filter((each) => !each.ended_at), mine.filter((e) => e.ended_at)];
  return h(
    "div.page.wide",
    h("h1", "Tournaments"),
    hint("A league or a knockout for your club, family or bots. It draws and seats itself."),
    h("div.row", h("a.button.primary", { href: "/organise" }, icon("plus"), "Organise one")),
    h(
      "div.shelves",
      tournamentShelf("Yours", live),
      tournamentShelf("Public", results.filter(shown)),
      tournamentShelf("Over", over),
    ),
  );
}
