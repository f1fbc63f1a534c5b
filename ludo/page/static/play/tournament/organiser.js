// What only the organiser sees: inviting, removing, substitutes, the start and cancelling.

import { all, post, put, remove } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { suggestions } from "../core/players.js";
import {
  button,
  confirm,
  dialog,
  field,
  form,
  grave,
  hint,
  input,
  LITERAL,
  toast,
} from "../core/widgets.js";
import { playerName, plural } from "../core/words.js";
import { entrantName } from "./standings.js";

const AT_FIRST = 50;

/** `done` is given the tournament as it then is. */
function invite(path, done, former) {
  const box = input("username", { ...LITERAL, autocomplete: "off" });
  const suggested = suggestions(box);
  async function send({ username }) {
    const to = `${path}/players/${encodeURIComponent(username.trim())}`;
    const changed = await put(to, { replaces: former?.id });
    node.close();
    toast("Invited.");
    await done(changed);
  }
  const about = "Once they accept, they take over the place and its points from the next round.";
  const fields = [former && h("p", about), field("Username", box), suggested.node];
  const title = former ? `A substitute for ${playerName(former)}` : "Invite a player or a bot";
  const node = dialog(title, form(fields, "Invite", send));
  suggested.refresh();
}

export function organiserControls(tournament, path, done) {
  const { status, players, rated } = tournament;
  const ask = (action) => () => post(`${path}/${action}`, undefined, { safe: true }).then(done);
  const warning = `The first round is drawn for the ${plural(players, "player")} who have entered. Nobody else can join, except as a substitute.`;
  const start = () => confirm("Start the tournament?", warning, "Start", ask("start"));
  const games = rated ? "Games under way are played on." : "So are any games under way.";
  return h(
    "div.row",
    status === "open" && [
      players > 1 && button("Start now", start, ".primary"),
      button("Invite by name", () => invite(path, done)),
      h("a.button", { href: `/organise?change=${tournament.id}` }, "Change"),
    ],
    grave(
      "Cancel the tournament",
      "Cancel this tournament?",
      `It is called off. ${games}`,
      ask("cancel"),
    ),
  );
}

export function playersSheet(path, done, signal) {
  const node = h("div.stack");
  let length = AT_FIRST;

  function row(tournament, entrant, inPlay) {
    const { player, state } = entrant;
    const who = playerName(player);
    const labelled = (text, label, action, classes) => {
      const control = button(text, action, classes);
      control.setAttribute("aria-label", label);
      return control;
    };
    const game = tournament.rated
      ? "They play their present game out."
      : "Any game of theirs is resigned.";
    const out = () => remove(`${path}/players/${player.id}`).then(done);
    const ask = () =>
      confirm(
        `Remove ${who}?`,
        `They cannot join again unless you invite them. ${game}`,
        "Remove",
        out,
      );
    return h(
      "li",
      entrantName(entrant),
      inPlay.has(player.id) &&
        labelled("Substitute", `Substitute for ${who}`, () => invite(path, done, player), ".small"),
      ["invited", "entered"].includes(state) &&
        labelled("Remove", `Remove ${who}`, ask, ".small.grave"),
    );
  }

  async function draw(tournament, standings) {
    const moreRounds = tournament.status === "running" && tournament.round < tournament.rounds;
    const inPlay = new Set(
      standings.filter((each) => moreRounds && !each.knocked_out).map(({ player }) => player.id),
    );
    const wanted = ({ state, player }) =>
      ["invited", "entered"].includes(state) || inPlay.has(player.id);
    // Those who need the organiser's attention come first.
    const entrants = (await all(`${path}/players`, { limit: 250 }, signal))
      .filter(wanted)
      .sort((a, b) => (a.state === "entered") - (b.state === "entered"));
    const more = () => {
      length *= 4;
      return draw(tournament, standings);
    };
    const rows = entrants.slice(0, length).map((each) => row(tournament, each, inPlay));
    fill(
      node,
      rows.length ? h("ul.list", rows) : hint("Nobody has entered yet."),
      entrants.length > length && button("Show more", more, ".quiet"),
      tournament.status === "running" && organiserControls(tournament, path, done),
    );
  }
  return { label: "Players", node, draw };
}
