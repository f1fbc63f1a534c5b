"""The one place where a game ends."""

from datetime import timedelta

from games.clocks import clock
from games.locking import LockedGame
from games.models import Game, Seat
from games.signals import game_ended

ARCHIVED_AFTER = timedelta(seconds=20)  # By then its followers have read the end, from the rows.


def end(locked: LockedGame, status: Game.Status, ranks: dict[str, int] | None = None) -> None:
    game = locked.game
    clock.stop(locked)
    game.status, game.ended_at, game.invite_code = status.value, locked.now, None
    game.archive_at = locked.now + ARCHIVED_AFTER
    for seat in locked.seats:
        seat.rank, seat.present_until = ranks[seat.color] if ranks else None, None
        if seat.state in Seat.LIVE:
            seat.state = Seat.State.ENDED.value
        if seat.account_id:
            locked.notices.append((seat, "game_over" if seat.taken else "unseated"))
    game_ended.send(Game, locked=locked)
