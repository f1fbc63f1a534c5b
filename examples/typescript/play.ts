// Signs in, or up if need be, and plays one game against a built-in bot:
//   LUDO_URL=... node dist/play.js USERNAME PASSWORD
import { client } from "./api/client.gen.js";
import * as api from "./api/index.js";
import type { Event, Game, Move, Problem } from "./api/index.js";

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

/** Makes our move if it is awaited, and otherwise waits for something to happen. */
async function advance(game: Game): Promise<Game> {
  const path = { id: game.id };
  if (game.waiting_for?.color === game.you) {
    const body = { version: game.version, move: choose(game.legal_moves).move };
    const answer = await api.move({ path, body });
    // A refusal for a stale version carries the game as it is now.
    return answer.error?.game ?? ok(answer).game;
  }
  ok(await api.listEvents({ path, query: { after: game.version, wait: 50 } }));
  return ok(await api.getGame({ path }));
}

client.setConfig({ baseUrl });
client.setConfig({ auth: await signIn() });

let game = ok(
  await api.createGame({
    body: { rules: { preset: "quick" }, seats: [{ kind: "me" }, { kind: "built_in" }] },
    headers: { "Idempotency-Key": crypto.randomUUID() },
  }),
);
for (let shown = 0; game.status === "active" || shown < game.version;) {
  if (shown >= game.version) game = await advance(game);
  const { results } = ok(await api.listEvents({ path: { id: game.id }, query: { after: shown } }));
  results.forEach(show);
  shown += results.length;
}
for (const seat of game.seats) console.log(`Place ${seat.rank}: ${seat.player?.username}`);
console.log(`${baseUrl}/g/${game.id}`);
