// A player's record, on their page.

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { session } from "../core/session.js";
import { card, hint } from "../core/widgets.js";
import { numeral, ordinal, playerName } from "../core/words.js";
import { shelf } from "../game/tile.js";
import { ownDiceCard } from "./own-dice.js";

const LATEST_GAMES = 3;

const totals = (pairs) =>
  h(
    "dl.totals",
    pairs.map(([name, count]) => h("div", h("dt", name), h("dd", numeral(count)))),
  );

function whichGames(isOwn) {
  if (isOwn) return "All your finished games. Others see a private one only if they played in it.";
  return session.me ? "Public games, and private ones with you." : "Public games only.";
}

function statsCard({ games, wins, places, captures, captured }, isOwn) {
  const figures = [
    totals([
      ["Games", games],
      ["Wins", wins],
      ["Captures", captures],
      ["Times captured", captured],
    ]),
    totals(places.map((count, n) => [`${ordinal(n + 1)} place`, count])),
  ];
  return card(
    "Record",
    games ? figures : h("p", "No finished games yet."),
    hint(whichGames(isOwn)),
  );
}

/** `ahead` and `behind` are from the player's side, not the viewer's. */
function score(player, { ahead: theirs, behind: yours }) {
  if (yours > theirs) return `You lead ${numeral(yours)} to ${numeral(theirs)}`;
  if (yours === theirs) return `You are level at ${numeral(yours)} each`;
  return [h("bdi", playerName(player)), ` leads ${numeral(theirs)} to ${numeral(yours)}`];
}

export async function statsCards(player, signal) {
  const { username } = player;
  const isOwn = player.id === session.me?.id;
  const together = { opponent: username, status: "finished", limit: LATEST_GAMES };
  const [stats, latest] = await Promise.all([
    get(`/players/${username}/stats`, {}, signal),
    session.me && !isOwn ? get("/games", together, signal) : { results: [] },
  ]);
  return [
    stats.ahead + stats.behind > 0 &&
      card(
        "Head to head",
        h("p.title", score(player, stats)),
        hint("By who was placed higher, in every game that you finished against each other."),
      ),
    statsCard(stats, isOwn),
    isOwn && ownDiceCard(stats.faces),
    shelf("Latest games together", latest.results),
  ];
}
