"""Muting hides someone's messages. Blocking keeps two players apart, both ways."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q

from accounts.models import Account, Block


def blocked_pairs(accounts: Iterable[Account]) -> set[frozenset[UUID]]:
    ids = {each for account in accounts for each in (account.id, account.person_id)}
    blocks = Block.objects.filter(kind=Block.Kind.BLOCK, account__in=ids, other__in=ids)
    return {frozenset(pair) for pair in blocks.values_list("account", "other")}


def apart(one: Account, other: Account, pairs: set[frozenset[UUID]]) -> bool:
    """Blocking a person keeps their bots away too."""
    return any(
        frozenset((mine, theirs)) in pairs
        for mine in (one.id, one.person_id)
        for theirs in (other.id, other.person_id)
    )


def blocked(account: Account, others: Iterable[Account]) -> bool:
    others = list(others)
    pairs = blocked_pairs([account, *others])
    return any(apart(account, other, pairs) for other in others)


def blocked_either_way(account: Account) -> set[UUID]:
    """Whoever has blocked the account or its owner, or is blocked by them."""
    own = {account.id, account.person_id}
    blocks = Block.objects.filter(Q(account__in=own) | Q(other__in=own), kind=Block.Kind.BLOCK)
    return {each for pair in blocks.values_list("account", "other") for each in pair} - own


def muted_by(account: Account) -> set[UUID]:
    return set(account.blocks.filter(kind=Block.Kind.MUTE).values_list("other", flat=True))


def silenced(account: Account, others: list[Account]) -> list[Account]:
    """Those of `others` whose messages this account does not get."""
    pairs = blocked_pairs([account, *others])
    mutes = account.blocks.filter(kind=Block.Kind.MUTE, other__in=others)
    muted = set(mutes.values_list("other", flat=True))
    return [other for other in others if other.id in muted or apart(account, other, pairs)]
