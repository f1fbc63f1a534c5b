"""The one path by which a tournament, its entries and its tables change.

Its lock comes after any account's and before any game's. A game's end therefore never writes to
a tournament: `rounds.py` finds the ended game afterwards.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from accounts.models import Account
from games import grouping
from ludo.service.api.problems import Problem
from ludo.service.server import wake_ups
from tournaments import queries
from tournaments.models import Tournament


@contextmanager
def locked(id: UUID) -> Iterator[Tournament]:
    with transaction.atomic():
        tournament = Tournament.objects.select_for_update(no_key=True).filter(pk=id).first()
        if tournament is None:
            raise queries.no_such_tournament()
        yield tournament
        tournament.revision += 1
        tournament.save()
        wake_ups.wake([id])


@contextmanager
def as_organiser(account: Account, id: UUID) -> Iterator[Tournament]:
    with locked(id) as tournament:
        require_organiser(tournament, account)
        yield tournament


def require_organiser(tournament: Tournament, account: Account) -> None:
    """Any admin of its group counts as one."""
    roles = grouping.roles(account) if tournament.group_id else {}
    if not queries.may_run(tournament, account, roles):
        seen = queries.may_see(tournament, account)
        raise Problem("not_organiser") if seen else queries.no_such_tournament()


def require_live(tournament: Tournament) -> None:
    if tournament.ended_at:
        raise Problem("tournament_over", f"The tournament is {tournament.status}.")


def require_open(tournament: Tournament) -> None:
    require_live(tournament)
    if not tournament.open:
        raise Problem("tournament_started")
