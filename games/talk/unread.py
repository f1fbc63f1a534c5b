"""How much of a game's talk each player has not read.

The count is kept on the seat, so that showing a game costs no query. It makes no new revision,
because that would tell the others of a whisper.
"""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Least

from accounts import blocks
from accounts.models import Account
from games import queries
from games.locking import LockedGame, lock_game
from games.models import Message, Seat

# Unread messages get one notice between them, unless the talk had rested this long.
ONE_NOTICE_WITHIN = timedelta(days=1)


def add(locked: LockedGame, message: Message) -> None:
    """Counts a new message for those who can read it, and tells them. A reaction is only shown."""
    sender, locked.message = message.sender, message
    for seat in locked.seats:
        reader = seat.account
        if not (reader and seat.taken):
            continue
        is_for_them = message.whispered_to_id in (None, reader.id)
        if reader != sender and (not is_for_them or blocks.silenced(reader, [sender])):
            continue
        if reader == sender and not message.is_reaction:  # They have read what they answer.
            seat.read_through, seat.unread = message.seq, 0
        elif not message.is_reaction:
            said = locked.game.messages.filter(seq__lte=seat.last_message_seq)
            if not seat.unread or has_rested(said, locked.now):
                locked.notices.append((seat, "message"))
            seat.unread += 1
        seat.last_message_seq = message.seq


def has_rested(messages: QuerySet[queries.Said], now: datetime) -> bool:
    said = messages.filter(is_reaction=False).order_by("-seq")
    latest = said.values_list("created_at", flat=True).first()
    return latest is None or latest <= now - ONE_NOTICE_WITHIN


def moved_mark(mark: int, through: int | None, last: int) -> int:
    """None, or a `seq` that is still to come, stands for the latest. The mark never goes back."""
    return max(last if through is None else min(through, last), mark)


def read(account: Account, game_id: UUID, through: int | None) -> None:
    with lock_game(game_id) as locked:
        seat, last = locked.own_seat(account), queries.last_message(locked.game)
        seat.read_through = moved_mark(seat.read_through, through, last)
        queries.count_talk(locked.game, seat)


def recount_between(one: Account, other: Account) -> None:
    """After a mute or a block, or the end of one. A block takes in both players' bots."""
    for reader, sender in (one, other), (other, one):
        readers = Account.objects.filter(Q(pk=reader.pk) | Q(owner=reader))
        senders = Account.objects.filter(Q(pk=sender.pk) | Q(owner=sender))
        recount(Seat.objects.filter(account__in=readers), senders)


def recount(seats: QuerySet[Seat], senders: QuerySet[Account]) -> None:
    """Those of the seats whose unread messages, or whose latest, may be from these senders."""
    touched = seats.filter(
        game__messages__sender__in=senders,
        game__messages__seq__gte=Least(F("read_through") + 1, "last_message_seq"),
    )
    for game_id, seat_id in touched.values_list("game", "id").distinct().order_by("game"):
        with lock_game(game_id) as locked:
            for seat in locked.seats:
                if seat.pk == seat_id and seat.account and seat.account.is_active and seat.taken:
                    queries.count_talk(locked.game, seat)
