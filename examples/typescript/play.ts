// Signs in, or up if need be, and plays one game against a built-in bot:
//   LUDO_URL=... node dist/play.js USERNAME PASSWORD
import { setTimeout } from "node:timers/promises";
import { client } from "./api/client.gen.js";
import * as api from "./api/index.js";
import type { Event, Game, Move, Played, Problem } from "./api/index.js";

const [username, password] = process.argv.slice(2);
const baseUrl = process.env.LUDO_URL;
if (!baseUrl || !username || !password) stop("Set LUDO_URL, and give a username and a password.");

function stop(reason: string): never {
  console.error(reason);
  process.exit(1);
}

/** The data of an answer. An app would translate a problem by its `code` and its `errors`. */
function ok<Data>({ data, error }: { data?: Data; error?: Problem }): Data {
  return data ?? stop(error?.detail ?? `${baseUrl} does not answer.`);
}

async function signIn(): Promise<string> {
  const known = await api.createToken({ body: { login: username, password, scope: "play" } });
  if (known.error?.code !== "invalid_credentials") return ok(known).token;
  return ok(await api.createAccount({ body: { username, password } })).token;
}

function choose(moves: Move[]): Move {
  const worth = (move: Move) => 2 * move.captures.length + Number(move.to === "home");
  return moves.reduce((best, move) => (worth(move) > worth(best) ? move : best));
}

function show(event: Event): void {
  // New types of event may appear, so the others are skipped.
  if (event.type === "moved") console.log(`${event.color}: ${event.from} to ${event.to}`);
}

/** The schema cannot say what a stream's events hold. Those that are not updates are talk. */
function isUpdate(data: unknown): data is Played {
  return typeof data === "object" && data !== null && "events" in data;
}

/** Each update of a game, from its first event on, over as many connections as that takes. */
async function* follow(id: string): AsyncGenerator<Played> {
  const connection = new AbortController();
  try {
    for (let version = 0; ; await setTimeout(1000)) {
      const { stream } = await api.streamGame({
        path: { id },
        query: { after: String(version) },
        signal: connection.signal,
        sseMaxRetryAttempts: 1,
      });
      for await (const data of stream) {
        if (!isUpdate(data)) continue;
        version = data.game.version;
        yield data;
      }
      // The generated client hides why a stream was refused, and this does not.
      const { error } = await api.getGame({ path: { id } });
      if (error?.status && error.status < 429) stop(error.detail);
    }
  } finally {
    connection.abort();
  }
}

async function move(game: Game): Promise<void> {
  const body = { version: game.version, move: choose(game.legal_moves).move };
  const answer = await api.move({ path: { id: game.id }, body });
  // The stream brings what came of it or, if the game has moved on, what happened instead.
  if (answer.error?.code !== "stale_version") ok(answer);
}

client.setConfig({ baseUrl });
client.setConfig({ auth: await signIn() });

const { id } = ok(
  await api.createGame({
    body: { rules: { preset: "quick" }, seats: [{ kind: "me" }, { kind: "built_in" }] },
    headers: { "Idempotency-Key": crypto.randomUUID() },
  }),
);
for await (const { game, events } of follow(id)) {
  events.forEach(show);
  if (game.ended_at) {
    for (const seat of game.seats) console.log(`Place ${seat.rank}: ${seat.player?.username}`);
    break;
  }
  if (game.waiting_for?.color === game.you) await move(game);
}
console.log(`${baseUrl}/g/${id}`);
