"""Playing on through whatever needs nobody: rolls, forced moves, orders and built-in bots."""

from games.clocks import clock
from games.locking import LockedGame
from games.models import Seat
from games.play.actions import CARETAKER, move, rng, roll
from ludo import bots
from ludo.bots import key_moments, orders
from ludo.engine import Move

MOST_STEPS = 150  # In one transaction. A worker plays the rest.
MOST_STEPS_UNATTENDED = 40  # When nobody will be asked, nothing is gained by holding the lock.


def _stand_in(locked: LockedGame, seat: Seat) -> str | None:
    """Who makes all of this seat's decisions just now, if not its player."""
    if locked.game.time_up:
        return "timeout"
    if seat.level:
        return "built_in"
    if locked.game.timed_out:
        return "timeout"
    # A tournament's round is not spent on someone who never came, while another is yet to be asked.
    if locked.game.tournament and seat.never_came and any(s.unheard_from for s in locked.seats):
        return "timeout"
    return "caretaker" if seat.gone or seat.autoplay == "all" else None


def _play_for(locked: LockedGame, seat: Seat) -> bool:
    """Makes the next action unless it needs the player."""
    position, by = locked.position, _stand_in(locked, seat)
    moves = position.legal_moves()
    if not by and seat.autoplay == "off":
        return False
    if not moves:
        roll(locked, by or "forced")
    elif len(moves) == 1:
        move(locked, moves[0], by or "forced")
    elif by:
        level = seat.level if by == "built_in" else CARETAKER
        move(locked, bots.choose(level, position, rng), by)
    elif best := _small_choice(locked, seat):
        move(locked, best, "assistant")
    elif ordered := orders.follow(seat.orders, position):
        move(locked, ordered, "order")
    else:
        if locked.game.key_moments:
            locked.game.asked_this_turn = True
        return False
    return True


def _small_choice(locked: LockedGame, seat: Seat) -> Move | None:
    """The move to make for a person, if the game is by key moments and this is none."""
    game, rules = locked.game, locked.position.rules
    assert seat.account
    # A question that is waiting already has been counted, and stands.
    if not game.key_moments or seat.account.is_bot or game.waiting_on_id:
        return None
    # One pass of the network, with no look over the dice: quick enough to make under the lock.
    choice = key_moments.weigh(locked.position)
    if game.asked_this_turn or key_moments.is_key(choice, rules, seat.times_asked, seat.unasked):
        seat.times_asked, seat.unasked = seat.times_asked + 1, 0
        return None
    seat.unasked += 1
    return choice.best


def play_on(locked: LockedGame) -> None:
    """Leaves the game ended, waiting for an account, or owed to a worker."""
    game = locked.game
    unattended = all(_stand_in(locked, seat) for seat in locked.seats) and not game.timed_out
    for _ in range(MOST_STEPS_UNATTENDED if unattended else MOST_STEPS):
        if not game.active:
            return
        seat = locked.seat(locked.position.mover)
        if _play_for(locked, seat):
            continue
        if not game.waiting_on_id:
            clock.start(locked)
        return
    if game.active:
        clock.set_due(locked, locked.now)
