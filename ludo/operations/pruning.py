"""Deletes what nobody will ask for again. Games, their logs and their chat are kept for ever."""

import logging
import time
from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import PROTECT, Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import Account, Token
from games.models import Notice, SyncCursor, Ticket
from ludo.celery import app
from ludo.service.background.sweep import skip_if_busy
from ludo.service.models import Receipt, Tally

log = logging.getLogger(__name__)

KEPT = timedelta(days=30)
BATCH = 500


def _unused_guests(before: datetime) -> QuerySet[Account]:
    """Those with no token in use, that no game, message or report refers to."""
    guests = Account.objects.filter(kind=Account.Kind.GUEST, created_at__lt=before, banned=False)
    used = Token.objects.filter(account=OuterRef("pk"), last_used_at__gte=before)
    guests = guests.exclude(Exists(used))
    for link in Account._meta.get_fields(include_hidden=True):
        if getattr(link, "on_delete", None) is PROTECT:
            rows = link.related_model._default_manager.filter(**{link.field.name: OuterRef("pk")})  # type: ignore[union-attr]
            guests = guests.exclude(Exists(rows))
    return guests


def _stale(now: datetime) -> dict[str, QuerySet[Any]]:
    return {
        "deliveries": Notice.objects.filter(created_at__lt=now - KEPT, due_at=None),
        "receipts": Receipt.objects.filter(expires_at__lt=now),
        "tallies": Tally.objects.filter(resets_at__lt=now),
        "tickets": Ticket.objects.filter(queued=False, created_at__lt=now - KEPT),
        "cursors": SyncCursor.objects.filter(created_at__lt=now - KEPT),
        "sessions": Session.objects.filter(expire_date__lt=now),
        "guests": _unused_guests(now - KEPT),
    }


@transaction.atomic
def _delete_some(rows: QuerySet[Any]) -> int:
    # Under the lock, so that a tally or a receipt that is being renewed stays.
    keys = list(rows.select_for_update(skip_locked=True).values_list("pk", flat=True)[:BATCH])
    rows.model._default_manager.filter(pk__in=keys).delete()
    return len(keys)


def prune(seconds: float = 30) -> dict[str, int]:
    """How many went of each kind. Each kind has so many seconds; the rest goes next time."""
    deleted = {}
    for kind, rows in _stale(timezone.now()).items():
        until = time.monotonic() + seconds
        deleted[kind] = last = _delete_some(rows)
        while last == BATCH and time.monotonic() < until:
            last = _delete_some(rows)
            deleted[kind] += last
    if any(deleted.values()):
        log.info("Pruned %s", ", ".join(f"{n} {kind}" for kind, n in deleted.items() if n))
    return deleted


@app.task(name="prune")
@skip_if_busy(1)
def prune_task() -> None:
    prune()
