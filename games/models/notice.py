import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Channel
from games.models.game import Game


class Notice(models.Model):
    """One message for one channel: the outbox while `due_at` is set, then the delivery log."""

    class Status(models.TextChoices):
        PENDING = "pending"
        SENDING = "sending"
        DELIVERED = "delivered"
        PLAYED = "played"  # A webhook's answer carried a move, and it was played.
        BAD_ANSWER = "bad_answer"
        FAILED = "failed"
        DROPPED = "dropped"

    HELD = "Held back for quiet hours."  # As its `detail`.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    # No constraint: a channel that is removed meanwhile must not fail somebody's move.
    channel = models.ForeignKey(
        Channel, models.CASCADE, related_name="notices", db_constraint=False, db_index=False
    )
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+", db_index=False)
    type = models.CharField(max_length=16)
    version = models.IntegerField(null=True)
    prepared = models.JSONField(null=True)  # One that is about no game: see actions/notices.py.
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    due_at = models.DateTimeField(null=True, default=timezone.now)

    status = models.CharField(max_length=16, choices=Status, default=Status.PENDING.value)
    attempts = models.SmallIntegerField(default=0)
    http_status = models.SmallIntegerField(null=True)
    detail = models.TextField(default="")

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="notices_due"),
            models.Index(
                fields=["channel", "due_at"],
                condition=Q(due_at__isnull=False),
                name="notices_owed",
            ),
            models.Index(fields=["channel", "-created_at"], name="notices_log"),
        ]

    @property
    def is_end_reminder(self) -> bool:
        return self.type == "reminder" and self.version is None
