"""Each of these is one query, for at most two rows a preset."""

from django.db.models import Q

from accounts.models import Account
from players.models import Stats


def together(account: Account, other: Account, preset: str | None = None) -> Stats:
    """The account's totals over its games with the other, or with itself for all its games."""
    return _total(account, Q(other=other), preset)


def seen_by(account: Account, viewer: Account | None, preset: str | None = None) -> Stats:
    """Over the account's public games, and the private ones that the viewer played in."""
    visible = Q(other=account, public=True)
    if viewer:
        visible |= Q(other=viewer, public=False)
    return _total(account, visible, preset)


def _total(account: Account, which: Q, preset: str | None) -> Stats:
    total, rows = Stats(), account.stats.filter(which)
    for row in rows.filter(preset=preset) if preset else rows:
        total.add(row)
    return total
