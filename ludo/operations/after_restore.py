"""What a database needs once it has gone back in time, by whatever means it was restored."""

from datetime import UTC, datetime

from django.db.models import F
from django.db.models.functions import Greatest
from django.utils import timezone

from games.models import Game
from games.play.dice_renewal import renew_dice
from groups.models import Group
from tournaments.models import Tournament

_EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
_WARNING = (
    "Tokens, passwords, bans and deleted accounts are as they were at the backup. Whatever was "
    "revoked, changed, banned or deleted since then has to be done again. The same goes for a "
    "group's link and members."
)


def run() -> str:
    """Returns what to tell the operator."""
    # Clients keep the copy with the higher revision. The time outranks any that they can hold,
    # also one from an earlier restore of the same backup.
    revision = Greatest(F("revision") + 1, int((timezone.now() - _EPOCH).total_seconds()))
    for model in Game, Tournament, Group:
        model.objects.update(revision=revision)
    # A live game may have ended since the backup, and so have shown the secret of all its dice.
    live = Game.objects.filter(ended_at=None)
    game_ids = list(live.values_list("id", flat=True))
    for game_id in game_ids:
        renew_dice(game_id)
    return f"Live games that got new dice: {len(game_ids)}.\n{_WARNING}"
