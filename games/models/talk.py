import uuid

from django.db import models
from django.utils import timezone

from accounts.models import Account
from games.models.game import Game


class BaseMessage(models.Model):
    """What a game's talk and a group's have in common."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    seq = models.IntegerField()
    sender = models.ForeignKey(Account, models.PROTECT, related_name="+")
    # Emptied when the sender's account is deleted. The row stays, so that no seq is used twice.
    text = models.TextField()
    is_reaction = models.BooleanField(default=False)  # Then `text` is its emoji.
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class Message(BaseMessage):
    game = models.ForeignKey(Game, models.CASCADE, related_name="messages", db_index=False)
    version = models.IntegerField(default=0)  # The game's at the time, by which a stream resumes.
    color = models.CharField(max_length=8)
    # An account, not a colour: a seat can change hands before the start.
    whispered_to = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "seq"], name="one_message_a_seq")]


class Report(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    reporter = models.ForeignKey(Account, models.PROTECT, related_name="+")
    subject = models.ForeignKey(Account, models.PROTECT, related_name="+")
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    group_id = models.UUIDField(null=True)  # If the message was in a group's talk.
    reason = models.TextField()
    quote = models.TextField(default="")  # The message that was reported.
    resolved = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Report on {self.subject}"
