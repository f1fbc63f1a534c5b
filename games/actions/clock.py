"""A game's clocks: that of the seat which it waits for, and that of the whole game."""

from datetime import datetime

from games import clocks
from games.actions.table import Table
from games.models import Game


def pauses(game: Game) -> bool:
    """Whether a holiday stops this game's clock."""
    return game.holidays and game.turn_seconds >= clocks.SHORTEST_TURN_WITH_HOLIDAYS


def end_due(game: Game) -> datetime | None:
    """When the whole game's clock next needs attention: for its reminder, then for its end."""
    if game.time_up or not (game.ends_at and game.game_seconds):
        return None
    if game.end_reminded:
        return game.ends_at
    return clocks.end_reminder(game.ends_at, game.game_seconds)


def look_again(game: Game, when: datetime) -> None:
    """Has the sweep look then, or sooner if the whole game's clock needs it."""
    game.due_at = min(when, end_due(game) or when)


def start(table: Table) -> None:
    game, seat = table.game, table.seat(table.position.mover)
    assert seat.account
    started = table.now
    if pauses(game):
        started = max(started, seat.account.holiday_until or started)
    game.waiting_on_id, game.clock_started = seat.account_id, started
    game.deadline = started + game.turn_left + seat.bank_left
    look_again(game, clocks.next_look(started, game.deadline, game.turn_seconds))


def stop(table: Table) -> None:
    game = table.game
    if game.clock_started:
        seat, waited = table.seat(table.position.mover), table.now - game.clock_started
        game.turn_left, seat.bank_left = clocks.spend(game.turn_left, seat.bank_left, waited)
    game.waiting_on_id = game.clock_started = game.deadline = game.due_at = None
