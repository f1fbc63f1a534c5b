// What only the organiser sees: inviting, removing, substitutes, the start and cancelling.

import { create, post, put, remove } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { confirm, form, grave } from "../core/forms.js";
import { go } from "../core/navigation.js";
import { suggestions } from "../core/players.js";
import { button, dialog, field, hint, input, labelled, LITERAL, toast } from "../core/widgets.js";
import { playerName, plural } from "../core/words.js";
import { inviteList } from "./pasted-list.js";
import { entrantName } from "./standings.js";
import { isLeague } from "./words.js";

const AT_FIRST = 50;

async function sendInvitation({ path, reload }, username, former) {
  await put(`${path}/players/${encodeURIComponent(username)}`, { replaces: former?.id });
  toast("Invited.");
  return reload;
}

function invite(link, former) {
  const box = input("username", { ...LITERAL, autocomplete: "off" });
  const suggested = suggestions(box);
  async function send() {
    const next = await sendInvitation(link, await suggested.username(), former);
    node.close();
    return next;
  }
  const about = "Once they accept, they take over the place and its points from the next round.";
  const fields = [former && h("p", about), field("Name", box), suggested.node];
  const title = former ? `A substitute for ${playerName(former)}` : "Invite a player or a bot";
  const node = dialog(title, form(fields, "Invite", send));
  suggested.refresh();
}

export function organiserControls({ id, status, players, rated }, link) {
  const ask = (action) => () =>
    post(`${link.path}/${action}`, undefined, { safe: true }).then(() => link.reload);
  const warning = `The first round is drawn for the ${plural(players, "player")} who have entered. Nobody else can join, except as a substitute.`;
  const start = () => confirm("Start the tournament?", warning, "Start", ask("start"));
  const games = rated ? "Games under way are played on." : "So are any games under way.";
  return h(
    "div.row",
    status === "open" && [
      players > 1 && button("Start now", start, ".primary"),
      button("Invite by name", () => invite(link)),
      button("Invite a list", () => inviteList(link)),
      h("a.button", { href: `/organise?change=${id}` }, "Change"),
    ],
    grave(
      "Cancel the tournament",
      "Cancel this tournament?",
      `It is called off. ${games}`,
      ask("cancel"),
    ),
  );
}

export function againButton({ id, name, group }) {
  async function make(values) {
    const made = await create(`/tournaments/${id}/again`, values);
    return () => go(`/t/${made.id}`);
  }
  const who = group ? "The group’s members" : "Those who entered this one";
  const fields = () => [
    h("p", `${who} are invited to a new one on the same terms. You can change it until it starts.`),
    field("Name", input("name", { required: true, maxlength: 80, value: name })),
  ];
  const ask = () => dialog("Run it again", form(fields(), "Create the tournament", make));
  return button("Run it again", ask, ".primary");
}

function removal(tournament, { state, may_return }) {
  if (state === "invited") return "Their invitation is withdrawn.";
  const back = may_return
    ? "They cannot join again unless you invite them back."
    : `This is final${isLeague(tournament) ? "" : " in a knockout"}.`;
  if (tournament.status === "open") return back;
  return `${back} ${tournament.rated ? "They play their present game out." : "Any game of theirs is resigned."}`;
}

const isIn = ({ state }) => ["invited", "entered"].includes(state);

function row(tournament, entrant, link) {
  const { player, replaceable, may_return } = entrant;
  const who = playerName(player);
  const out = () => remove(`${link.path}/players/${player.id}`).then(() => link.reload);
  const ask = () => confirm(`Remove ${who}?`, removal(tournament, entrant), "Remove", out);
  const back = () => sendInvitation(link, player.username);
  return h(
    "li",
    entrantName(entrant),
    replaceable &&
      tournament.status === "running" &&
      labelled(`Substitute for ${who}`, "Substitute", () => invite(link, player), ".small"),
    isIn(entrant)
      ? labelled(`Remove ${who}`, "Remove", ask, ".small.grave")
      : may_return && labelled(`Invite back ${who}`, "Invite back", back, ".small"),
  );
}

export function playersSheet(link) {
  const node = h("div.stack");
  let length = AT_FIRST;

  function draw(found) {
    const { tournament } = found;
    // Those who need the organiser's attention come first.
    const entrants = found.entrants
      .filter((each) => isIn(each) || each.replaceable || each.may_return)
      .sort((a, b) => (a.state === "entered") - (b.state === "entered"));
    const more = () => {
      length *= 4;
      draw(found);
    };
    const rows = entrants.slice(0, length).map((each) => row(tournament, each, link));
    fill(
      node,
      rows.length ? h("ul.list", rows) : hint("Nobody has entered yet."),
      entrants.length > length && button("Show more", more, ".quiet"),
      tournament.status === "running" && organiserControls(tournament, link),
    );
  }
  return { label: "Players", node, draw };
}
