"""The arithmetic of clocks."""

from datetime import datetime, timedelta

NO_TIME = timedelta(0)
TIMEOUTS_TO_FORFEIT = 3
SHORTEST_GAME, LONGEST_GAME = 10, 365 * 86400
SHORTEST_TURN_WITH_HOLIDAYS = 12 * 3600


def spend(turn: timedelta, bank: timedelta, waited: timedelta) -> tuple[timedelta, timedelta]:
    """What is left of a turn's allowance and of the bank. A wait that has not begun is free."""
    turn -= max(waited, NO_TIME)
    return max(turn, NO_TIME), max(bank + min(turn, NO_TIME), NO_TIME)


def next_look(started: datetime, deadline: datetime, turn_seconds: int) -> datetime:
    """When to remind the player or, if it is too late for that, the deadline."""
    reminder = deadline - min(timedelta(seconds=turn_seconds) / 2, timedelta(hours=12))
    return reminder if reminder > started else deadline


def end_reminder(ends_at: datetime, game_seconds: int) -> datetime:
    """When to tell the players that the game's time is running out."""
    return ends_at - min(timedelta(seconds=game_seconds) / 4, timedelta(days=1))


def time_to_start(turn_seconds: int) -> timedelta:
    return timedelta(minutes=15) if turn_seconds < 3600 else timedelta(days=7)
