"""Finding players, and knowing which bots are answering."""

from datetime import timedelta

from django.db.models import BooleanField, Case, Exists, OuterRef, Q, QuerySet, When
from django.db.models.functions import Lower
from django.utils import timezone

from accounts import blocks
from accounts.models import Account, Channel, searchable
from ludo.service.delivery.webhook import Webhook

# A poll is noted only this often, so that most write nothing. The next may come 50 s later.
POLL_NOTED_EVERY = timedelta(seconds=30)
ONLINE_FOR = timedelta(seconds=90)
ORDER = ("group", "name")


def note_poll(account: Account) -> None:
    now = timezone.now()
    if account.is_bot and not (account.polled_at and now - account.polled_at < POLL_NOTED_EVERY):
        Account.objects.filter(pk=account.pk).update(polled_at=now)


def with_online(accounts: QuerySet[Account]) -> QuerySet[Account]:
    """Adds `online`: the bot polls for its turns, or is sent them by a webhook that works."""
    # `types` is searched as text, because SQLite has no `contains` for JSON.
    webhooks = Channel.objects.filter(
        account=OuterRef("pk"), kind=Webhook.kind, enabled=True, types__icontains='"turn"'
    )
    answering = Q(polled_at__gt=timezone.now() - ONLINE_FOR) | Exists(
        webhooks.exclude(healthy=False)
    )
    online = Case(When(answering, then=True), default=False, output_field=BooleanField())
    return accounts.annotate(online=online)


def reachable_by(account: Account | None) -> QuerySet[Account]:
    """All who are neither deleted nor banned, and whom no block keeps from the account."""
    apart = blocks.blocked_either_way(account) if account else ()
    active = Account.objects.filter(banned=False).exclude(kind=Account.Kind.DELETED)
    return active.exclude(Q(pk__in=apart) | Q(owner__in=apart))


def search(account: Account | None, start: str, online: bool | None) -> QuerySet[Account]:
    """People and bots by the start of a name; without one, only bots. Sort them by ORDER."""
    found = with_online(reachable_by(account)).annotate(name=Lower("username"))
    if start := searchable(start):
        first = Q(name__startswith=start)
        found = found.filter(first | Q(search_name__startswith=start))
        found = found.exclude(kind=Account.Kind.GUEST)
    else:
        first, found = Q(online=True), found.filter(kind=Account.Kind.BOT)
    if online is not None:
        found = found.filter(Q(online=online), kind=Account.Kind.BOT)
    return found.annotate(group=Case(When(first, then=0), default=1))
