// How the page speaks of a tournament.

import { moment, span } from "../core/time.js";
import { listed, playerName, plural } from "../core/words.js";

const CANCELLED = {
  organiser: "Cancelled by its organiser",
  operator: "Cancelled by whoever runs this service",
  too_few_players: "Cancelled: fewer than two had entered by its start",
  organiser_gone: "Cancelled: its organiser left this service",
};

const TERMS = {
  starts_at: "the start",
  clock: "the clock",
  format: "the format",
  table_size: "the size of the tables",
  rounds: "the number of rounds",
  rules: "the rules",
  ask: "key moments",
  visibility: "who may watch",
  rated: "whether it is rated",
  accept_bots: "whether bots may enter",
};

export const changesTo = ({ changed }) => listed(changed.map((name) => TERMS[name] ?? "its terms"));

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
  if (status === "cancelled") return CANCELLED[tournament.cancel_reason] ?? "Cancelled";
  if (status === "finished") return winner ? `${playerName(winner)} won` : "Over, with no winner";
  if (status === "running") {
    if (!round) return "Drawing the tables";
    return isLeague(tournament) ? `Round ${round} of ${rounds}` : roundName(tournament, round);
  }
  return `${players} entered · starts ${starts_at ? moment(starts_at) : "when the organiser says"}`;
}
