"""A group's talk. What can be read, and what counts as unread, are as in a game's.

A group can be large, so unread messages are counted as it is read, and not as they are sent.
"""

from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts import blocks, people
from accounts.models import Account, Block
from games import queries as games
from games.signals import message_reported
from games.talk import unread
from groups import locking, queries
from groups.models import Group, GroupMessage, Member
from ludo.service.server import wake_ups
from notices import outbox


def readable(group_id: UUID, account: Account) -> QuerySet[GroupMessage]:
    return games.readable(GroupMessage.objects.filter(group=group_id), account)


@transaction.atomic
def say(account: Account, id: UUID, text: str, is_reaction: bool) -> GroupMessage:
    people.lock_caller(account)  # Or a message could outlive the erasing of its sender's.
    group, member = locking.lock(id), queries.membership(id, account)
    seq = games.last_seq(group.messages.all()) + 1
    if not is_reaction:
        _tell_the_others(group, account)
        _mark(member, seq)  # They have read what they answer.
    wake_ups.wake([id])
    return group.messages.create(seq=seq, sender=account, text=text, is_reaction=is_reaction)


def _tell_the_others(group: Group, sender: Account) -> None:
    apart = blocks.blocked_either_way(sender)
    muting = Block.objects.filter(other=sender, kind=Block.Kind.MUTE).values("account")
    readers = group.members.exclude(
        Q(account__in=[sender.id, *apart]) | Q(account__owner__in=apart) | Q(account__in=muting)
    )
    if not unread.has_rested(group.messages.all(), timezone.now()):
        readers = readers.filter(told=False)
    ids = list(readers.values_list("account", flat=True))
    group.members.filter(account__in=ids).update(told=True)
    outbox.owe_many("group_message", group.id, dict.fromkeys(ids), delayed=True)


def _mark(member: Member, seq: int) -> None:
    Member.objects.filter(pk=member.pk, read_through__lte=seq).update(read_through=seq, told=False)


def read(account: Account, id: UUID, through: int | None) -> None:
    member = queries.membership(id, account)
    last = games.last_seq(member.group.messages.all())
    _mark(member, unread.moved_mark(member.read_through, through, last))


@receiver(message_reported)
def quote(
    account: Account, subject: Account, message_id: UUID, **_: object
) -> tuple[UUID, str] | None:
    heard = GroupMessage.objects.filter(group__members__account=account)
    return heard.filter(pk=message_id, sender=subject).values_list("group", "text").first()
