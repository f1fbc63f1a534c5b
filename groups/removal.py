"""What happens to the groups of an account that is banned, deleted or carried over."""

from contextlib import suppress

from django.db import transaction
from django.dispatch import receiver

from accounts import people
from accounts.models import Account
from accounts.signals import account_erased, account_withdrawn
from games.signals import guest_carried_over
from groups import members, organising, seasons
from groups.locking import locked
from groups.models import Group, GroupMessage, Member, Standing
from ludo.service.api.problems import Problem


@receiver(account_withdrawn)
def leave_groups(account: Account, **_: object) -> None:
    for id in list(account.memberships.values_list("group", flat=True)):
        with suppress(Problem):  # The group has just been deleted.
            members.take_out(account, id)


@receiver(account_erased)
def erase(account: Account, **_: object) -> None:
    """Their standings stay, nameless, so that the others' seasons still add up."""
    GroupMessage.objects.filter(sender=account).update(text="")


@receiver(guest_carried_over)
def carry_groups(guest: Account, account: Account, **_: object) -> None:
    scored_in = Standing.objects.filter(account=guest).values_list("season__group", flat=True)
    for id in {*guest.memberships.values_list("group", flat=True), *scored_in}:
        with transaction.atomic():
            people.require_active(people.lock_all([guest, account]).get(account.id))
            with locked(id) as group:
                _carry_membership(group, guest, account)
                group.messages.filter(sender=guest).update(sender=account)
                seasons.carry_over(id, guest, account)


def _carry_membership(group: Group, guest: Account, account: Account) -> None:
    """A guest who was let in may as well be known by their own name, even after a removal."""
    theirs = group.members.filter(account=guest).first()
    if theirs is None:
        return
    if own := group.members.filter(account=account).first():
        theirs.role = Member.Role.ADMIN.value if own.is_admin else theirs.role
        theirs.joined_at = min(own.joined_at, theirs.joined_at)
        theirs.read_through = max(own.read_through, theirs.read_through)
        own.delete()
    organising.require_room(account)
    group.removed = [each for each in group.removed if each != str(account.id)]
    theirs.account = account
    theirs.save()
