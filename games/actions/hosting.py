"""What a game's creator may do to its other seats, before the start."""

from copy import copy
from uuid import UUID

from django.db import transaction

from accounts import people
from accounts.models import Account
from games.actions import invitations, lobby, seating
from games.actions.creation import SeatWish
from games.actions.table import Table, at_table
from games.models import Seat
from ludo.engine import COLORS
from ludo.service.api.problems import Problem, invalid


def _other_seat(table: Table, creator: Account, color: str) -> Seat | None:
    lobby.require_creator(table, creator)
    lobby.require_waiting(table.game)
    seat = next((each for each in table.seats if each.color == color), None)
    if seat and seat.account_id == creator.id:
        raise Problem("seat_taken", "This is your own seat. To give it up, cancel the game.")
    return seat


def _empty(table: Table, seat: Seat) -> None:
    if seat.account:
        table.notices.append((copy(seat), "unseated"))
    if seat.taken and seat.account:
        table.game.removed = sorted({*table.game.removed, str(seat.account_id)})
    if seat.taken:
        table.add_event("player", "seat_freed", seat.color)
    seating.free(seat)
    table.add_event("player", "seat_changed", seat.color)


def _is_so(seat: Seat, wish: SeatWish, invited: Account | None) -> bool:
    level = wish.level if wish.kind == "built_in" else ""
    return (seat.account, seat.level, seat.decline_reason) == (invited, level, "")


@transaction.atomic
def set_seat(creator: Account, game_id: UUID, color: str, wish: SeatWish) -> Table:
    """Whoever had the seat loses it. A colour that has no seat gets one."""
    invited = invitations.find(wish.username, "/username") if wish.kind == "invite" else None
    locked = people.lock_all([creator, invited or creator])
    people.require_active(locked.get(creator.id))
    with at_table(game_id, creator) as table:
        game, seat = table.game, _other_seat(table, creator, color)
        if seat is None:
            seat = seating.new(game, color)
            table.seats = sorted([*table.seats, seat], key=lambda each: COLORS.index(each.color))
        elif _is_so(seat, wish, invited):
            return table
        _empty(table, seat)
        if invited:
            invitations.keep(game, seat, locked.get(invited.id), table.seats, "/username")
            invitations.send(table, seat)
        elif wish.kind == "built_in":
            if game.rated:
                raise invalid("/kind", "rated_built_in")
            seat.state, seat.level = Seat.State.JOINED.value, wish.level
        lobby.start_if_full(table)
    return table


def drop_seat(creator: Account, game_id: UUID, color: str) -> Table:
    with at_table(game_id, creator) as table:
        if seat := _other_seat(table, creator, color):
            if table.game.rules["teams"]:
                raise Problem("not_enough_players", "Teams need four seats.")
            if len(table.seats) == 2:
                raise Problem("not_enough_players", "A game needs two seats.")
            _empty(table, seat)
            table.seats.remove(seat)
            if table.game.first == color:
                table.game.first = None
            lobby.start_if_full(table)
    return table
