import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Account, Token
from notices.transports.registry import TRANSPORTS
from notices.transports.transport import Transport


class Channel(models.Model):
    """Somewhere that an account's notices go, or a group's."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    account = models.ForeignKey(Account, models.CASCADE, null=True, related_name="channels")
    group_id = models.UUIDField(null=True, db_index=True)  # In place of an account.
    kind = models.CharField(max_length=16)  # A key of TRANSPORTS.
    name = models.CharField(max_length=60, default="")
    address = models.TextField()
    # What the transport needs beside the address: signing secrets, or a device's keys.
    keys = models.JSONField(default=dict)
    types = models.JSONField(null=True)  # None for all, also those that are added later.
    enabled = models.BooleanField(default=True)
    # Why the service turned it off, as a key of `channels.DISABLED_REASONS`; else empty.
    disabled_code = models.CharField(max_length=32, default="")
    # The token that last added it or turned it on. A webhook is turned off when that ends.
    enabled_by = models.ForeignKey(Token, models.SET_NULL, null=True, related_name="+")
    # Whether the latest try went through; None before the first.
    healthy = models.BooleanField(null=True)
    # A device is known by a digest of its address, and goes with the token that registered it.
    device = models.CharField(max_length=64, null=True)
    token = models.ForeignKey(Token, models.CASCADE, null=True, related_name="devices")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "device"], name="one_device")]

    @property
    def transport(self) -> Transport:
        return TRANSPORTS[self.kind]

    @property
    def recipient(self) -> Account:
        """The account of a channel that is no group's."""
        assert self.account
        return self.account

    @property
    def owner_id(self) -> uuid.UUID:
        return self.group_id or self.recipient.person_id

    def takes(self, type: str) -> bool:
        return self.enabled and (self.types is None or type in self.types)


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
    owner_id = models.UUIDField()  # The channel's group or account or, for a bot, its owner.
    subject_id = models.UUIDField(null=True)  # What it is about, such as a game.
    type = models.CharField(max_length=16)
    version = models.IntegerField(null=True)  # Of its subject.
    prepared = models.JSONField(null=True)  # Its words, if they were fixed when it was owed.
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
                fields=["owner_id", "due_at"],
                condition=Q(due_at__isnull=False),
                name="notices_owed",
            ),
            models.Index(fields=["channel", "-created_at"], name="notices_log"),
        ]
