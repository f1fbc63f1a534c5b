"""What players do before the start."""

import hmac
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from accounts import people
from accounts.models import Account
from games import queries
from games.actions import endings, invitations, play, seating
from games.actions.table import Table, at_table
from games.models import Game, Seat
from ludo.service.api.problems import Problem
from ludo.service.api.reasons import Reason


def require_waiting(game: Game) -> None:
    if game.started_at:
        raise Problem("game_started")
    if not game.waiting:
        raise Problem("game_not_active", f"The game is {game.status}.")


def _require_visible(table: Table, account: Account) -> None:
    if not queries.may_see(table.game, table.seats, account):
        raise queries.no_such_game()


def require_creator(table: Table, account: Account) -> None:
    _require_visible(table, account)
    if table.game.creator_id != account.id:
        raise Problem("not_creator")


def _tell_creator(table: Table, type: str) -> None:
    table.notices.append((queries.creators_seat(table.game, table.seats), type))


def start_if_full(table: Table) -> None:
    if table.game.auto_start and all(seat.taken for seat in table.seats):
        play.begin(table, "service")


@transaction.atomic
def join(
    account: Account,
    game_id: UUID,
    invite_code: str | None = None,
    color: str | None = None,
    seed: str | None = None,
) -> Table:
    account = people.lock_caller(account)
    with at_table(game_id, account) as table:
        code, given = table.game.invite_code, (invite_code or "").lower()
        if not (code and hmac.compare_digest(code.encode(), given.encode())):
            _require_visible(table, account)
        sit(table, account, color, seed)
    return table


def sit(table: Table, account: Account, color: str | None = None, seed: str | None = None) -> None:
    seat = queries.seat_of(table.seats, account)
    if seat is None or not seat.taken:
        require_waiting(table.game)
        if seat is None and str(account.id) in table.game.removed:
            raise Problem("forbidden", "The host has removed you from this game.")
        seat = _choose(table, seat, color)
        seating.check(table.game, account, table.seats)
        seating.require_room(account)
        seating.take(table.game, seat, account)
        seat.unread = queries.unread(table.game, account, 0).count()
        if seat.unread:
            table.notices.append((seat, "message"))
        table.add_event("player", "joined", seat.color)
        if not table.game.auto_start and all(each.taken for each in table.seats):
            _tell_creator(table, "table_full")
    if table.game.waiting:
        seat.seed = seat.seed if seed is None else seed
        start_if_full(table)


def _choose(table: Table, invited_to: Seat | None, color: str | None) -> Seat:
    choices = [invited_to] if invited_to else [s for s in table.seats if s.state == Seat.State.OPEN]
    if not choices:
        raise Problem("game_full")
    for seat in choices:
        if color in (None, seat.color):
            return seat
    offer = " or ".join(seat.color for seat in choices)
    raise Problem("seat_taken", f"You cannot sit at {color}, only at {offer}.")


def start(account: Account, game_id: UUID) -> Table:
    with at_table(game_id, account) as table:
        game = table.game
        require_creator(table, account)
        if not game.started_at:
            require_waiting(game)
            needed = len(table.seats) if game.rated or game.rules["teams"] else 2
            if (taken := sum(seat.taken for seat in table.seats)) < needed:
                raise Problem("not_enough_players", f"It needs {needed} players and has {taken}.")
            play.begin(table, "player")
    return table


def cancel(account: Account, game_id: UUID) -> Table:
    with at_table(game_id, account) as table:
        require_creator(table, account)
        if table.game.status != Game.Status.CANCELLED:
            require_waiting(table.game)
            call_off(table, "player")
    return table


def cancel_as_operator(game_id: UUID) -> None:
    """Unlike a creator's cancellation, this may come in mid-game. Nobody is ranked or rated."""
    with at_table(game_id) as table:
        if not table.game.ended:
            call_off(table, "service")


def call_off(table: Table, by: str) -> None:
    endings.end(table, Game.Status.CANCELLED)
    table.add_event(by, "cancelled")
    if by == "player":  # The creator, who needs no telling.
        table.notices.remove((queries.creators_seat(table.game, table.seats), "game_over"))


def leave(account: Account, game_id: UUID) -> Table:
    with at_table(game_id, account) as table:
        _require_visible(table, account)
        seat = queries.seat_of(table.seats, account)
        if seat is None:
            raise Problem("not_seated")
        if table.game.started_at:
            raise Problem("game_started", "The game has started: resign instead.")
        if table.game.waiting:
            give_up_seat(table, seat, "player")
    return table


def give_up_seat(table: Table, seat: Seat, by: str) -> None:
    """Nobody else could start or cancel a game, so it goes with its creator."""
    if seat.account_id == table.game.creator_id:
        call_off(table, by)
    elif seat.taken:
        seating.free(seat)
        table.add_event(by, "seat_freed", seat.color)
        _tell_creator(table, "declined")
    else:
        invitations.decline(table, seat, by, Reason("declined"))
        _tell_creator(table, "declined")


def decline_between(one: Account, other: Account) -> None:
    """Declines the invitations that either, or a bot of theirs, has made to the other."""
    for invited, host in (one, other), (other, one):
        seats = invited.seats.filter(state=Seat.State.INVITED, game__status=Game.Status.WAITING)
        theirs = seats.filter(Q(game__creator=host) | Q(game__creator__owner=host))
        for game_id in list(theirs.values_list("game", flat=True)):
            with at_table(game_id, one) as table:
                seat = queries.seat_of(table.seats, invited)
                if seat and not seat.taken and table.game.waiting:
                    give_up_seat(table, seat, "player")
