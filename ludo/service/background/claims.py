"""Fairness between owners: in a queue, each has one job claimed at a time.

When a job ends, its owner's next goes to the back of Celery's queue, so one owner's thousand jobs
delay another's by one. A claim whose task was lost lapses, and the sweep makes a new one.
"""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from celery import Task
from django.db import transaction
from django.utils import timezone

from ludo.celery import DATABASE_DOWN, app
from ludo.service.background import broker, queues
from ludo.service.background.queues import Due
from ludo.service.models import Claim

LEASE = timedelta(seconds=10)

Job = Callable[[UUID], None]

_tasks: dict[str, tuple["Task[Any, Any]", Due]] = {}


def task(queue: str, due: Due) -> Callable[[Job], Job]:
    """Makes a Celery task of a function that does a short step for one row, given its id.

    `due` gives the rows that are owed a step, annotated with their `owner` and `since` when. A step
    that outlasts its lease may be run twice, so it must check under a lock that it is still owed.
    """

    def declare(job: Job) -> Job:
        @app.task(name=f"{job.__module__}.{job.__name__}")
        def run(subject: str, claim_id: str) -> None:
            _run(job, UUID(subject), claim_id)

        _tasks[queue] = run, due
        queues.register(
            queue,
            due=lambda now: due(now).order_by("since"),
            start=functools.partial(_start, queue, queues.STARTED_BY_A_SWEEP),
            owed_since=lambda: queues.earliest(due(timezone.now()), "since"),
        )
        return job

    return declare


def _run(job: Job, subject: UUID, claim_id: str) -> None:
    row = Claim.objects.filter(pk=claim_id)
    if not row.update(until=timezone.now() + LEASE) or (claim := row.first()) is None:
        return  # It lapsed while this task waited, and another task has taken its place.
    try:
        job(subject)
    except DATABASE_DOWN:
        raise
    except Exception:
        # Not `row`: by the time that a job meets its time limit, it has been claimed anew.
        failed = Claim.objects.filter(queue=claim.queue, subject=subject)
        failed.update(owner=None, until=timezone.now() + queues.PUT_OFF)
        _start(claim.queue, 1, owner=claim.owner)
        raise
    row.delete()
    queues.note_work(claim.queue)
    _start(claim.queue, 1, owner=claim.owner)


def _start(queue: str, most: int, **which: object) -> None:
    (run, due), now = _tasks[queue], timezone.now()
    live = Claim.objects.filter(queue=queue, until__gt=now)
    waiting = due(now).filter(**which).exclude(pk__in=live.values("subject"))
    waiting = waiting.exclude(owner__in=live.exclude(owner=None).values("owner"))
    oldest: dict[UUID, UUID] = {}
    for owner, subject in waiting.order_by("since").values_list("owner", "pk")[:most]:
        oldest.setdefault(owner, subject)
    if oldest:
        Claim.objects.filter(queue=queue, until__lte=now).delete()
        new = [Claim(queue=queue, owner=o, subject=s, until=now + LEASE) for o, s in oldest.items()]
        # Of two processes that claim for one owner, one stores its row, and only its task runs.
        for claim in Claim.objects.bulk_create(new, ignore_conflicts=True):
            broker.enqueue(run, str(claim.subject), str(claim.id))


def start_soon(queue: str, subject: UUID | str) -> None:
    """After the commit, starts this job if it is due and its owner has no other claimed."""

    def start() -> None:
        with suppress(*DATABASE_DOWN):
            _start(queue, 1, pk=subject)

    transaction.on_commit(start, robust=True)


@contextmanager
def held(queue: str, subject: UUID) -> Iterator[None]:
    """Keeps workers from a job while a request does a step of it."""
    claim = Claim.objects.create(queue=queue, subject=subject, until=timezone.now() + LEASE)
    try:
        yield
    finally:
        claim.delete()
    start_soon(queue, subject)
