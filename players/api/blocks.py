from django.db import transaction
from rest_framework.request import Request

from accounts import people
from accounts.models import Account, Block
from accounts.shapes import PlayerShape, show_player
from accounts.tokens import caller
from games.lobby import joining
from games.talk import unread
from ludo.service.api.paging import Page, PageQuery, page, page_of
from ludo.service.api.permissions import FullToken
from ludo.service.api.problems import invalid
from ludo.service.api.views import View, operation


def _listed(request: Request, query: PageQuery, kind: Block.Kind) -> Page:
    rows = caller(request).blocks.filter(kind=kind).select_related("other")
    return page(request, query, rows, lambda row: show_player(row.other), ["-id"])


@transaction.atomic
def _add(request: Request, username: str, kind: Block.Kind) -> Account:
    other = people.find(username)
    if other.person_id == caller(request).id:
        raise invalid("/username", "own_account")
    # An invitation that is being made is then either refused, or there to be declined.
    people.require_active(people.lock_all([caller(request), other]).get(caller(request).id))
    caller(request).blocks.get_or_create(other=other, kind=kind)
    return other


def _remove(request: Request, username: str, kind: Block.Kind) -> None:
    other = people.find(username, banned=True)
    if caller(request).blocks.filter(other=other, kind=kind).delete()[0]:
        unread.recount_between(caller(request), other)


class Blocks(View):
    @operation("listBlocks", FullToken, {200: page_of(PlayerShape)})
    def get(self, request: Request, query: PageQuery) -> Page:
        """List the players that the caller has blocked."""
        return _listed(request, query, Block.Kind.BLOCK)


class OneBlock(View):
    @operation("block", FullToken, {204: None}, limit="block")
    def put(self, request: Request, username: str) -> None:
        """Block a player, and their bots.

        No invitations, new seats or messages pass between the two, and those invitations that
        await an answer are declined. Games under way go on.
        """
        other = _add(request, username, Block.Kind.BLOCK)
        joining.decline_between(caller(request), other)
        unread.recount_between(caller(request), other)

    @operation("unblock", FullToken, {204: None})
    def delete(self, request: Request, username: str) -> None:
        """Unblock a player."""
        _remove(request, username, Block.Kind.BLOCK)


class Mutes(View):
    @operation("listMutes", FullToken, {200: page_of(PlayerShape)})
    def get(self, request: Request, query: PageQuery) -> Page:
        """List the players that the caller has muted."""
        return _listed(request, query, Block.Kind.MUTE)


class OneMute(View):
    @operation("mute", FullToken, {204: None}, limit="block")
    def put(self, request: Request, username: str) -> None:
        """Hide a player's messages from the caller, in every game and group."""
        unread.recount_between(caller(request), _add(request, username, Block.Kind.MUTE))

    @operation("unmute", FullToken, {204: None})
    def delete(self, request: Request, username: str) -> None:
        """Unmute a player."""
        _remove(request, username, Block.Kind.MUTE)
