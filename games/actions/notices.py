"""Writes to the outbox, in the transaction of whatever the notice is about."""

from datetime import datetime, timedelta
from typing import Any, TypedDict
from uuid import UUID

from django.db import transaction
from django.db.models import UUIDField
from django.utils import timezone

from accounts import quiet_hours
from accounts.models import Account, Channel
from games import queries
from games.models import Game, Notice, Seat
from ludo.service.background import broker
from ludo.service.db import compiled
from ludo.service.delivery.transport import Sentence

# Someone who moved this lately is probably still watching. Their notices are delayed, and are
# dropped as out of date if they play on.
STILL_WATCHING = timedelta(minutes=10)
# Goes out as a `reminder` with no version, since no move makes it out of date.
END_REMINDER = "end_reminder"
APART = timedelta(seconds=0.1)

_CHANNELS = compiled.Select(
    Channel.objects.filter(account=compiled.Param(UUIDField()), enabled=True)
)


class Prepared(TypedDict):
    """A notice that is about no game, put into words by the app that sends it."""

    about: str  # The id of its subject. A person is sent only the latest notice of each.
    data: dict[str, Any]  # For a program.
    title: Sentence
    line: Sentence
    url: str


def queue_for_outbox(
    game: Game, owed: list[tuple[Seat, str]], now: datetime, caller: Account | None
) -> list[compiled.Write]:
    """A notice for each channel of each seat, if the channel takes that type."""
    notices = []
    for seat, about in owed:
        type, version = ("reminder", None) if about == END_REMINDER else (about, game.version)
        new = [
            Notice(
                channel_id=channel.id,
                game_id=game.id,
                type=type,
                version=version,
                created_at=now,
                due_at=_due(channel, seat, type, now),
            )
            for channel in _CHANNELS(seat.account_id)
            if type in channel.types and not _has_seen(channel, type, caller)
        ]
        if seat.account and (due := [each.channel_id for each in new if each.due_at == now]):
            _send_soon(seat.account, *due)
        notices += new
    return compiled.insert(notices)


def owe(game: Game, owed: list[tuple[Seat, str]], now: datetime) -> None:
    """For what is not a change to the game or its seats, such as a message."""
    compiled.save(queue_for_outbox(game, owed, now, None))


def owe_prepared(type: str, by_account: dict[UUID, Prepared]) -> None:
    """Spread out in time, so that telling a thousand players slows nobody's move."""
    now, channels = timezone.now(), Channel.objects.filter(account__in=by_account, enabled=True)
    rows = channels.values_list("id", "account", "types")
    wanted = [(id, by_account[account]) for id, account, types in rows if type in types]
    Notice.objects.bulk_create(
        Notice(channel_id=id, type=type, prepared=prepared, due_at=now + number * APART)
        for number, (id, prepared) in enumerate(wanted)
    )


def _has_seen(channel: Channel, type: str, caller: Account | None) -> bool:
    """A person needs no mail about what they have just done. A turn or talk may be missed."""
    own = caller is not None and channel.account_id == caller.id
    return own and channel.transport.for_people and type not in ("turn", "message")


def _due(channel: Channel, seat: Seat, type: str, now: datetime) -> datetime:
    watching = seat.acted_at and now - seat.acted_at < STILL_WATCHING
    delayed = type == "message" or (watching and type in ("turn", "reminder"))
    return now + channel.transport.delay if delayed else now


def _send_soon(account: Account, *channel_ids: UUID) -> None:
    broker.enqueue("send_notices", " ".join(map(str, channel_ids)), str(account.person_id))


@transaction.atomic
def catch_up(channel: Channel) -> None:
    """A webhook that is new, or on again, is sent the turns that are waiting already."""
    if not channel.transport.for_people and channel.enabled and "turn" in channel.types:
        channel.notices.filter(type="turn", status=Notice.Status.PENDING).update(
            status=Notice.Status.DROPPED, due_at=None, detail="Sent afresh."
        )
        Notice.objects.bulk_create(
            Notice(channel=channel, game_id=game_id, type="turn", version=version)
            for game_id, version in queries.turns(channel.account).values_list("id", "version")
        )
        _send_soon(channel.account, channel.id)


@quiet_hours.on_change
def release_held(account: Account) -> None:
    """The sender holds them again if it is still quiet."""
    held = Notice.objects.filter(channel__account=account, due_at__isnull=False, detail=Notice.HELD)
    held.filter(status=Notice.Status.PENDING).update(due_at=timezone.now())


def ping(channel: Channel) -> Notice:
    notice = channel.notices.create(type="ping")
    _send_soon(channel.account, channel.id)
    return notice
