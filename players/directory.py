"""Finding players, and knowing which bots are answering."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import BooleanField, Case, Exists, Max, OuterRef, Q, QuerySet, When
from django.db.models.functions import Lower
from django.utils import timezone

from accounts import blocks
from accounts.models import LONGEST_SEARCH_WORD, Account, SearchWord, search_words, searchable
from games.models import Seat
from groups.models import Member
from notices.models import Channel
from notices.transports.webhook import Webhook
from tournaments.models import Entry

ONLINE_FOR = timedelta(seconds=90)
RECENT_GAMES, RECENT_TOURNAMENTS = 1000, 20
MOST_KNOWN = 1000  # Seats, entries and members that a search reads for those whom its caller knows.
MOST_WORDS = 5  # Of a search.
ORDER = ("group", "name")


def with_online(accounts: QuerySet[Account]) -> QuerySet[Account]:
    """Adds `online`: the bot polls for its turns, or is sent them by a webhook that works."""
    # `types` is searched as text, because SQLite has no `contains` for JSON.
    turns = Q(types__isnull=True) | Q(types__icontains='"turn"')
    webhooks = Channel.objects.filter(
        turns, account=OuterRef("pk"), kind=Webhook.kind, enabled=True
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


def search(account: Account | None, typed: str, online: bool | None) -> QuerySet[Account]:
    """Players by the starts of words of their names; without any, only bots. Sort them by ORDER."""
    found = with_online(reachable_by(account)).annotate(name=Lower("username"))
    starts = [word[:LONGEST_SEARCH_WORD] for word in searchable(typed).split()[:MOST_WORDS]]
    if starts:
        known = _known_by(account, starts) if account else []
        named = Account.objects.filter(pk__in=known).values("pk").union(_with_words(starts))
        found = found.filter(pk__in=named)
        groups = [Q(pk__in=known), Q(name__startswith=starts[0])]
    else:
        found, groups = found.filter(kind=Account.Kind.BOT), [Q(online=True)]
    if online is not None:
        found = found.filter(Q(online=online), kind=Account.Kind.BOT)
    whens = (When(group, then=number) for number, group in enumerate(groups))
    return found.annotate(group=Case(*whens, default=len(groups)))


def _with_words(starts: list[str]) -> QuerySet[Account, Any]:
    accounts = Account.objects.all()
    for start in map(str.encode, starts):
        words = SearchWord.objects.filter(word__gte=start, word__lt=start + b"\xff")
        accounts = accounts.filter(pk__in=words.values("account"))
    return accounts.values("pk")


def _known_by(account: Account, starts: list[str]) -> list[UUID]:
    """Those who match among its opponents, its groups and its tournaments, guests included."""
    cups = account.organised.order_by("-created_at").values("pk")[:RECENT_TOURNAMENTS]
    entries = Entry.objects.filter(tournament__in=cups).order_by("-id").values("account")
    seats = Seat.objects.filter(game__in=_recent_games(account)).order_by("-id").values("account")
    groups = account.memberships.values("group")
    members = Member.objects.filter(group__in=groups).order_by("-id").values("account")
    matching = []
    for rows in seats[:MOST_KNOWN], entries[:MOST_KNOWN], members[:MOST_KNOWN]:
        for each in Account.objects.filter(pk__in=rows).only("kind", "username", "display_name"):
            words = search_words(each.display_name, each.default_name)
            if all(any(word.startswith(start) for word in words) for start in starts):
                matching.append(each.pk)
    return matching


def _recent_games(account: Account) -> QuerySet[Seat, Any]:
    started = account.seats.filter(game__started_at__isnull=False).order_by("-id")
    return started.values("game")[:RECENT_GAMES]


def opponents(account: Account) -> QuerySet[Account]:
    """Those whom the account has played lately and could invite, each with `played_at`."""
    games = _recent_games(account)
    met = reachable_by(account).filter(seats__game__in=games).exclude(pk=account.pk)
    return met.annotate(played_at=Max("seats__game__started_at"))
