"""Carrying a guest's games over to the account of the same person."""

from collections.abc import Callable
from uuid import UUID

from django.db import transaction

from accounts import people
from accounts.models import Account, Block
from games import queries
from games.actions import clock, seating
from games.actions.table import at_table
from games.models import Seat
from ludo.service.api.problems import Problem
from ludo.service.shares import paced

Step = Callable[[Account, Account], None]
_steps: list[Step] = []


def on_carry_over(step: Step) -> Step:
    """Registers a function that is given the guest and the account, before the games are moved."""
    _steps.append(step)
    return step


def carry_over(guest: Account, account: Account) -> int:
    """Returns the number of games. If it is cut short, asking again carries the rest."""
    with transaction.atomic():
        _lock(guest, account)
        guest.tickets.all().delete()
        copies = [
            *(Block(account=account, other=b.other, kind=b.kind) for b in guest.blocks.all()),
            *(
                Block(account=b.account, other=account, kind=b.kind)
                for b in Block.objects.filter(other=guest)
            ),
        ]
        others = [each for each in copies if each.account.person_id != each.other.person_id]
        Block.objects.bulk_create(others, ignore_conflicts=True)
    for step in _steps:
        step(guest, account)
    game_ids = list(guest.seats.values_list("game", flat=True))
    return sum(_carry(game_id, guest, account) for game_id in paced(game_ids))


def _lock(guest: Account, account: Account) -> Account:
    locked = people.lock_all([guest, account])
    if not people.require_active(locked.get(guest.id)).is_guest:
        raise Problem("not_a_guest")
    return people.require_active(locked.get(account.id))


@transaction.atomic
def _carry(game_id: UUID, guest: Account, account: Account) -> bool:
    """The guest keeps a game where both sit, or one yet to start with a blocked player."""
    account = _lock(guest, account)
    with at_table(game_id, account) as table:
        game, seat = table.game, queries.seat_of(table.seats, guest)
        if seat is None or queries.seat_of(table.seats, account):
            return False
        if game.waiting and seating.blocked(account, [s for s in table.seats if s is not seat]):
            return False
        if seat.state in Seat.LIVE:
            seating.require_room(account)
        seat.account = account
        if game.creator_id == guest.id:
            game.creator_id = account.id
        if game.waiting_on_id == guest.id:
            game.waiting_on_id, seat.acted_at = account.id, table.now
            clock.follow_holiday(table)
        game.messages.filter(sender=guest).update(sender=account)
        game.messages.filter(whispered_to=guest).update(whispered_to=account)
    return True
