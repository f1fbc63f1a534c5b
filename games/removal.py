"""What happens to the games of an account that is deleted or banned."""

from django.db.models import Exists, F, OuterRef
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Account
from accounts.signals import account_erased, account_withdrawn
from games import queries
from games.lobby import joining
from games.locking import lock_game
from games.models import Change, Game, Message, Report, Seat
from games.play import leaving
from games.talk import unread


@receiver(account_withdrawn)
def leave_games(account: Account, **_: object) -> None:
    seats = account.seats.filter(game__ended_at=None)
    for game_id in list(seats.order_by("game").values_list("game", flat=True)):
        with lock_game(game_id) as locked:
            seat = queries.seat_of(locked.seats, account)
            if seat and locked.game.waiting:
                joining.give_up_seat(locked, seat, "service")
            elif seat and locked.game.active:
                leaving.resign_all(locked, seat, "service")


@receiver(account_erased)
def erase(account: Account, **_: object) -> None:
    """The games stay, with this player nameless, so that the others' records still verify."""
    games = Game.objects.filter(pk__in=account.seats.values("game"))
    list(games.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    games.update(revision=F("revision") + 1)
    games.filter(creator=account).update(name="")
    own = account.seats.filter(game=OuterRef("game"), color=OuterRef("played_from"))
    Seat.objects.filter(Exists(own), game__in=games).update(local_name="")
    Change.objects.filter(game__in=games).update(fresh=True, changed_at=timezone.now())
    Message.objects.filter(sender=account).update(text="")
    unread.recount(Seat.objects.exclude(account=account), Account.objects.filter(pk=account.pk))
    Change.objects.filter(account=account).delete()
    # Leaving does not close a complaint that the operator has yet to read.
    Report.objects.filter(subject=account, resolved=True).delete()
