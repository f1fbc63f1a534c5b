"""Reminding whoever is holding the game up."""

from uuid import UUID

from accounts import blocks
from accounts.models import Account
from games.locking import LockedGame, lock_game
from games.play import moves
from ludo.service.api.problems import Problem


def nudge(account: Account, game_id: UUID) -> LockedGame:
    with lock_game(game_id, account) as locked:
        game, own = locked.game, locked.own_seat(account)
        moves.require_active(locked)
        if locked.is_gone(own):
            raise Problem("seat_finished", f"You have {own.state}.")
        if game.waiting_on_id in (None, account.id) or game.assistant_at or game.paused:
            raise Problem("nobody_to_nudge")
        if own.nudged or game.nudged_by:
            raise Problem("already_nudged")
        # Someone who is muted gets the same answers as anyone, and uses up nobody else's nudge.
        own.nudged, awaited = True, locked.account_seat(locked.mover)
        assert awaited.account
        if not blocks.silenced(awaited.account, [account]):
            game.nudged_by = own.color
            locked.notices.append((awaited, "nudge"))
    return locked
