"""Keeping a seat for a named player."""

from accounts import bots, people
from accounts.models import Account
from games import queries
from games.lobby import seating
from games.locking import LockedGame
from games.models import Game, Seat
from ludo.service.api import limits
from ludo.service.api.problems import Problem, invalid
from ludo.service.api.reasons import Reason


def find(username: str, where: str) -> Account:
    """`where` points to the username in the request."""
    try:
        return people.find(username)
    except Problem:
        raise invalid(where, "unknown_player") from None


def keep(game: Game, seat: Seat, account: Account | None, seats: list[Seat], where: str) -> None:
    """`account` is as it was found under its lock."""
    if account is None or not account.is_active:
        raise invalid(where, "unknown_player")
    if account.id == game.creator_id or queries.seat_of(seats, account):
        raise invalid(where, "already_seated", username=account.username)
    seating.check(game, account, seats)
    seat.account, seat.state = account, Seat.State.INVITED.value


def send(locked: LockedGame, seat: Seat) -> None:
    """A bot's invitation is answered at once."""
    game, account = locked.game, seat.account
    assert account
    if not account.is_bot:  # Each one is a mail or a push.
        limits.spend("invitations_to_one_person", game.creator.person_id, account.id)
    elif reason := _objection(game, account):
        return decline(locked, seat, "service", reason)
    else:
        seating.sit(game, locked.seats, seat, account)
        locked.add_event("service", "joined", seat.color)
    return locked.notices.append((seat, "invitation"))


def decline(locked: LockedGame, seat: Seat, by: str, why: Reason) -> None:
    seating.free(locked.seats, seat, seat.account, why)
    coded = {"decline_code": why.code, "decline_params": why.params}
    locked.add_event(by, "declined", seat.color, reason=why.sentence, **coded)


def _objection(game: Game, bot: Account) -> Reason | None:
    running = queries.playing(bot).running
    return bots.objection(bot, game.read_rules(), game.turn_seconds, running)
