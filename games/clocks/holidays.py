"""Holidays. A paused clock is one that starts at the holiday's end, so nothing has to end it."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import people
from accounts.models import Account
from games import queries
from games.clocks import clock
from games.locking import lock_game
from games.models import Game
from ludo.service.api.problems import Problem, invalid

ALLOWANCE = timedelta(days=30)
YEAR = timedelta(days=365)
LEFT_TO_THE_SWEEP = timedelta(minutes=1)  # Then it resets the clocks that a crash has left.


def time_left(account: Account, now: datetime) -> timedelta:
    """A running holiday counts in full; ending it early gives the rest back."""
    since = now - YEAR
    taken = account.holidays.filter(ends_at__gt=since)
    return ALLOWANCE - sum((h.ends_at - max(h.starts_at, since) for h in taken), timedelta(0))


def running(account: Account, now: datetime) -> datetime | None:
    """When the present holiday ends."""
    return account.holiday_until if account.holiday_until and account.holiday_until > now else None


def begin(account: Account, days: int) -> Account:
    with transaction.atomic():
        account, now = people.lock_caller(account), timezone.now()
        if running(account, now):
            raise Problem("on_holiday", "End the present holiday first.")
        left = time_left(account, now)
        # A part of a day may be left, by ending a holiday early. It is asked for as a whole day.
        if timedelta(days=days - 1) >= left:
            raise invalid("/days", "holiday_too_long", days=round(left / timedelta(days=1), 1))
        ends_at = now + min(timedelta(days=days), left)
        account.holidays.create(starts_at=now, ends_at=ends_at)
        _set_end(account, ends_at)
    return _reset_clocks(account)


def end(account: Account) -> Account:
    with transaction.atomic():
        account, now = people.lock_caller(account), timezone.now()
        if not running(account, now):
            return account
        account.holidays.filter(ends_at__gt=now).update(ends_at=now)
        _set_end(account, now)
    return _reset_clocks(account)


def _set_end(account: Account, holiday_until: datetime) -> None:
    account.holiday_until = holiday_until
    account.save(update_fields=["holiday_until"])
    # Every game is locked, waiting or not: a move under way may be about to start this clock.
    live = account.seats.filter(game__ended_at=None).values("game")
    games = Game.objects.filter(pk__in=live, holidays=True)
    list(games.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    soon = timezone.now() + LEFT_TO_THE_SWEEP
    _pausing(account).filter(due_at__gt=soon).update(due_at=soon)


def _pausing(account: Account) -> QuerySet[Game]:
    long_enough = clock.SHORTEST_TURN_WITH_HOLIDAYS
    return queries.turns(account).filter(timed=True, holidays=True, turn_seconds__gte=long_enough)


def _reset_clocks(account: Account) -> Account:
    """One game a transaction, since all of them in one would hold other players up."""
    for game_id in list(_pausing(account).values_list("id", flat=True)):
        with lock_game(game_id) as locked:
            clock.follow_holiday(locked)
    return account
