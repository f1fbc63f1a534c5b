"""Starting and stopping the clock of the seat that a game waits for."""

from games import clocks
from games.actions.table import Table
from games.models import Game


def pauses(game: Game) -> bool:
    """Whether a holiday stops this game's clock."""
    return game.holidays and game.turn_seconds >= clocks.SHORTEST_TURN_WITH_HOLIDAYS


def start(table: Table) -> None:
    game, seat = table.game, table.seat(table.position.mover)
    assert seat.account
    started = table.now
    if pauses(game):
        started = max(started, seat.account.holiday_until or started)
    game.waiting_on_id, game.clock_started = seat.account_id, started
    game.deadline = started + game.turn_left + seat.bank_left
    game.due_at = clocks.next_look(started, game.deadline, game.turn_seconds)


def stop(table: Table) -> None:
    game = table.game
    if game.clock_started:
        seat, waited = table.seat(table.position.mover), table.now - game.clock_started
        game.turn_left, seat.bank_left = clocks.spend(game.turn_left, seat.bank_left, waited)
    game.waiting_on_id = game.clock_started = game.deadline = game.due_at = None
