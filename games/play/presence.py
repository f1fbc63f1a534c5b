"""Who is at the table. A client says so again and again, and the sweep notes when it stops."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce

from games.locking import LockedGame, lock_game
from games.models import Game, Seat
from games.play import autoplay
from ludo.service.background import claims

LASTS = timedelta(seconds=90)


def set_present(locked: LockedGame, seat: Seat, present: bool) -> None:
    seat.present_until = locked.now + LASTS if present else None
    seat.was_present |= present


def renew(locked: LockedGame, seat: Seat) -> None:
    """An action keeps a player present, but does not make them so."""
    if seat.is_present(locked.now):
        set_present(locked, seat, True)


def play_on(locked: LockedGame) -> None:
    """After a change to anyone's presence or autoplay, either of which may end the wait."""
    game = locked.game
    if game.assistant_at and not locked.account_seat(locked.mover).is_present(locked.now):
        autoplay.withdraw_offer(locked)
    elif game.waiting_on_id:
        autoplay.play_on(locked)


def _due(now: datetime) -> QuerySet[Game]:
    games = Game.objects.filter(seats__present_until__lte=now)
    owner = Coalesce("seats__account__owner", "seats__account")
    return games.annotate(owner=owner, since=F("seats__present_until"))


@claims.task("presence", _due)
def end_presence(game_id: UUID) -> None:
    """Makes a lapse a revision, so that streams tell of it."""
    with lock_game(game_id) as locked:
        for seat in locked.seats:
            if not seat.is_present(locked.now):
                seat.present_until = None
        play_on(locked)
