"""Points, standings and who goes on. docs/tournaments.md has the rules in words."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NotRequired, TypedDict

from games import models as games
from tournaments.models import Entry, Table, Tournament

WIN = 12  # So that every place at every size of table, shared or not, has whole points.
AVERAGE = WIN // 2


class Seat(TypedDict):
    place: int
    entry: int  # Who held the place then.
    color: str  # Empty for someone who was not seated.
    rank: int | None
    points: int | None  # None until the table is scored.
    gone: bool  # Resigned, forfeited, never came, or withdrew before being seated.
    absent: NotRequired[bool]  # Forfeited or never came, or the game expired.


def results(seats: list[games.Seat], status: str, time_up: bool) -> dict[str, dict[str, Any]]:
    """By colour, what an ended game adds to a table's seats.

    Whoever never came is placed last, however well the caretaker played for them. If the round's
    time ran out, someone whom it never asked may not have come either, and follows all who played.
    """

    def order(seat: games.Seat) -> tuple[int, ...]:
        if seat.never_came:
            return (True,)
        return False, time_up and seat.gone, time_up and seat.unheard_from, seat.rank or 0

    def result(own: games.Seat) -> dict[str, Any]:
        others = [order(seat) for seat in seats if seat is not own]
        rank = own.rank and 1 + sum(other < order(own) for other in others)
        halves = sum((other > order(own)) + (other >= order(own)) for other in others)
        points = AVERAGE * halves // len(others) if rank else AVERAGE
        silent = own.never_came or own.state == games.Seat.State.FORFEITED
        absent = status == Table.Status.EXPIRED or silent
        gone = own.gone or own.never_came
        return {
            "rank": rank,
            "points": points * (not (gone or absent)),
            "gone": gone,
            "absent": absent,
        }

    return {seat.color: result(seat) for seat in seats}


def goes_on(table: Table, holders: dict[int, Entry]) -> int | None:
    """In a knockout: the best place at a scored table that is still in. The lot breaks a tie."""
    able = [seat for seat in table.seats if not seat["gone"] and holders[seat["place"]].entered]
    best = min(able, key=lambda seat: (seat["rank"] or 0, seat["place"]), default=None)
    return best["place"] if best else None


@dataclass
class Standing:
    entry: Entry
    place: int
    rank: int = 1
    points: int = 0
    games: int = 0
    wins: int = 0
    round: int = 0  # The last that the place was drawn in.
    last_points: int = 0
    out: bool = False  # Of a knockout.
    margins: Counter[int] = field(default_factory=Counter)  # By opponent: ahead, less behind.
    opponents: list[int] = field(default_factory=list)

    def add(self, table: Table, own: Seat) -> None:
        self.round, self.last_points = table.round, own["points"] or 0
        self.points += self.last_points
        if own["rank"]:
            self.games += 1
            self.wins += own["rank"] == 1 and not own["gone"]
            for other in table.seats:
                if other["rank"] and other is not own:
                    self.opponents.append(other["place"])
                    ahead = (own["rank"] < other["rank"]) - (own["rank"] > other["rank"])
                    self.margins[other["place"]] += ahead


def standings(
    tournament: Tournament, holders: dict[int, Entry], tables: Iterable[Table]
) -> list[Standing]:
    """Best first. `tables` are in the order of their rounds."""
    rows = {place: Standing(entry, place) for place, entry in holders.items()}
    through = set()
    for table in tables:
        for seat in table.seats:
            rows[seat["place"]].add(table, seat)
        if table.round == tournament.round:
            playing = {seat["place"] for seat in table.seats if seat["points"] is None}
            through |= playing or {goes_on(table, holders)}
    for row in rows.values():
        row.out = bool(not tournament.is_league and tournament.round and row.place not in through)
    merit = _league_merit(tournament, rows) if tournament.is_league else _knockout_merit
    keys = {p: (row.entry.state != Entry.State.REMOVED, merit(row)) for p, row in rows.items()}
    ordered = sorted(rows.values(), key=lambda row: keys[row.place], reverse=True)
    for index, row in enumerate(ordered[1:], 1):
        before = ordered[index - 1]
        row.rank = before.rank if keys[row.place] == keys[before.place] else index + 1
    return ordered


def _knockout_merit(row: Standing) -> tuple[float, ...]:
    return not row.out, row.round, row.last_points * row.out


def _league_merit(
    tournament: Tournament, rows: dict[int, Standing]
) -> Callable[[Standing], tuple[float, ...]]:
    def merit(row: Standing) -> tuple[float, ...]:
        level = (p for p in row.margins if (rows[p].points, rows[p].wins) == (row.points, row.wins))
        head_to_head = sum(row.margins[place] for place in level)
        opposition = sum(rows[place].points for place in row.opponents) / max(len(row.opponents), 1)
        lot = -row.place if tournament.status == Tournament.Status.FINISHED else 0
        return row.points, row.wins, head_to_head, opposition, lot

    return merit


def winner(tournament: Tournament, ordered: list[Standing]) -> Entry | None:
    """Of a tournament that has just finished. It has none if everybody gave up."""
    first = ordered[0]
    won = first.points > 0 if tournament.is_league else first.round and not first.out
    return first.entry if won and first.entry.state != Entry.State.REMOVED else None
