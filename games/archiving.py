"""Soon after a game's end, a worker swaps the rows of its log for one packed row."""

import time
from datetime import datetime

import orjson
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games import log, packing
from games.models import Game, GameArchive
from ludo.celery import DATABASE_DOWN, app
from ludo.service.background import broker, queues

# Each sweep starts another task. So a backlog keeps two of the workers' processes busy, but inside
# `ludo serve`, where it shares the interpreter with the players, one thread for half of the time.
SECONDS_A_TASK = 2 if settings.REDIS_URL else 0.5


def due(now: datetime) -> QuerySet[Game]:
    return Game.objects.filter(archive_at__lte=now).order_by("-archive_at")


def _start() -> None:
    broker.enqueue(archive_games)


queues.register("archives", due, _start, lambda: queues.earliest(due(timezone.now()), "archive_at"))


@app.task(expires=5)
def archive_games() -> None:
    """The latest first, so that a game which has just ended waits behind no backlog."""
    until, failures = time.monotonic() + SECONDS_A_TASK, []
    while time.monotonic() < until:
        latest = due(timezone.now()).only("archive_at", "ended_at")
        if (game := latest.first()) is None:
            break
        try:
            archive(game)
        except DATABASE_DOWN:
            raise
        except Exception as error:
            error.add_note(f"Game {game.id} is put off.")
            failures.append(error)
        else:
            queues.note_work("archives")
    if failures:
        raise ExceptionGroup("Some games could not be archived", failures)


def archive(game: Game) -> None:
    """Packs outside any transaction, since on SQLite each one makes all moves wait."""
    if not game.ended:  # The migration marks every game. This one's end will mark it again.
        _reschedule(game, None)
        return
    # Put off before the work: other workers then pass it by, and so does the next if this one dies.
    if not _reschedule(game, timezone.now() + queues.PUT_OFF):
        return
    entries = log.entries(game)
    packed = packing.pack(entries)
    if _exactly(list(packing.unpack(packed, 0, log.BEYOND_ANY_VERSION))) != _exactly(entries):
        raise ValueError("The archive would differ from the log.")
    with transaction.atomic():
        if _reschedule(game, None) and entries:
            GameArchive(game=game, packed=packed).save()
            game.log.filter(version__lte=entries[-1].version).delete()


def _reschedule(game: Game, when: datetime | None) -> bool:
    """False if another has done so first. It is no change to the game that anybody can see."""
    unchanged = Game.objects.filter(pk=game.pk, archive_at=game.archive_at)
    game.archive_at = when
    return bool(unchanged.update(archive_at=when))


def _exactly(entries: list[packing.Entry]) -> bytes:
    """Unlike `==`, this tells 1 from true, and one order of keys from another."""
    return orjson.dumps([tuple(entry) for entry in entries])
