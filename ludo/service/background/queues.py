"""Each kind of work has a Celery queue. This knows what each is owed, and how it is doing."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from celery.exceptions import SoftTimeLimitExceeded
from celery.signals import task_failure
from django.conf import settings
from django.db import Error as DatabaseError
from django.db.models import F, Min, QuerySet
from django.utils import timezone

from ludo.celery import DATABASE_DOWN
from ludo.service.models import QueueStatus

log = logging.getLogger(__name__)

STALLED_AFTER = timedelta(minutes=1)
PUT_OFF = timedelta(minutes=1)  # A job that has failed, so that it holds up no other.
STARTED_BY_A_SWEEP = 500  # Tasks, in each queue.


Due = Callable[[datetime], QuerySet[Any]]


class Work(NamedTuple):
    # The rows that are owed something, in the order of an index. It is compiled once, with a
    # stand-in for the time, so it may depend on nothing else.
    due: Due
    start: Callable[[], object]  # Sends tasks for them. The sweep calls it if there are any.
    owed_since: Callable[[], datetime | None]  # When the oldest job fell due.


WORK: dict[str, Work] = {}


def register(
    queue: str, due: Due, start: Callable[[], object], owed_since: Callable[[], datetime | None]
) -> None:
    WORK[queue] = Work(due, start, owed_since)


def earliest(rows: QuerySet[Any], field: str) -> datetime | None:
    first: datetime | None = rows.aggregate(first=Min(field))["first"]
    return first


def do_each(steps: Iterable[Callable[[], object]]) -> None:
    """A step that fails stops no later one. The last failure is raised, and other faults logged."""
    failure = None
    for step in steps:
        try:
            step()
        except Exception as error:
            # A database that is down fails every step, and that is no fault of the step's.
            if failure and not isinstance(failure, DATABASE_DOWN):
                log.error("A step failed", exc_info=failure)
            failure = error
            if isinstance(error, SoftTimeLimitExceeded):
                break
    if failure:
        raise failure


def note_work(queue: str) -> None:
    """Call when a job has been done. A process writes that down only once in five seconds."""
    _note_work(queue, timezone.now().timestamp() // 5)


@lru_cache
def _note_work(queue: str, _period: float) -> None:
    _update(queue, worked_at=timezone.now())


def note_failure(queue: str, error: BaseException) -> None:
    if isinstance(error, DATABASE_DOWN):
        log.warning("The database is unavailable to the queue %s: %s", queue, error)
        return
    _note_work.cache_clear()  # So that the very next success is written down.
    with suppress(DatabaseError):
        _update(queue, failures=F("failures") + 1, failed_at=timezone.now())


@task_failure.connect
def note_failed_task(sender: Any, exception: BaseException, **_: object) -> None:
    if route := settings.CELERY_TASK_ROUTES.get(sender.name):
        note_failure(route["queue"], exception)


def _update(queue: str, **changes: object) -> None:
    # No transaction, in which a worker that froze would hold the row against all others.
    row = QueueStatus.objects.filter(queue=queue)
    if not row.update(**changes):
        QueueStatus.objects.bulk_create([QueueStatus(queue=queue)], ignore_conflicts=True)
        row.update(**changes)


def status(queue: str) -> QueueStatus:
    return QueueStatus.objects.filter(queue=queue).first() or QueueStatus(queue=queue)


def is_stalled(queue: str) -> bool:
    """It has lately done nothing, though its jobs fail or are long due. A backlog is no stall."""
    found, lately = status(queue), timezone.now() - STALLED_AFTER
    worked_at = found.worked_at or datetime.min.replace(tzinfo=UTC)
    if worked_at > lately:
        return False
    since = WORK[queue].owed_since()
    failing = found.failed_at and found.failed_at > max(worked_at, lately - PUT_OFF)
    return bool(failing or (since and since < lately))
