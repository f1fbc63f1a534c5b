// Leaderboards and players' pages.

import { all, following, get, put, remove } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { playerLink } from "../core/players.js";
import { presetOf, reference } from "../core/reference.js";
import { session } from "../core/session.js";
import { day } from "../core/time.js";
import {
  button,
  card,
  choice,
  complain,
  field,
  hint,
  page,
  saving,
  select,
  table,
  toggle,
} from "../core/widgets.js";
import { isGone, ordinal, playerName } from "../core/words.js";
import { challengeButton, presence, whatItAccepts } from "../game/challenge.js";
import { report } from "../game/talk.js";

const HOW =
  "A rating is provisional for its first five games. Nobody gains from a game that ends before it is really played, and games against the same opponent count less and less.";

const figure = ({ rating, provisional }) => [
  h("b", rating),
  provisional && h("small", "provisional"),
];

export async function leadersScreen({ signal }) {
  const presets = reference.rules.presets.map(({ name, title }) => [name, title]);
  const preset = select("preset", presets, "standard");
  const kinds = choice(
    "kind",
    "Who",
    [
      ["person", "People"],
      ["bot", "Bots"],
    ],
    "person",
  );
  const board = h("div.stack");
  let latest;

  async function show(request, earlier = []) {
    latest = request;
    const found = await request;
    if (latest !== request) return;
    const standings = [...earlier, ...found.results];
    const rows = standings.map(({ place, player, games, wins, ...standing }) => [
      h("span.named", h("span.place", place), playerLink(player)),
      figure(standing),
      games,
      wins,
    ]);
    fill(
      board,
      rows.length
        ? table("Leaders", ["Player", "Rating", "Games", "Wins"], rows)
        : hint(
            "Nobody has finished a rated game of this yet. ",
            h("a", { href: "/match" }, "Be the first"),
          ),
      found.next && button("Show more", () => show(following(found, signal), standings), ".quiet"),
    );
  }
  const load = () =>
    show(
      get(`/leaderboards/${preset.value}`, { kind: kinds.querySelector(":checked").value }, signal),
    );
  await load();
  const filters = h(
    "div.row.joined",
    { onchange: () => load().catch(complain) },
    field("Rules", preset),
    kinds,
  );
  return page("Leaders", card(null, filters, board), hint(HOW));
}

async function muteBlockOrReport(player, signal) {
  const listSwitch = async (kind, label, about) => {
    const path = `/me/${kind}/${player.username}`;
    const on = (await all(`/me/${kind}`, {}, signal)).some(({ id }) => id === player.id);
    const onchange = saving(({ target }) => (target.checked ? put : remove)(path));
    return toggle(kind, label, on, about, { onchange });
  };
  return card(
    null,
    await Promise.all([
      listSwitch("mutes", "Mute", "Hides their messages from you."),
      listSwitch("blocks", "Block", "No invitations, new games or messages between you."),
    ]),
    button("Report", () => report(player), ".grave"),
  );
}

export async function playerScreen({ key, signal }) {
  const [player, { results }] = await Promise.all([
    get(`/players/${key}`, {}, signal),
    get(`/players/${key}/results`, { limit: 20 }, signal),
  ]);
  const stranger = session.me && ![player.id, player.owner?.id].includes(session.me.id);
  const title = (preset) => presetOf(preset).title;
  const ratings = player.ratings.map(({ preset, games, wins, ...standing }) => [
    title(preset),
    figure(standing),
    games,
    wins,
  ]);
  const history = results.map(({ preset, ended_at, rank, state, rating_after }) => [
    [title(preset), h("small", day(ended_at))],
    isGone({ state }) ? state : ordinal(rank),
    rating_after,
  ]);
  return page(
    playerName(player),
    hint(
      `@${player.username} · since ${day(player.created_at)}`,
      player.owner && [" · a bot of ", playerLink(player.owner)],
    ),
    player.accepts && h("p", presence(player), " ", whatItAccepts(player)),
    player.id !== session.me?.id &&
      ((player.accepts && challengeButton(player, ".primary")) ||
        h("a.button.primary", { href: `/new?with=${player.username}` }, "Invite to a game")),
    card(
      "Ratings",
      ratings.length
        ? table("Ratings", ["Rules", "Rating", "Games", "Wins"], ratings)
        : hint("No rated games yet."),
    ),
    history.length > 0 &&
      card("Latest rated games", table("Results", ["Game", "Place", "Rating"], history)),
    stranger && (await muteBlockOrReport(player, signal)),
  );
}
