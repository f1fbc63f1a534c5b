import uuid

from django.db import models
from django.utils import timezone

from accounts.models import Account
from games.models import Game


def no_places() -> list[int]:
    return [0] * 4


def no_faces() -> list[int]:
    return [0] * 6


class Stats(models.Model):
    """An account's totals over the finished games that it played with another.

    The rows whose `other` is the account itself therefore cover all its games.
    """

    TOTALS = ("places", "captures", "captured", "faces", "ahead", "behind")

    account = models.ForeignKey(Account, models.CASCADE, related_name="stats", db_index=False)
    other = models.ForeignKey(Account, models.CASCADE, related_name="+")
    preset = models.CharField(max_length=32)
    public = models.BooleanField()

    places = models.JSONField(default=no_places)
    captures = models.IntegerField(default=0)
    captured = models.IntegerField(default=0)
    faces = models.JSONField(default=no_faces)
    ahead = models.IntegerField(default=0)
    behind = models.IntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["account", "other", "preset", "public"], name="one_row_of_stats"
            )
        ]

    def add(self, more: "Stats", times: int = 1) -> None:
        self.places = [a + times * b for a, b in zip(self.places, more.places, strict=True)]
        self.faces = [a + times * b for a, b in zip(self.faces, more.faces, strict=True)]
        self.captures += times * more.captures
        self.captured += times * more.captured
        self.ahead += times * more.ahead
        self.behind += times * more.behind


class CountedGame(models.Model):
    """A game that is in its players' stats. It is saved with them, under the game's lock."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")


class StatsBacklog(models.Model):
    """A range of game ids that may have finished before stats were kept. See stats/backlog.py."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    after = models.UUIDField(default=uuid.UUID(int=0))
    through = models.UUIDField(default=uuid.UUID(int=2**128 - 1))
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
