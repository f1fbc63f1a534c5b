"""The one path by which a group and its members change.

Its lock comes after any account's and before any tournament's. A game's end therefore never takes
it: `seasons.py` has a lock of its own, which comes after a game's.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from accounts.models import Account
from games import grouping
from groups import queries
from groups.models import Group
from ludo.service.server import wake_ups


def lock(id: UUID) -> Group:
    group = Group.objects.select_for_update(no_key=True).filter(pk=id).first()
    if group is None:
        raise grouping.no_such_group()
    return group


@contextmanager
def locked(id: UUID) -> Iterator[Group]:
    with transaction.atomic():
        group = lock(id)
        yield group
        if group.pk:  # Unless it has been deleted.
            group.revision += 1
            group.save()
        wake_ups.wake([id])


@contextmanager
def as_admin(account: Account, id: UUID) -> Iterator[Group]:
    with locked(id) as group:
        queries.adminship(id, account)
        yield group
