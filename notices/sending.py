"""Claims an owner's notices, sends each at least once, and records how it went.

The task does not wait for the answers: the event loop does. So neither a slow receiver nor a dead
one delays other people's notices.
"""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID
from weakref import WeakValueDictionary

from django.db.models import Min, QuerySet
from django.utils import timezone

from accounts import quiet_hours
from ludo.celery import DATABASE_DOWN, app
from ludo.service.background import broker, queues
from ludo.service.db import compiled
from notices import channels, event_loop, messages, retries
from notices.models import Channel, Notice
from notices.transports.errors import Gone, Refused, Undelivered
from notices.transports.http_client import Answer
from notices.transports.transport import OutgoingMessage
from notices.types import TYPES, Outcome, Outdated

AT_ONCE = 4  # Notices under way for a healthy channel. A new or failing one gets one.
AT_ONCE_FOR_AN_OWNER = 100  # A person with their bots. Every one takes a socket.
BY_ONE_TASK = 10
ANSWERS_A_SECOND = 30  # Of one owner's webhooks, in each process. Bots can answer without end.

Status = Notice.Status

_finishing: WeakValueDictionary[UUID, asyncio.Lock] = WeakValueDictionary()


def _due(now: datetime | None = None) -> QuerySet[Notice]:
    return Notice.objects.filter(due_at__lte=now or timezone.now()).order_by("due_at")


def send_soon(owner_id: UUID | str) -> None:
    """An owner has one task waiting at most, so that nobody's notice is far back in the queue."""
    broker.enqueue_once(send_notices, str(owner_id))


def _start_all() -> None:
    # Those that are failing go last, or a crowd of them would fill every batch.
    waits = _due().values("owner_id").annotate(since=Min("due_at"), tries=Min("attempts"))
    for row in waits.order_by("tries", "since")[: queues.STARTED_BY_A_SWEEP]:
        send_soon(row["owner_id"])


queues.register("notices", _due, _start_all, lambda: queues.earliest(_due(), "due_at"))


@app.task(expires=30)
def send_notices(owner_id: str) -> None:
    """What finds no room now is sent when one that is under way ends."""
    broker.has_begun(send_notices, owner_id)
    owed, now = Notice.objects.filter(owner_id=owner_id), timezone.now()
    leased = owed.filter(status=Status.SENDING, due_at__gt=now)
    rows = list(leased.values_list("channel", "channel__healthy"))
    under_way = Counter(id for id, _ in rows)
    full = {id for id, healthy in rows if under_way[id] >= _at_once(healthy)}
    room = max(min(AT_ONCE_FOR_AN_OWNER - len(rows), BY_ONE_TASK), 0)
    due = list(owed.filter(due_at__lte=now).exclude(channel__in=full).order_by("due_at")[:room])
    found = Channel.objects.select_related("account").in_bulk({each.channel_id for each in due})

    def send(notice: Notice) -> None:
        if (channel := found.get(notice.channel_id)) is None:
            notice.delete()
        elif under_way[channel.id] < _at_once(channel.healthy):
            under_way[channel.id] += 1
            if _claim(notice) and not _start(notice, channel):
                under_way[channel.id] -= 1

    next_batch = [partial(send_soon, owner_id)] if len(due) == BY_ONE_TASK else []
    queues.do_each([*(partial(send, notice) for notice in due), *next_batch])


def _at_once(healthy: bool | None) -> int:
    return AT_ONCE if healthy else 1


def _claim(notice: Notice) -> bool:
    """One statement, which only one of several tasks can win, and which leaves no lock held."""
    unclaimed = Notice.objects.filter(pk=notice.pk, due_at=notice.due_at)
    return bool(unclaimed.update(status=Status.SENDING, due_at=timezone.now() + retries.LEASE))


def _renew_lease(notice: Notice) -> None:
    under_way = Notice.objects.filter(pk=notice.pk, status=Status.SENDING)
    under_way.update(due_at=timezone.now() + retries.LEASE)


def _start(notice: Notice, channel: Channel) -> bool:
    """Whether it is now under way."""
    now, asked_for = timezone.now(), notice.type == "ping"
    morning = quiet_hours.after(channel.account, now) if channel.transport.for_people else now
    with _failure_recorded(notice, channel):
        message = messages.ping(notice, channel) if asked_for else _compose(notice, channel)
        if morning > now and not asked_for:
            _record(notice, Outcome(Status.PENDING, Notice.HELD), morning)
            return False
        if why := channel.transport.unavailable_reason():
            raise Refused(why)
        event_loop.start("notices", _send(notice, channel, message), partial(_renew_lease, notice))
        return True
    return False


def _compose(notice: Notice, channel: Channel) -> OutgoingMessage:
    if not (channel.takes(notice.type) and channel.account.is_active):
        raise Outdated("The channel no longer takes these.")
    return TYPES[notice.type].compose(notice, channel)


async def _send(notice: Notice, channel: Channel, message: OutgoingMessage) -> None:
    result: Answer | Exception | None
    try:
        result = await channel.transport.send(channel.address, channel.keys, message)
    except Exception as error:
        result = error
    # An answer may be a move, and an owner's moves are taken one at a time, as in the API.
    async with _finishing.setdefault(notice.owner_id, asyncio.Lock()):
        await event_loop.in_thread(_finish, notice, channel, result)
        if isinstance(result, Answer) and result.body:
            await asyncio.sleep(1 / ANSWERS_A_SECOND)


def _finish(notice: Notice, channel: Channel, result: Answer | Exception | None) -> None:
    with _failure_recorded(notice, channel):
        if isinstance(result, Exception):
            raise result
        outcome = Outcome(Status.DELIVERED, "", result.status if result else None)
        if result and notice.type in TYPES and (on_answer := TYPES[notice.type].on_answer):
            outcome = on_answer(notice, channel, result)
        if not channel.healthy:
            Channel.objects.filter(pk=channel.pk).update(healthy=True)
        notice.attempts += 1
        _record(notice, outcome)
    queues.note_work("notices")
    if _due().filter(owner_id=notice.owner_id).exists():
        send_soon(notice.owner_id)


@contextmanager
def _failure_recorded(notice: Notice, channel: Channel) -> Iterator[None]:
    """A receiver's failure ends here. The service's own is raised again, to be counted."""
    try:
        yield
    except Outdated as why:
        _record(notice, Outcome(Status.DROPPED, f"{why} {notice.detail}".strip()))
    except Undelivered as failure:
        _fail(notice, channel, failure)
    except DATABASE_DOWN:
        raise
    except Exception:
        _fail(notice, channel, Undelivered("A fault in the service."))
        raise


def _fail(notice: Notice, channel: Channel, failure: Undelivered) -> None:
    row = Channel.objects.filter(pk=channel.pk)
    if isinstance(failure, Gone) and channel.device:
        row.delete()
        return
    row.update(healthy=False)
    if isinstance(failure, Gone):
        channels.turn_off(row, "gone")
    notice.attempts += 1
    pause = retries.pause_after(notice.attempts)
    if pause is None or isinstance(failure, Refused) or notice.type == "ping":
        _record(notice, Outcome(Status.FAILED, str(failure), failure.status))
    else:
        again = timezone.now() + max(pause, timedelta(seconds=failure.retry_after or 0))
        _record(notice, Outcome(Status.PENDING, str(failure), failure.status), again)


def _record(notice: Notice, outcome: Outcome, due_at: datetime | None = None) -> None:
    notice.status, notice.detail, notice.due_at = outcome.status.value, outcome.detail[:500], due_at
    notice.http_status = outcome.http_status or notice.http_status
    compiled.save(
        compiled.update(notice, ["status", "detail", "http_status", "attempts", "due_at"])
    )
