"""Reading groups, and answering what the apps below ask about them."""

import hmac
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Count, FilteredRelation, OuterRef, Q, QuerySet, Subquery
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Account
from accounts.signals import invitation_checked
from games import grouping
from games import queries as games
from games.models import Game
from games.signals import group_wanted, roles_wanted, spectator_checked
from groups.models import Group, GroupMessage, Member
from ludo.service.api.problems import Problem


def membership(group_id: UUID, account: Account) -> Member:
    member = account.memberships.filter(group=group_id).select_related("group").first()
    if member is None:
        raise grouping.no_such_group()
    return member


def adminship(group_id: UUID, account: Account) -> Member:
    member = membership(group_id, account)
    if not member.is_admin:
        raise Problem("not_admin")
    return member


def has_code(group: Group, code: str | None) -> bool:
    given = (code or "").strip().lower()
    return hmac.compare_digest(group.invite_code.encode(), given.encode())


def by_link(id: UUID, code: str) -> Group | None:
    group = Group.objects.filter(pk=id).first()
    return group if group and has_code(group, code) else None


def _count(rows: QuerySet[Any]) -> Subquery:
    return Subquery(rows.order_by().values("group").annotate(count=Count("id")).values("count"))


def for_showing(account: Account) -> QuerySet[Member]:
    """The account's memberships with all that `show_group` needs, as it was at one moment."""
    talk = games.readable(GroupMessage.objects.filter(group=OuterRef("group")), account)
    season = FilteredRelation("group__seasons", condition=Q(group__seasons__ended_at=None))
    return (
        account.memberships.annotate(season=season)
        .select_related("group", "season")  # type: ignore[misc]
        .annotate(
            members=_count(Member.objects.filter(group=OuterRef("group"))),
            unread=_count(games.unread(talk, account, OuterRef("read_through"))),
            last_message_seq=Subquery(talk.order_by("-seq").values("seq")[:1]),
        )
    )


def recent_talk() -> set[tuple[str, datetime]]:
    """The topics to wake while Redis is down."""
    recent = GroupMessage.objects.filter(created_at__gte=timezone.now() - games.RECENTLY)
    return {(str(group), at) for group, at in recent.values_list("group", "created_at")}


@receiver(roles_wanted)
def roles(account: Account, **_: object) -> grouping.Roles:
    return dict(account.memberships.values_list("group", "role"))


@receiver(group_wanted)
def find(id: UUID, lock: bool, **_: object) -> grouping.Group | None:
    groups = Group.objects.select_for_update(no_key=True) if lock else Group.objects.all()
    members = Account.objects.filter(memberships__group=id).order_by("memberships__id")
    group = groups.filter(pk=id).first()
    return grouping.Group(group.name, group.terms, members) if group else None


@receiver(spectator_checked)
def watches_its_games(game: Game, account: Account, **_: object) -> bool:
    return bool(grouping.role(game.group_id, account))


@receiver(invitation_checked)
def is_live_code(code: str, **_: object) -> bool:
    return Group.objects.filter(invite_code=code).exists()
