"""A worker counts the games that finished before stats were kept, in the order of their ids."""

import time
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games import log, queries
from games.models import Game
from ludo.celery import DATABASE_DOWN
from ludo.service.background import claims
from players.models import StatsBacklog
from players.stats import counting, scoring

GAMES_A_STEP = 500
# Inside `ludo serve` it shares the interpreter with the players, so it rests until the next sweep.
SECONDS_A_STEP, REST = (2, timedelta(0)) if settings.REDIS_URL else (0.3, timedelta(seconds=0.3))


def _due(now: datetime) -> QuerySet[StatsBacklog]:
    return StatsBacklog.objects.filter(due_at__lte=now).annotate(owner=F("pk"), since=F("due_at"))


@claims.task("stats", _due)
def count_older_games(backlog_id: UUID) -> None:
    row, until = StatsBacklog.objects.filter(pk=backlog_id), time.monotonic() + SECONDS_A_STEP
    if (backlog := row.first()) is None:
        return
    left = Game.objects.filter(pk__gt=backlog.after, pk__lte=backlog.through).order_by("pk")
    games = list(left.only("status", "rules", "visibility")[:GAMES_A_STEP])
    if not games:
        row.delete()
        return
    for game in games:
        try:
            if game.status == Game.Status.FINISHED:  # A live one is counted as it ends.
                _count(game)
        except DATABASE_DOWN:
            raise
        except Exception as error:
            _split(backlog, game)
            error.add_note(f"Game {game.id} is put off.")
            raise
        backlog.after = game.id
        if time.monotonic() > until:
            break
    row.update(after=backlog.after, due_at=timezone.now() + REST)


def _count(game: Game) -> None:
    """Reads the log outside the transaction, since on SQLite each one makes all moves wait."""
    play = scoring.play_of(log.all_events(game))
    with transaction.atomic():
        Game.objects.select_for_update(no_key=True).values("pk").get(pk=game.pk)
        counting.count(game, queries.seats_at(game), play)


@transaction.atomic
def _split(backlog: StatsBacklog, failed: Game) -> None:
    """Leaves only the game that failed in the range that is put off, so it holds up no other."""
    if failed.id != backlog.through:
        StatsBacklog.objects.create(after=failed.id, through=backlog.through)
        StatsBacklog.objects.filter(pk=backlog.pk).update(after=backlog.after, through=failed.id)
