// A bot with no dependencies, for Node 20 or later:
//   LUDO_URL=... LUDO_TOKEN=... node javascript_bot.mjs
import { setTimeout as sleep } from "node:timers/promises";

const { LUDO_URL, LUDO_TOKEN } = process.env;
if (!LUDO_URL || !LUDO_TOKEN) stop("Set LUDO_URL and LUDO_TOKEN.");

function choose(game) {
  const worth = (move) => 4 * move.captures.length + 2 * (move.to === "home") + (move.from === "yard");
  return game.legal_moves.reduce((best, move) => (worth(move) > worth(best) ? move : best)).move;
}

function stop(reason) {
  console.error(reason);
  process.exit(1);
}

async function call(path, body) {
  const response = await fetch(`${LUDO_URL.replace(/\/+$/, "")}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${LUDO_TOKEN}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(60_000),
  });
  if (response.ok) return response.json();
  const { code, detail = `HTTP ${response.status}` } = await response.json().catch(() => ({}));
  if (code === "invalid_token" || code === "account_banned") stop(detail);
  if (code === "stale_version") return null; // The game moved on; the next list has it afresh.
  throw Object.assign(new Error(detail), { pause: Number(response.headers.get("Retry-After")) });
}

async function rest(error) {
  console.error(error.cause?.message ?? error.message);
  await sleep(1000 * (error.pause || 2));
}

async function play(game) {
  await call(`/games/${game.id}/moves`, { version: game.version, move: choose(game) });
}

// A move carries its version, so after any failure it is safe simply to go round again.
for (;;) {
  try {
    const { results } = await call("/me/turns?wait=25");
    await Promise.all(results.map((game) => play(game).catch(rest)));
    if (!results.length) await sleep(100); // A service that is stopping answers at once.
  } catch (error) {
    await rest(error);
  }
}
