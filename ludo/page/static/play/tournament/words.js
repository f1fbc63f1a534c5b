// How the page speaks of a tournament.

import { moment, span } from "../core/time.js";
import { playerName, plural } from "../core/words.js";

export const isLeague = ({ format }) => format === "league";

export const knockoutRounds = (players, size) =>
  players < 2 ? 0 : 1 + knockoutRounds(Math.ceil(players / size), size);

export function roundName(tournament, round) {
  const toGo = isLeague(tournament) ? Infinity : tournament.rounds - round;
  return ["Final", "Semi-finals"][toGo] ?? `Round ${round}`;
}

export function formatLine(tournament) {
  const { rounds, table_size, clock } = tournament;
  const format = isLeague(tournament) ? `League of ${plural(rounds, "round")}` : "Knockout";
  return `${format} · tables of ${table_size} · ${span(clock.turn_seconds)} a turn`;
}

export function statusLine(tournament) {
  const { status, round, rounds, players, starts_at, winner } = tournament;
  if (status === "cancelled") return "Cancelled";
  if (status === "finished") return winner ? `${playerName(winner)} won` : "Over, with no winner";
  if (status === "running") {
    if (!round) return "Drawing the tables";
    return isLeague(tournament) ? `Round ${round} of ${rounds}` : roundName(tournament, round);
  }
  return `${players} entered · starts ${starts_at ? moment(starts_at) : "when the organiser says"}`;
}
