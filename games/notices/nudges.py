"""The notice that another player is waiting."""

from accounts import blocks
from games.models import Seat
from games.notices import turns
from games.notices.base import Scene, notice_type
from notices import sentences
from notices.messages import Words

say = sentences.register(nudge="{0} is waiting for your move in Ludo")


def _nudger(scene: Scene) -> Seat:
    return next(seat for seat in scene.seats if seat.color == scene.game.nudged_by)


def _is_current(scene: Scene) -> bool:
    """Quiet hours may have held it back, and the sender may have been muted meanwhile."""
    if not (turns.is_awaited(scene) and scene.game.nudged_by) or scene.game.paused:
        return False
    sender = _nudger(scene).account
    return sender is not None and not blocks.silenced(scene.channel.account, [sender])


@notice_type("nudge", "Nudges from other players", _is_current)
def nudge(scene: Scene) -> Words:
    sender = _nudger(scene).account
    assert sender
    return turns.make_your_move(scene, say("nudge", sentences.player(sender)))
