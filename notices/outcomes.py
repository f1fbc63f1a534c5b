"""Records how the sending of a notice went, and when it is to be tried again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone

from ludo.celery import DATABASE_DOWN
from ludo.service.background import queues
from notices import channels, retries
from notices.models import Channel, Notice
from notices.transports.errors import Gone, Refused, Undelivered
from notices.transports.http_client import Answer
from notices.types import TYPES, Outcome, Outdated

Status = Notice.Status


class Try(NamedTuple):
    notice: Notice
    channel: Channel
    result: Answer | Exception | None


def record_tries(tries: Sequence[Try]) -> None:
    """Those that went through in the same way share one statement."""
    alike: dict[Outcome, list[Notice]] = defaultdict(list)

    def judge(notice: Notice, channel: Channel, result: Answer | Exception | None) -> None:
        with failure_recorded(notice, channel):
            if isinstance(result, Exception):
                raise result
            outcome = Outcome(Status.DELIVERED, "", result.status if result else None)
            if result and notice.type in TYPES and (on_answer := TYPES[notice.type].on_answer):
                outcome = on_answer(notice, channel, result)
            if not channel.healthy:
                Channel.objects.filter(pk=channel.pk).update(healthy=True)
            alike[outcome].append(notice)

    def save() -> None:
        for outcome, notices in alike.items():
            record(notices, outcome, tried=True)

    queues.do_each([*(partial(judge, *each) for each in tries), save])
    queues.note_work("notices")


@contextmanager
def failure_recorded(notice: Notice, channel: Channel) -> Iterator[None]:
    """A receiver's failure ends here. The service's own is raised again, to be counted."""
    try:
        yield
    except Outdated as why:
        record([notice], Outcome(Status.DROPPED, f"{why} {notice.detail}".strip()))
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
    pause = retries.pause_after(notice.attempts + 1)
    if pause is None or isinstance(failure, Refused) or notice.type == "ping":
        record([notice], Outcome(Status.FAILED, str(failure), failure.status), tried=True)
    else:
        again = timezone.now() + max(pause, timedelta(seconds=failure.retry_after or 0))
        record([notice], Outcome(Status.PENDING, str(failure), failure.status), again, tried=True)


def record(
    notices: list[Notice], outcome: Outcome, due_at: datetime | None = None, tried: bool = False
) -> None:
    answered = {"http_status": outcome.http_status} if outcome.http_status else {}
    Notice.objects.filter(pk__in=[each.pk for each in notices]).update(
        status=outcome.status.value,
        detail=outcome.detail[:500],
        due_at=due_at,
        attempts=F("attempts") + int(tried),
        **answered,
    )
