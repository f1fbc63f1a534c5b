"""What happens to the games of an account that is deleted or banned."""

from django.db.models import F

from accounts.models import Account
from accounts.removal import on_ban_or_delete, on_delete
from games import queries
from games.actions import lobby, play, unread
from games.actions.table import at_table
from games.models import Change, Game, Message, Report, Seat
from ludo.service.shares import paced


@on_ban_or_delete
def leave_games(account: Account) -> None:
    account.tickets.all().delete()
    seats = account.seats.filter(state__in=(Seat.State.INVITED, *Seat.LIVE), game__ended_at=None)
    for game_id in paced(list(seats.order_by("game").values_list("game", flat=True))):
        with at_table(game_id) as table:
            seat = queries.seat_of(table.seats, account)
            if seat and table.game.waiting:
                lobby.give_up_seat(table, seat, "service")
            elif seat and seat.state == Seat.State.PLAYING:
                play.leave(table, seat, Seat.State.RESIGNED, "service")


@on_delete
def erase(account: Account) -> None:
    """The games stay, with this player nameless, so that the others' records still verify."""
    games = Game.objects.filter(pk__in=account.seats.values("game"))
    list(games.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    games.update(revision=F("revision") + 1)
    games.filter(creator=account).update(name="")
    Change.objects.filter(game__in=games).update(fresh=True)
    said = Message.objects.filter(sender=account)
    said.update(text="")
    missed = said.filter(game__seats__unread__gt=0).values_list("game", flat=True)
    for game_id in set(missed):
        unread.recount(game_id)
    Change.objects.filter(account=account).delete()
    # Leaving does not close a complaint that the operator has yet to read.
    Report.objects.filter(subject=account, resolved=True).delete()
    account.ratings.all().delete()
