"""What happens to the tournaments of an account that is banned, deleted or carried over."""

from typing import Any

from django.db import transaction
from django.db.models import F
from django.dispatch import receiver

from accounts import people
from accounts.models import Account
from accounts.signals import account_withdrawn
from games.signals import guest_carried_over, guest_checked
from tournaments import queries
from tournaments.actions import entries, organising
from tournaments.actions.locking import locked
from tournaments.models import Entry, Tournament


@receiver(account_withdrawn)
def leave_tournaments(account: Account, **_: object) -> None:
    """One that it organises goes on by itself, if it has started. A group hands its own on."""
    live = account.entries.filter(tournament__status__in=queries.LIVE)
    for id in list(live.values_list("tournament", flat=True)):
        with locked(id) as tournament:
            entry = tournament.entries.filter(account=account).first()
            if entry and not tournament.ended_at:
                entries.withdraw(entry, Entry.State.REMOVED)
    unstarted = account.organised.filter(status=Tournament.Status.OPEN, group_id=None)
    for id in list(unstarted.values_list("id", flat=True)):
        with locked(id) as tournament:
            if tournament.open:
                organising.call_off(tournament, Tournament.CancelReason.ORGANISER_GONE, account)


@receiver(account_withdrawn)
def erase_descriptions(account: Account, **_: object) -> None:
    """Just after the account is erased, since that locks games, which come after tournaments."""
    theirs = account.organised.filter(organiser__kind=Account.Kind.DELETED, group_id=None)
    theirs.exclude(description="").update(description="", revision=F("revision") + 1)


@receiver(guest_carried_over)
def carry_tournaments(guest: Account, account: Account, **_: object) -> None:
    ids = {*guest.entries.values_list("tournament"), *guest.organised.values_list("id")}
    for (id,) in ids:
        with transaction.atomic():
            people.require_active(people.lock_all([guest, account]).get(account.id))
            with locked(id) as tournament:
                if tournament.organiser_id == guest.id:
                    tournament.organiser = account
                if theirs := tournament.entries.filter(account=guest).first():
                    _carry(theirs, account)


@receiver(guest_checked)
def left_behind(guest: Account, account: Account, **_: object) -> list[dict[str, Any]]:
    own = {entry.tournament_id: entry for entry in account.entries.all()}
    return [
        theirs.tournament.summary()
        for theirs in guest.entries.exclude(place=None).select_related("tournament")
        if not _comes_along(theirs, own.get(theirs.tournament_id))
    ]


def _comes_along(theirs: Entry, own: Entry | None) -> bool:
    """Nobody plays two places, nor gets round a removal by having been a guest."""
    if own is None:
        return True
    has_a_part = theirs.place is not None or theirs.state == Entry.State.INVITED
    return has_a_part and own.place is None and own.state != Entry.State.REMOVED


def _carry(theirs: Entry, account: Account) -> None:
    tournament, guest = theirs.tournament, theirs.account
    own = tournament.entries.filter(account=account).first()
    if _comes_along(theirs, own):
        # The two change hands, since tables refer to an entry by its id.
        tournament.entries.filter(account=account).delete()
        theirs.account = account
        theirs.save()
        if own:
            own.account = guest
            entries.withdraw(own, Entry.State.LEFT)
    elif not tournament.ended_at and theirs.state in entries.WILLING:
        entries.withdraw(theirs, Entry.State.LEFT)
