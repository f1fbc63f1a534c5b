"""Resigning or forfeiting in mid-game."""

from games.locking import LockedGame
from games.models import Game, Seat
from games.play import actions, autoplay, endings
from ludo.records import teams


def leave(locked: LockedGame, seats: list[Seat], state: Seat.State, by: str) -> None:
    for seat in seats:
        if locked.game.active:
            _leave(locked, seat, state, by)
    for own in locked.seats:
        if locked.is_gone(own):
            own.present_until = None
    autoplay.play_on(locked)


def resign_all(locked: LockedGame, own: Seat, by: str) -> None:
    """Every seat that this one's account still plays."""
    seats = [seat for seat in locked.played_from(own) if seat.state == Seat.State.PLAYING]
    if len(seats) == sum(not seat.gone for seat in locked.seats):  # Nobody is left to have won.
        endings.end(locked, Game.Status.CANCELLED)
        locked.add_event(by, "cancelled")
    elif seats:
        leave(locked, seats, Seat.State.RESIGNED, by)


def _leave(locked: LockedGame, seat: Seat, state: Seat.State, by: str) -> None:
    seat.state = state.value
    if not locked.position.rules.teams:
        actions.act(locked, {"leave": seat.color}, by)
    else:
        locked.add_event(by, "abandoned", seat.color, reason=seat.state)
        if ranks := teams.walkover([each.color for each in locked.seats if each.gone]):
            endings.end(locked, Game.Status.FINISHED, ranks)
            locked.add_event(by, "game_over", ranks=ranks, reason="abandoned")
    # The notice says "you", so an account with only local seats gets it when the last has gone.
    own = locked.account_seat(seat)
    is_theirs = locked.is_gone(own) if own.local else seat is own
    if state == Seat.State.FORFEITED and locked.game.active and is_theirs:
        locked.notices.append((own, "forfeited"))
