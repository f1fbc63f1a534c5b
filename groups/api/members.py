"""Who is in a group."""

from uuid import UUID

from rest_framework.request import Request

from accounts.tokens import caller
from groups import members, queries
from groups.api.groups import shown
from groups.models import Member
from groups.shapes import GroupShape, MemberShape, show_member
from ludo.service.api import paging
from ludo.service.api.fields import Body, Text, Word, optional
from ludo.service.api.paging import Page, PageQuery, page_of
from ludo.service.api.permissions import AnyToken, FullToken
from ludo.service.api.problems import Problem
from ludo.service.api.views import View, operation

_REFUSALS = "forbidden group_full limit_reached"


class GroupLink(Body):
    invite_code = optional(Text, allow_blank=True, max_length=100)


class MemberChange(Body):
    role = Word(Member.Role.values)


class Join(View):
    @operation("joinGroup", AnyToken, {200: GroupShape}, refusals=_REFUSALS, limit="lobby")
    def post(self, request: Request, body: GroupLink, id: UUID) -> GroupShape:
        """Join a group by the code of its link."""
        members.join(caller(request), id, body.invite_code)
        return shown(id, request)


class Leave(View):
    @operation(
        "leaveGroup", AnyToken, {200: GroupShape}, refusals="insufficient_scope", limit="lobby"
    )
    def post(self, request: Request, body: GroupLink, id: UUID) -> GroupShape:
        """Leave it, with the caller's bots. Their points stay, and games under way go on.

        The last admin is followed by the longest-standing member. With the last person, the group
        is deleted. So an admin needs a token of scope `full`.
        """
        was = shown(id, request)
        if was["role"] == Member.Role.ADMIN and not FullToken().has_permission(request, self):
            raise Problem(FullToken.code, FullToken.message)
        members.take_out(caller(request), id)
        staying = Member.objects.filter(group=id).count()
        return was | {"role": None, "invite_code": None, "members": staying}


class Members(View):
    @operation("listGroupMembers", AnyToken, {200: page_of(MemberShape)})
    def get(self, request: Request, query: PageQuery, id: UUID) -> Page:
        """List its members, in the order in which they came."""
        found = queries.membership(id, caller(request)).group.members.select_related("account")
        return paging.page(request, query, found, show_member, ["id"])


class OneMember(View):
    @operation("addBotToGroup", FullToken, {200: MemberShape}, refusals=_REFUSALS, limit="lobby")
    def put(self, request: Request, id: UUID, username: str) -> MemberShape:
        """Add a bot of the caller's own, as a member. A person joins by the link."""
        return show_member(members.add_bot(caller(request), id, username))

    @operation(
        "updateGroupMember",
        FullToken,
        {200: MemberShape},
        refusals="not_admin last_admin",
        limit="lobby",
    )
    def patch(self, request: Request, body: MemberChange, id: UUID, username: str) -> MemberShape:
        """Make a member an admin, or no longer one, as an admin."""
        return show_member(members.set_role(caller(request), id, username, body.role))

    @operation("removeGroupMember", FullToken, {204: None}, refusals="not_admin", limit="lobby")
    def delete(self, request: Request, id: UUID, username: str) -> None:
        """Remove a member with their bots, as an admin; or remove a bot of the caller's own.

        The present link will not let back in someone whom an admin has removed.
        """
        members.remove(caller(request), id, username)
