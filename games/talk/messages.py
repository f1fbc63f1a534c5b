"""Table talk, and reports of it."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from accounts import blocks, people
from accounts.models import Account
from games import queries
from games.locking import LockedGame, lock_game
from games.models import Message, Report, Seat
from games.signals import message_reported
from games.talk import unread
from ludo.engine import partner
from ludo.service.api.problems import Problem, invalid

REACTIONS = ("👍", "👏", "😂", "😮", "😭", "😈")


@transaction.atomic
def say(account: Account, game_id: UUID, text: str, to: str, is_reaction: bool) -> Message:
    people.lock_caller(account)  # Or a message could outlive the erasing of its sender's.
    with lock_game(game_id) as locked:
        game, seat = locked.game, locked.own_seat(account)
        if game.active and locked.is_gone(seat):
            raise Problem("seat_finished", f"You have {seat.state}: wait for the game to end.")
        listener = _partner(locked, seat, account) if to == "partner" else None
        message = game.messages.create(
            seq=queries.last_message(game) + 1,
            version=game.version,
            sender=account,
            color=seat.color,
            whispered_to=listener,
            text=text,
            is_reaction=is_reaction,
            created_at=locked.now,
        )
        unread.add(locked, message)
    return message


def _partner(locked: LockedGame, seat: Seat, account: Account) -> Account:
    if not locked.game.rules["teams"]:
        raise invalid("/to", "no_partners")
    other = locked.seat(partner(seat.color))
    if not other.account or not other.taken or (other.gone and locked.game.active):
        raise invalid("/to", "partner_absent")
    if blocks.blocked(account, [other.account]):
        raise Problem("blocked")
    return other.account


def report(
    account: Account,
    username: str,
    reason: str,
    game_id: UUID | None = None,
    message_id: UUID | None = None,
) -> Report:
    report = Report(reporter=account, subject=people.find(username), reason=reason)
    if message_id:
        _quote(report, message_id)
    elif game_id:
        report.game, _ = queries.visible(game_id, account)
    report.save()
    return report


def _quote(report: Report, message_id: UUID) -> None:
    account, subject = report.reporter, report.subject
    heard = Q(whispered_to=None, game__seats__account=account) | Q(whispered_to=account)
    if message := Message.objects.filter(heard, pk=message_id, sender=subject).first():
        report.game_id, report.quote = message.game_id, message.text
        return
    asked = message_reported.send(Report, account=account, subject=subject, message_id=message_id)
    elsewhere: Any = next((found for _, found in asked if found), None)
    if elsewhere is None:
        raise invalid("/message_id", "unknown_message", username=subject.username)
    report.group_id, report.quote = elsewhere
