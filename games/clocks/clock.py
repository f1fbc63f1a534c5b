"""A game's clocks: that of the seat which it waits for, and that of the whole game."""

from datetime import datetime, timedelta

from django.db.models import Q
from django.dispatch import receiver

from accounts import quiet_hours
from accounts.models import Account
from accounts.signals import quiet_hours_changed
from games import queries
from games.clocks import outages
from games.locking import LockedGame, lock_game
from games.models import Game, Seat

NO_TIME = timedelta(0)
TIMEOUTS_TO_FORFEIT = 3
SHORTEST_GAME, LONGEST_GAME = 10, 365 * 86400
SHORTEST_TURN_WITH_HOLIDAYS = 12 * 3600
# A game with no clock expires when it has been left this long, and says so a week before.
LONGEST_REST, LAST_WARNING = timedelta(days=90), timedelta(days=7)


def _spend(turn: timedelta, bank: timedelta, waited: timedelta) -> tuple[timedelta, timedelta]:
    """What is left of a turn's allowance and of the bank. A wait that has not begun is free."""
    turn -= max(waited, NO_TIME)
    return max(turn, NO_TIME), max(bank + min(turn, NO_TIME), NO_TIME)


def waits_for_autoplay(locked: LockedGame) -> bool:
    """Whether the awaited seat is on autoplay, and held back for its player to watch."""
    awaited = queries.awaited_seat(locked.game, locked.seats)
    return awaited is not None and awaited.autoplay == "all"


def _is_free(locked: LockedGame) -> bool:
    """Whether the present wait costs its seat nothing. No holiday pauses such a wait."""
    return not locked.game.timed or bool(locked.game.assistant_at) or waits_for_autoplay(locked)


def reminder_time(locked: LockedGame) -> datetime:
    """When to remind the awaited player or, if there is no call for that, when the wait ends."""
    game, account = locked.game, locked.account_seat(locked.mover).account
    started, deadline = game.clock_started, game.deadline
    if not (account and started and deadline):
        raise ValueError("The game waits for a player, but its clock is not running.")
    if game.assistant_at or (game.timed and waits_for_autoplay(locked)):
        return game.assistant_at or deadline
    warning = min(timedelta(seconds=game.turn_seconds) / 2, timedelta(hours=12))
    usual = deadline - (warning if game.timed else LAST_WARNING)
    if game.reminded or usual <= started:
        return deadline
    return quiet_hours.in_time(account, usual, started, deadline)


def time_to_start(turn_seconds: int) -> timedelta:
    return timedelta(minutes=15) if turn_seconds < Game.SHORTEST_SLOW_TURN else timedelta(days=7)


def pauses(game: Game) -> bool:
    """Whether a holiday stops this game's clock."""
    return game.holidays and game.turn_seconds >= SHORTEST_TURN_WITH_HOLIDAYS


def end_due(locked: LockedGame) -> datetime | None:
    """When the whole game's clock next needs attention: for its reminder, then for its end."""
    game = locked.game
    if game.time_up or not (game.started_at and game.ends_at and game.game_seconds):
        return None
    if game.end_reminded:
        return game.ends_at
    usual = game.ends_at - min(timedelta(seconds=game.game_seconds) / 4, timedelta(days=1))
    playing = [s.account for s in locked.seats if s.account and queries.plays_on(locked.seats, s)]
    times = (quiet_hours.in_time(each, usual, game.started_at, game.ends_at) for each in playing)
    return min(times, default=usual)


def set_due(locked: LockedGame, when: datetime) -> None:
    """Has the sweep look then, or sooner if the whole game's clock needs it."""
    locked.game.due_at = min(when, end_due(locked) or when)


def _bank_to_hand(locked: LockedGame, seat: Seat) -> timedelta:
    """In a tournament, part of the bank is held back until its player's first move.

    Otherwise those who never come would use up the round before the others had been asked, and
    nobody could tell who was there.
    """
    game = locked.game
    bank: timedelta = seat.bank_left
    if game.tournament and game.game_seconds and not seat.acted_at:
        share = game.game_seconds // (len(locked.seats) + 1)
        held = game.bank_seconds - max(share - game.turn_seconds, 0)
        bank -= timedelta(seconds=max(held, 0))
    return max(bank, NO_TIME)


def start(locked: LockedGame, offered_for: timedelta | None = None) -> None:
    """`offered_for` is how long a small choice is on offer, before the assistant makes it."""
    game, seat = locked.game, locked.mover
    account = locked.account_seat(seat).account
    assert account
    started, game.waiting_on_id = locked.now, account.id
    game.assistant_at = started + offered_for if offered_for else None
    if pauses(game) and not _is_free(locked):
        started = max(started, account.holiday_until or started)
    game.clock_started = started
    if not game.timed:
        game.deadline = started + LONGEST_REST
    elif waits_for_autoplay(locked):
        game.deadline = started + timedelta(seconds=game.turn_seconds)
    else:
        time_left = game.turn_left + _bank_to_hand(locked, seat)
        game.deadline = started + max(time_left, offered_for or NO_TIME)
    game.reminded = False
    set_due(locked, reminder_time(locked))


def stop(locked: LockedGame) -> None:
    game = locked.game
    if game.clock_started and not _is_free(locked):
        seat, waited = locked.mover, locked.now - game.clock_started
        # An outage is given back only as it ends, which is too late for someone who moves in it.
        if waited > game.turn_left and (down := outages.ongoing_since(game)):
            waited = min(waited, down - game.clock_started)
        game.turn_left, seat.bank_left = _spend(game.turn_left, seat.bank_left, waited)
    game.waiting_on_id = game.clock_started = game.deadline = game.due_at = None
    game.assistant_at = None


def follow_holiday(locked: LockedGame) -> None:
    """Pauses or resumes a running clock whose player's holiday has just begun or ended."""
    game = locked.game
    if not (game.clock_started and pauses(game)) or _is_free(locked):
        return
    account = locked.account_seat(locked.mover).account
    assert account
    earliest = max(account.holiday_until or locked.now, locked.now)
    if max(game.clock_started, locked.now) != earliest:
        stop(locked)
        start(locked)


@receiver(quiet_hours_changed)
def move_reminders(account: Account, **_: object) -> None:
    has_an_end = Q(game__ends_at__isnull=False, game__ended_at=None)
    seats = account.seats.filter(Q(game__waiting_on=account) | has_an_end)
    for game_id in list(seats.values_list("game", flat=True)):
        with lock_game(game_id) as locked:
            if locked.game.waiting_on_id:
                set_due(locked, reminder_time(locked))
