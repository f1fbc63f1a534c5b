"""Works through the notices that are owed, at least once each.

A notice is claimed, handed to the sender, and recorded when its answer has come. Nothing waits in
between, so neither a slow receiver nor a dead one delays other people's notices.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Min, OuterRef, Subquery, UUIDField
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts import channels, quiet_hours
from accounts.models import Channel
from games import queries
from games.models import Game, Notice
from games.notify import relevance, sending
from games.notify.sending import Outcome
from ludo.celery import app
from ludo.service.background import sweep
from ludo.service.db import compiled
from ludo.service.delivery import retries, sender
from ludo.service.delivery.errors import Gone, Refused, Undelivered
from ludo.service.delivery.http_client import Answer

log = logging.getLogger(__name__)

AT_ONCE = 4  # Notices under way at once for a healthy channel. A new or failing one gets one.
AT_ONCE_FOR_A_PERSON = 100  # With their bots, in each worker: every one takes a socket.
CHANNELS_A_SWEEP = 2000

_ID = compiled.Param(UUIDField())
_LOCK_CHANNEL = compiled.Select(Channel.objects.select_for_update(no_key=True).filter(pk=_ID))
# Those under way come first, since "sending" sorts after "pending".
_OWED = compiled.Select(
    Notice.objects.filter(channel=_ID, due_at__isnull=False).order_by("-status", "due_at")[:AT_ONCE]
)


@sweep.job
def queue_due_channels() -> None:
    channel = Channel.objects.filter(pk=OuterRef("channel"))
    person = Subquery(channel.values_list(Coalesce("account__owner", "account")))
    due = Notice.objects.filter(due_at__lte=timezone.now()).values("channel")
    # Those that are failing go last, or a crowd of them would fill every batch.
    waits = due.annotate(since=Min("due_at"), tries=Min("attempts")).order_by("tries", "since")
    for row in waits.annotate(person=person)[:CHANNELS_A_SWEEP]:
        queue_channels(str(row["channel"]), str(row["person"]))


@app.task(name="send_notices")
def queue_channels(channel_ids: str, who: str = "") -> None:
    for channel_id in channel_ids.split():
        sender.queue.put(who, _send_due, UUID(channel_id), who)


def _send_due(channel_id: UUID, who: str) -> None:
    """What finds no room now is sent when the channel's last one ends, or by a later sweep."""
    if room := sender.room(who, AT_ONCE_FOR_A_PERSON):
        for notice, channel in _claim(channel_id, room):
            _start(notice, channel, who)


@transaction.atomic
def _claim(channel_id: UUID, most: int) -> list[tuple[Notice, Channel]]:
    channel = next(iter(_LOCK_CHANNEL(channel_id)), None)
    if channel is None:
        Notice.objects.filter(channel=channel_id).delete()
        return []
    now, owed = timezone.now(), _OWED(channel_id)
    due = [notice for notice in owed if _is_due(notice)]
    under_way = sum(each.status == Notice.Status.SENDING and each not in due for each in owed)
    free = (AT_ONCE if channel.healthy else 1) - under_way
    claimed, writes = due[: max(min(free, most), 0)], []
    for notice in claimed:
        notice.status, notice.due_at = Notice.Status.SENDING.value, now + retries.LEASE
        writes += compiled.update(notice, ["status", "due_at"])
    compiled.save(writes)
    return [(notice, channel) for notice in claimed]


def _is_due(notice: Notice) -> bool:
    return notice.due_at is not None and notice.due_at <= timezone.now()


def _start(notice: Notice, channel: Channel, who: str) -> None:
    game = queries.game_by_id(notice.game_id)
    seats = queries.seats_at(game) if game else []
    seat = next((each for each in seats if each.account_id == channel.account_id), None)
    channel.account = (seat and seat.account) or channel.account
    now = timezone.now()
    morning = quiet_hours.after(channel.account, now) if channel.transport.for_people else now
    asked_for = notice.type == "ping"
    if not asked_for and (why := relevance.why_not_send(notice, channel, game, seats)):
        _record(notice, Outcome(Notice.Status.DROPPED, f"{why} {notice.detail}".strip()), who)
    elif not asked_for and morning > now:
        _record(notice, Outcome(Notice.Status.PENDING, Notice.HELD), who, morning)
    else:
        notice.attempts += 1
        with _failure_recorded(notice, channel, who):
            message = sending.compose(notice, channel, game, seats)
            sender.start(
                who,
                channel.transport.send(channel.address, channel.keys, message),
                renew_lease=partial(_renew_lease, notice),
                finish=partial(_finish, notice, channel, game, who),
            )


def _renew_lease(notice: Notice) -> None:
    under_way = Notice.objects.filter(pk=notice.pk, status=Notice.Status.SENDING)
    under_way.update(due_at=timezone.now() + retries.LEASE)


def _finish(
    notice: Notice,
    channel: Channel,
    game: Game | None,
    who: str,
    answer: Callable[[], Answer | None],
) -> None:
    with _failure_recorded(notice, channel, who):
        outcome = sending.outcome(answer(), notice, channel, game)
        if not channel.healthy:
            Channel.objects.filter(pk=channel.pk).update(healthy=True)
        _record(notice, outcome, who)


@contextmanager
def _failure_recorded(notice: Notice, channel: Channel, who: str) -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError):
        raise
    except Undelivered as failure:
        _fail(notice, channel, who, failure)
    except Exception:
        log.exception("Notice %s could not be sent", notice.id)
        _fail(notice, channel, who, Undelivered("A fault in the service."))


def _fail(notice: Notice, channel: Channel, who: str, failure: Undelivered) -> None:
    row = Channel.objects.filter(pk=channel.pk)
    if isinstance(failure, Gone) and channel.device:
        row.delete()
        return
    row.update(healthy=False)
    if isinstance(failure, Gone):
        channels.turn_off(row, "gone")
    pause = retries.pause_after(notice.attempts)
    if pause is None or isinstance(failure, Refused) or notice.type == "ping":
        _record(notice, Outcome(Notice.Status.FAILED, str(failure), failure.status), who)
    else:
        again = timezone.now() + max(pause, timedelta(seconds=failure.retry_after or 0))
        _record(notice, Outcome(Notice.Status.PENDING, str(failure), failure.status), who, again)


def _record(notice: Notice, outcome: Outcome, who: str, due_at: datetime | None = None) -> None:
    """Notes how the notice fared, and goes on to its channel's next."""
    notice.status, notice.detail, notice.due_at = outcome.status.value, outcome.detail[:500], due_at
    notice.http_status = outcome.http_status or notice.http_status
    compiled.save(
        compiled.update(notice, ["status", "detail", "http_status", "attempts", "due_at"])
    )
    if any(map(_is_due, _OWED(notice.channel_id))):
        queue_channels(str(notice.channel_id), who)
