// One tournament's address, from its first entrant to its winner. It keeps itself up to date.

import { all, get, keepLooking } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { onChanges } from "../core/feed.js";
import { recall, remember } from "../core/memory.js";
import { refresh } from "../core/navigation.js";
import { playerLink } from "../core/players.js";
import { session } from "../core/session.js";
import { countdown, moment, span } from "../core/time.js";
import { card, complain, hint, page, tabs } from "../core/widgets.js";
import { shareLink } from "../game/lobby.js";
import { terms } from "../game/terms.js";
import { entryCard, leaveButton, ownTable } from "./entering.js";
import { organiserControls, playersSheet } from "./organiser.js";
import { entrantName, isOwn, standingsSheet, winnerCard } from "./standings.js";
import { bracketSheet, roundsSheet } from "./tables.js";
import { formatLine, isLeague, statusLine } from "./words.js";

const LOOK_SECONDS = 3;

function entrantsSheet() {
  const node = h("div");
  const draw = (_, standings) => {
    const rows = standings.map((row) => h("li", entrantName(row)));
    fill(node, rows.length ? h("ul.list", rows) : hint("Nobody has entered yet."));
  };
  return { label: "Players", node, draw };
}

function progress(tournament) {
  const { status, clock, round_ends_at, ends_by } = tournament;
  const limit = clock.game_seconds && `A round takes ${span(clock.game_seconds)} at the most.`;
  return [
    h("b", statusLine(tournament)),
    round_ends_at && [" · ", countdown(round_ends_at)],
    ends_by && h("small", `It ends by ${moment(ends_by)} at the latest.`),
    !ends_by && status === "open" && h("small", limit),
  ];
}

/** A change of this gives the screen other parts, and so builds it anew. */
const stageOf = ({ status, you, round, name }) => String([status, you, round > 0, name]);

export async function tournamentScreen({ key, more, signal }) {
  const path = `/tournaments/${key}`;
  // The link's code is kept, for coming back from signing in and for signing up by invitation.
  if (more) [`code.${key}`, "inviteCode"].forEach((name) => remember(name, more));
  const code = { invite_code: recall(`code.${key}`) };
  let tournament = await get(path, code, signal);
  const { status, you, organiser, ended_at, invite_code } = tournament;
  const organising = organiser.id === session.me?.id && !ended_at;
  const readRound = (round) => all(`${path}/tables`, { ...code, round, limit: 250 }, signal);

  const results = tournament.round > 0 && [
    !isLeague(tournament) && bracketSheet(readRound),
    standingsSheet(path, code),
    roundsSheet(readRound),
  ];
  const rules = h("div.stack");
  const leaving = you === "entered" && !ended_at && h("div.row", leaveButton(tournament, path));
  const sheets = [
    results,
    organising ? playersSheet(path, accept, signal) : !results && entrantsSheet(),
    { label: "Rules", node: h("div.stack", rules, leaving) },
  ]
    .flat()
    .filter(Boolean);
  const [format, state, own, controls] = [h("span"), h("p"), h("div.stack"), h("div")];
  let [standings, termsDrawn, revision] = [];

  async function drawOwn() {
    if (you !== "entered" || ended_at) return;
    fill(own, await ownTable(tournament, path, standings.find(isOwn), signal));
  }
  async function draw() {
    const now = tournament;
    const found = (await get(`${path}/standings`, code, signal)).results;
    if (now !== tournament) return;
    standings = found;
    fill(format, formatLine(now));
    fill(state, progress(now));
    if (organising && status === "open") fill(controls, organiserControls(now, path, accept));
    const agreed = JSON.stringify([now.rules, now.clock, now.ask, now.rated, now.visibility]);
    if (agreed !== termsDrawn) fill(rules, terms(now));
    termsDrawn = agreed;
    await Promise.all([drawOwn(), ...sheets.map((sheet) => sheet.draw?.(now, standings))]);
    revision = now.revision;
  }
  async function accept(now) {
    if (now.revision < tournament.revision || now.revision === revision) return;
    if (stageOf(now) !== stageOf(tournament)) return refresh();
    tournament = now;
    await draw();
  }
  await draw();
  const look = async () => accept(await get(path, code, signal));
  if (!ended_at) keepLooking(LOOK_SECONDS, look, signal);
  onChanges((changes) => {
    if (changes.some(({ game }) => game?.tournament?.id === tournament.id))
      drawOwn().catch(complain);
  }, signal);

  const link = !ended_at && invite_code && `/t/${tournament.id}/${invite_code}`;
  const inviting = organising && status === "open";
  const about = `Whoever opens this link can ${status === "open" ? "enter, and " : ""}follow the results.`;
  const node = page(
    h("bdi", tournament.name),
    hint(format, " · organised by ", playerLink(organiser)),
    status === "finished" ? winnerCard(tournament, standings) : state,
    inviting && card("Invite players", hint(about), shareLink(link), controls),
    you !== "entered" && !ended_at && entryCard(tournament, path, code, standings.some(isOwn)),
    own,
    tabs(sheets),
    !inviting && link && card("Share", hint(about), shareLink(link)),
  );
  node.classList.add("tournament", ...(results && !isLeague(tournament) ? ["wide"] : []));
  return node;
}
