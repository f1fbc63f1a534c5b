"""Table talk, and reports of it."""

from uuid import UUID

from django.db import transaction
from django.db.models import Max, Q

from accounts import blocks, people
from accounts.models import Account
from games import queries
from games.actions import unread
from games.actions.table import Table, at_table
from games.models import Message, Report, Seat
from ludo.engine import partner
from ludo.service.api.problems import Problem, invalid


@transaction.atomic
def say(account: Account, game_id: UUID, text: str, to: str) -> Message:
    people.lock_caller(account)  # Or a message could outlive the erasing of its sender's.
    with at_table(game_id) as table:
        game, seat = table.game, table.own_seat(account)
        if seat.gone and game.active:
            raise Problem("seat_finished", f"You have {seat.state}: wait for the game to end.")
        listener = _partner(table, seat, account) if to == "partner" else None
        message = game.messages.create(
            seq=(game.messages.aggregate(last=Max("seq"))["last"] or 0) + 1,
            sender=account,
            color=seat.color,
            whispered_to=listener,
            text=text,
            created_at=table.now,
        )
        unread.mark(table, seat, message.seq)  # Whoever answers has read what came before.
        unread.add(table, message)
    return message


def _partner(table: Table, seat: Seat, account: Account) -> Account:
    if not table.game.rules["teams"]:
        raise invalid("/to", "no_partners")
    other = table.seat(partner(seat.color))
    if not other.account or not other.taken or (other.gone and table.game.active):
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
    subject, quote = people.find(username), ""
    if message_id:
        heard = Q(whispered_to=None, game__seats__account=account) | Q(whispered_to=account)
        message = Message.objects.filter(heard, pk=message_id, sender=subject).first()
        if message is None:
            raise invalid("/message_id", "unknown_message", username=subject.username)
        game_id, quote = message.game_id, message.text
    elif game_id:
        queries.visible(game_id, account)
    return Report.objects.create(
        reporter=account, subject=subject, game_id=game_id, reason=reason, quote=quote
    )
