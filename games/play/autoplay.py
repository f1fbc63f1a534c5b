"""Playing on through whatever needs nobody: rolls, forced moves, orders and built-in bots."""

from datetime import timedelta

from games.clocks import clock
from games.locking import LockedGame
from games.models import Seat
from games.play.actions import CARETAKER, move, rng, roll
from ludo import bots
from ludo.bots import key_moments, orders
from ludo.engine import Move

MOST_STEPS = 150  # In one transaction. A worker plays the rest.
MOST_STEPS_UNATTENDED = 40  # When nobody will be asked, nothing is gained by holding the lock.
# A small choice is on offer this long, and a little longer for each roll to be watched first.
OFFER, OFFER_PER_ROLL, LONGEST_OFFER = 20, 0.5, 30  # Seconds.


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
    own = locked.account_seat(seat)
    on_autoplay = own.autoplay == "all" and own not in _watchers(locked)
    return "caretaker" if seat.gone or on_autoplay else None


def _watchers(locked: LockedGame) -> list[Seat]:
    """The seats on autoplay for which the game waits all the same.

    With nobody left to ask, it would be played out before anyone could take over. So it goes at
    the pace of those who have been at the table, whose clients ask for each of their actions.
    """
    playing = [seat for seat in locked.seats if seat.state == Seat.State.PLAYING]
    people = [locked.account_seat(seat) for seat in playing if not seat.level]
    if any(seat.autoplay != "all" for seat in people):
        return []
    present = [seat for seat in people if seat.is_present(locked.now)]
    return present or [seat for seat in people if seat.was_present]


def _play_for(locked: LockedGame, seat: Seat) -> bool:
    """Makes the next action unless it needs the player."""
    position, by = locked.position, _stand_in(locked, seat)
    moves = position.legal_moves()
    if not by and locked.account_seat(seat).autoplay != "forced":
        return False
    if not moves:
        roll(locked, by or "forced")
    elif len(moves) == 1:
        move(locked, moves[0], by or "forced")
    elif by:
        level = seat.level if by == "built_in" else CARETAKER
        move(locked, bots.choose(level, position, rng), by)
    else:
        return _choose_for(locked, seat)
    return True


def _choose_for(locked: LockedGame, seat: Seat) -> bool:
    """Leaves a choice to the player, unless the assistant or a standing order makes it."""
    game, own = locked.game, locked.account_seat(seat)
    assert own.account
    present = own.is_present(locked.now)
    # A question that is waiting already has been weighed, and stands.
    is_weighed = game.key_moments and not own.account.is_bot and not game.waiting_on_id
    small = _small_choice(locked, seat, present) if is_weighed else None
    if small and not present:
        _assist(locked, small)
        return True
    ordered = orders.follow(seat.orders, locked.position)
    if small and not ordered:
        clock.start(locked, _time_on_offer(locked))
        return False
    if is_weighed or (ordered and game.assistant_at):
        count_as_asked(seat)
    if ordered:
        move(locked, ordered, "order")
    elif is_weighed:
        game.asked_this_turn = True
    return ordered is not None


def count_as_asked(seat: Seat) -> None:
    """A key moment counts as it comes, but a choice on offer only once it is answered."""
    seat.times_asked, seat.unasked = seat.times_asked + 1, 0


def _assist(locked: LockedGame, best: Move) -> None:
    locked.mover.unasked += 1
    move(locked, best, "assistant")


def _small_choice(locked: LockedGame, seat: Seat, present: bool) -> Move | None:
    """The assistant's move, unless this is a key moment."""
    if locked.game.asked_this_turn and not present:
        return None
    # One pass of the network, with no look over the dice: quick enough to make under the lock.
    choice = key_moments.weigh(locked.position)
    is_key = key_moments.is_key(choice, locked.position.rules, seat.times_asked, seat.unasked)
    return None if is_key else choice.best


def _time_on_offer(locked: LockedGame) -> timedelta:
    rolls = sum(event["type"] == "rolled" for event in locked.events)
    seconds = min(OFFER + OFFER_PER_ROLL * rolls, LONGEST_OFFER)
    if locked.game.timed:
        seconds = min(seconds, locked.game.turn_seconds)
    return timedelta(seconds=seconds)


def withdraw_offer(locked: LockedGame) -> None:
    """The assistant makes the small choice that was on offer, and its player counts as away."""
    locked.account_seat(locked.mover).present_until = None
    locked.game.asked_this_turn = False
    _assist(locked, key_moments.weigh(locked.position).best)
    play_on(locked)


def play_on(locked: LockedGame) -> None:
    """Leaves the game ended, waiting for an account, or owed to a worker."""
    game = locked.game
    unattended = all(_stand_in(locked, seat) for seat in locked.seats) and not game.timed_out
    for _ in range(MOST_STEPS_UNATTENDED if unattended else MOST_STEPS):
        if not game.active:
            return
        if _play_for(locked, locked.mover):
            continue
        if not game.waiting_on_id:
            clock.start(locked)
        return
    if game.active:
        clock.set_due(locked, locked.now)
