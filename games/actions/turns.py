"""What a player does in a game under way."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from accounts.models import Account
from games.actions import play
from games.actions.table import Table, at_table
from games.models import Seat
from games.shapes import show_game, show_moves
from ludo.engine import IllegalAction
from ludo.service.api.problems import Problem, invalid

Act = Callable[[Table], None]
# In capitals, which no posted move is after it has been tidied.
ROLL, CARETAKER = "ROLL", "CARETAKER"


def post(account: Account, game_id: UUID, version: int, move: str | None) -> Table:
    """Plays a move or, for None, a roll."""
    if move is None:
        return _once(account, game_id, version, ROLL, lambda table: play.roll(table, "player"))
    posted = move.strip().lower()
    return _once(account, game_id, version, posted, lambda table: play.move(table, move, "player"))


def ask_caretaker(account: Account, game_id: UUID, version: int) -> Table:
    return _once(account, game_id, version, CARETAKER, play.act_as_caretaker)


def _once(account: Account, game_id: UUID, version: int, posted: str, act: Act) -> Table:
    """A repeat changes nothing and gets the same events."""
    with at_table(game_id, account) as table:
        game, seat = table.game, table.own_seat(account)
        if version == game.version:
            _play(table, seat, act)
            table.posted = seat.color, posted
            return table
        entry = game.log.filter(version=version, color=seat.color).first()
        if entry is None or entry.posted != posted:
            detail = f"The game is at version {game.version}, not {version}."
            raise Problem("stale_version", detail, game=show_game(game, table.seats, account))
    table.events = entry.events
    return table


def _play(table: Table, seat: Seat, act: Act) -> None:
    _require_active(table)
    if table.game.waiting_on_id != seat.account_id:
        awaited = table.position.mover if table.game.waiting_on_id else "automatic play"
        raise Problem("not_your_turn", f"The game is waiting for {awaited}.")
    try:
        act(table)
    except IllegalAction as error:
        raise Problem("illegal_move", str(error), legal_moves=show_moves(table.position)) from None
    seat.timeouts = 0
    # Noted only to the minute, which spares most moves a write.
    if not seat.acted_at or table.now - seat.acted_at > timedelta(minutes=1):
        seat.acted_at = table.now
    play.play_on(table)


def _require_active(table: Table) -> None:
    if not table.game.active:
        raise Problem("game_not_active", f"The game is {table.game.status}.")


def resign(account: Account, game_id: UUID) -> Table:
    with at_table(game_id, account) as table:
        seat = table.own_seat(account)
        if seat.state == Seat.State.FINISHED:
            raise Problem("seat_finished", "All your tokens are home.")
        if not seat.gone:
            _require_active(table)
            play.leave(table, seat, Seat.State.RESIGNED, "player")
    return table


def change_seat(account: Account, game_id: UUID, settings: dict[str, Any]) -> Table:
    if account.is_bot and settings.get("autoplay") == "off":
        raise invalid("/autoplay", "bot_needs_autoplay")
    with at_table(game_id, account) as table:
        seat = table.own_seat(account)
        if table.game.key_moments and settings.get("autoplay") == "off":
            raise invalid("/autoplay", "key_moments_need_autoplay")
        if not table.game.waiting:
            _require_active(table)
            if seat.gone:
                raise Problem("seat_finished", f"You have {seat.state}.")
            if settings.get("seed", seat.seed) != seat.seed:
                raise Problem("game_started", "A seed can be set only before the start.")
        for name, value in settings.items():
            setattr(seat, name, value)
        if settings:
            seat.timeouts = 0
        if table.game.waiting_on_id == account.id:
            play.play_on(table)
    return table
