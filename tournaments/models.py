import secrets
import uuid
from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Account
from games.models import Game
from games.models.game import new_invite_code
from ludo.engine import Rules


class Tournament(models.Model):
    class Format(models.TextChoices):
        LEAGUE = "league"
        KNOCKOUT = "knockout"

    class Status(models.TextChoices):
        OPEN = "open"
        RUNNING = "running"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class CancelReason(models.TextChoices):
        ORGANISER = "organiser"
        OPERATOR = "operator"
        TOO_FEW_PLAYERS = "too_few_players"
        ORGANISER_GONE = "organiser_gone"

    MAX_PLAYERS, MAX_ROUNDS = 1024, 32
    # The fields that each of its games is given.
    TERMS = (
        *("rules", "turn_seconds", "bank_seconds", "game_seconds", "on_timeout"),
        *("ask", "visibility", "rated", "group_id", "group_name"),
    )

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=80)
    description = models.TextField(default="")
    # The group keeps these two up to date.
    group_id = models.UUIDField(null=True, db_index=True)
    group_name = models.CharField(max_length=80, default="")
    organiser = models.ForeignKey(Account, models.PROTECT, related_name="organised")
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN.value)
    invite_code = models.CharField(max_length=32, unique=True, default=new_invite_code)
    revision = models.IntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField(null=True)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    # When the organiser last changed each term that an entrant needs to know of, in ISO format.
    changed = models.JSONField(default=dict)
    cancel_reason = models.CharField(max_length=16, choices=CancelReason, default="")
    cancelling_games = models.BooleanField(default=False)  # Some of them may still be under way.

    format = models.CharField(max_length=16, choices=Format, default=Format.LEAGUE.value)
    table_size = models.SmallIntegerField(default=4)
    # A league's as it was set. A knockout's is the most that it can still take, once it runs.
    rounds = models.SmallIntegerField(null=True)
    round = models.SmallIntegerField(default=0)  # The latest that has been drawn.
    max_players = models.SmallIntegerField(default=MAX_PLAYERS)
    accept_bots = models.BooleanField(default=False)
    winner = models.ForeignKey("Entry", models.SET_NULL, null=True, related_name="+")

    rules = models.JSONField()
    turn_seconds = models.IntegerField()
    bank_seconds = models.IntegerField()
    game_seconds = models.IntegerField(null=True)
    on_timeout = models.CharField(max_length=8, default="autoplay")
    ask = models.CharField(max_length=16, choices=Game.Ask, default=Game.Ask.KEY_MOMENTS.value)
    visibility = models.CharField(max_length=8, default="private")
    rated = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["status", "starts_at"], name="tournaments_by_status"),
            models.Index(fields=["visibility", "-created_at"], name="tournaments_public"),
            models.Index(
                fields=["status"], condition=Q(cancelling_games=True), name="tournaments_cancelling"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def open(self) -> bool:
        return self.status == Tournament.Status.OPEN

    @property
    def running(self) -> bool:
        return self.status == Tournament.Status.RUNNING

    @property
    def is_league(self) -> bool:
        return self.format == Tournament.Format.LEAGUE

    def read_rules(self) -> Rules:
        return Rules.from_dict(self.rules)

    def summary(self) -> dict[str, Any]:
        """As its games and its notices carry it."""
        return {"id": str(self.id), "name": self.name, "round": self.round}


def new_place() -> int:
    return secrets.randbits(53)


class Entry(models.Model):
    """An account's part in a tournament."""

    class State(models.TextChoices):
        INVITED = "invited"
        ENTERED = "entered"
        LEFT = "left"
        ABSENT = "absent"  # Forfeited a game on time, or never came to it.
        REMOVED = "removed"  # By the organiser, or by being banned or deleted.
        REPLACED = "replaced"

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entries", db_index=False
    )
    account = models.ForeignKey(Account, models.PROTECT, related_name="entries")
    state = models.CharField(max_length=16, choices=State)
    # What tables and points belong to, so that a substitute can take them over. It is random,
    # and so also serves as the lot that orders the draw and breaks the last tie.
    place = models.BigIntegerField(null=True)
    replaces = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    joined_at = models.DateTimeField(default=timezone.now)  # The latest time that it asked to.

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["tournament", "account"], name="one_entry"),
            models.UniqueConstraint(
                fields=["tournament", "place"], condition=~Q(state="replaced"), name="one_holder"
            ),
        ]
        indexes = [models.Index(fields=["tournament", "place"], name="entries_by_place")]

    def __str__(self) -> str:
        return self.state

    @property
    def entered(self) -> bool:
        return self.state == Entry.State.ENTERED


class Table(models.Model):
    """One table of one round, from the draw to its score."""

    class Status(models.TextChoices):
        WAITING = "waiting"  # For its game to be made.
        ACTIVE = "active"
        FINISHED = "finished"
        EXPIRED = "expired"
        CANCELLED = "cancelled"
        BYE = "bye"  # Fewer than two were there to play.

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="tables", db_index=False
    )
    round = models.SmallIntegerField()
    number = models.SmallIntegerField()
    status = models.CharField(max_length=16, choices=Status, default=Status.WAITING.value)
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="+")
    seats = models.JSONField()  # Each is a scoring.Seat.
    seat_at = models.DateTimeField(null=True)  # Set while a player's `new_game` limit holds it up.

    class Meta:
        constraints = [
            # A second guard against drawing a round twice.
            models.UniqueConstraint(fields=["tournament", "round", "number"], name="one_table")
        ]
        indexes = [
            models.Index(
                fields=["tournament", "status"],
                condition=Q(status__in=["waiting", "active"]),
                name="tables_unscored",
            )
        ]

    def __str__(self) -> str:
        return f"Round {self.round}, table {self.number}"


UNSCORED = (Table.Status.WAITING, Table.Status.ACTIVE)


class Plan(models.Model):
    """A league's coming rounds, drawn together so that the colours come out even."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, primary_key=True)
    drawn_for = models.CharField(max_length=64)  # A digest of the places, and who is kept apart.
    # For each table, pairs of a place and a colour. Some of those places may have left since.
    last_rounds = models.JSONField()
