"""Reading a game's log, from its rows or from its archive.

The rows are always the end of the log, and the archive has all that comes before them. Archiving
swaps rows for the archive in one transaction, so a reader takes the rows first, by one statement,
and looks for an archive only if they do not reach back far enough. That is right however old its
copy of the game is, and costs a live game no query.
"""

from itertools import chain
from typing import Any

from django.db import connection
from django.db.models import QuerySet, Subquery
from django.db.models.functions import Coalesce

from games import packing
from games.models import Game, GameArchive, GameLogEntry
from games.packing import Entry

BEYOND_ANY_VERSION = 2**31


def events_after(game: Game, seq: int, most: int) -> list[dict[str, Any]]:
    if seq >= game.version:
        return []
    last = min(seq + most, game.version)
    first = game.log.filter(version__lte=seq).order_by("-version").values("version")[:1]
    rows = game.log.filter(version__gte=Coalesce(Subquery(first), 0), version__lt=last)
    found = _column(game, rows, "events", seq, last)
    return [event for event in found if seq < event["seq"] <= seq + most]


def actions_of(game: Game) -> list[dict[str, Any]]:
    return _column(game, game.log.filter(version__lt=game.version), "actions", 0, game.version)


def all_events(game: Game) -> list[dict[str, Any]]:
    """As far as they are saved."""
    return _column(game, game.log.all(), "events", 0, BEYOND_ANY_VERSION)


def entries(game: Game) -> list[Entry]:
    rows = [Entry(*row) for row in game.log.order_by("version").values_list(*Entry._fields)]
    return _archived(game, 0, rows[0].version if rows else BEYOND_ANY_VERSION) + rows


def entry_at(game: Game, version: int) -> Entry | None:
    """The entry that was made at this version. The game must be locked."""
    if row := game.log.filter(version=version).values_list(*Entry._fields).first():
        return Entry(*row)
    around = _archived(game, version, version + 1) if game.ended else []
    return next((entry for entry in around if entry.version == version), None)


def _column(
    game: Game, rows: QuerySet[GameLogEntry], name: str, after: int, before: int
) -> list[dict[str, Any]]:
    """The events or the actions of the entries between two versions, whose rows these are."""
    found = list(rows.order_by("version").values_list("version", name))
    earlier = _archived(game, after, found[0][0] if found else before)
    lists = [*(getattr(entry, name) for entry in earlier), *(items for _, items in found)]
    return list(chain.from_iterable(lists))


def _archived(game: Game, after: int, before: int) -> list[Entry]:
    if before <= after:
        return []
    packed = GameArchive.objects.filter(game=game).values_list("packed", flat=True).first()
    return list(packing.unpack(bytes(packed), after, before)) if packed else []


def entries_written() -> int:
    """In all games. It is the last id given out, which stays when its row is archived."""
    if connection.vendor == "postgresql":
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id')::regclass)"
    else:
        query = "SELECT max(seq) FROM sqlite_sequence WHERE name = %s"
    with connection.cursor() as cursor:
        cursor.execute(query, [GameLogEntry._meta.db_table])
        return cursor.fetchone()[0] or 0
