"""Each account's feed of changed games.

A number or a time given out by the writer could commit after a higher one, and a reader would
step past it. So a writer only marks a row fresh, and the reader numbers the rows once they have
committed.
"""

import hashlib
import time
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Max, Q

from accounts import people
from accounts.models import Account
from games.models import Change, Game, SyncCursor
from ludo.service.db import compiled
from ludo.service.server import long_poll

# A cursor is the last number listed or, from here up, the id of a SyncCursor.
_STORED = 9 * 10**17
_LIVE = Q(game__ended_at=None)


def queue_for_feeds(
    game: Game, account_ids: Collection[UUID], now: datetime
) -> list[compiled.Write]:
    """What puts the game in these accounts' feeds. The commit wakes their long polls."""
    long_poll.wake([game.id, *account_ids])
    rows = [Change(game_id=game.id, account_id=each, changed_at=now) for each in account_ids]
    return compiled.insert(rows, ["game", "account"], update_fields=["fresh", "changed_at"])


def mark(game: Game, account_ids: Collection[UUID], now: datetime) -> None:
    """For a change that is not to the game or its seats, such as a message."""
    compiled.save(queue_for_feeds(game, account_ids, now))


class Batch(NamedTuple):
    rows: list[Change]
    cursor: str
    more: bool


def read(account: Account, cursor: str | None, most: int) -> Batch:
    """A first sync goes through the feed twice: for the live games, and then for all the rest."""
    if cursor and int(cursor) < _STORED:
        return _rest(account, int(cursor), 0, most)
    # If it has been pruned, the first sync begins again.
    stored = SyncCursor.objects.filter(account=account, pk=cursor).first() if cursor else None
    after = stored.live_through if stored else 0
    if stored and stored.rest_through is not None:
        return _rest(account, stored.rest_through, after, most)
    found = _since(account, after, most + 1, _LIVE)
    live = found[:most]
    last = live[-1].number if live else after
    if len(found) > most:
        return Batch(live, _store(account, last, None), True)
    rest = _rest(account, 0, last, most - len(live))
    once_each = {row.game_id: row for row in live + rest.rows}  # One may have changed meanwhile.
    return Batch(list(once_each.values()), rest.cursor, rest.more)


def _rest(account: Account, number: int, live_through: int, most: int) -> Batch:
    """Leaves out the live games that have been listed. One that changes gets a higher number."""
    unlisted = ~(_LIVE & Q(number__range=(1, live_through), fresh=False)) if live_through else Q()
    found = _since(account, number, most + 1, unlisted)
    rows, more = found[:most], len(found) > most
    last = rows[-1].number if rows else number
    if more and last < live_through:
        return Batch(rows, _store(account, live_through, last), more)
    return Batch(rows, str(max(last, live_through)), more)


def _store(account: Account, live_through: int, rest_through: int | None) -> str:
    """The same place always gets the same id, so that asking again adds no row."""
    place = {"account": account, "live_through": live_through, "rest_through": rest_through}
    digest = hashlib.sha256(f"{account.id} {live_through} {rest_through}".encode()).digest()
    cursor = SyncCursor(id=_STORED + int.from_bytes(digest[:7]), **place)
    SyncCursor.objects.bulk_create([cursor], ignore_conflicts=True)
    return str(cursor.id)


def _since(account: Account, number: int, most: int, which: Q) -> list[Change]:
    feed = Change.objects.filter(account=account)
    fresh = feed.filter(which, fresh=True)
    if fresh.exists():
        with transaction.atomic():
            people.lock_caller(account)
            # A row that a writer holds stays fresh, and is numbered by a later read.
            held = fresh.select_for_update(skip_locked=True, of=["self"])
            rows = list(held.order_by("changed_at")[:most])
            last = feed.aggregate(last=Max("number"))["last"]
            # Starting from the time keeps cursors good after a restore from an older backup.
            for each, row in enumerate(rows, max(last + 1, time.time_ns() // 1000)):
                row.number, row.fresh = each, False
            Change.objects.bulk_update(rows, ["number", "fresh"])
    later = feed.filter(which, number__gt=number)
    return list(later.select_related("game").order_by("number")[:most])
