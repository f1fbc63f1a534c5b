from rest_framework.request import Request

from accounts import people
from accounts.models import Account, Shun
from accounts.shapes import PlayerShape, show_player
from accounts.tokens import caller
from games.actions import lobby
from ludo.site.paging import PageQuery, page
from ludo.site.problems import invalid
from ludo.site.shapes import page_of
from ludo.site.views import Access, Data, View, operation


def _listed(request: Request, query: Data, kind: Shun.Kind) -> Data:
    rows = caller(request).shuns.filter(kind=kind).select_related("other")
    return page(request, query, rows, lambda row: show_player(row.other), ["-id"])


def _shun(request: Request, username: str, kind: Shun.Kind) -> Account:
    other = people.find(username)
    if other.keeper_id == caller(request).id:
        raise invalid("/username", f"You cannot {kind.value} yourself or your own bot.")
    caller(request).shuns.get_or_create(other=other, kind=kind)
    return other


def _forgive(request: Request, username: str, kind: Shun.Kind) -> None:
    caller(request).shuns.filter(other=people.find(username, banned=True), kind=kind).delete()


class Blocks(View):
    @operation("listBlocks", Access.FULL, {200: page_of(PlayerShape)}, query=PageQuery)
    def get(self, request: Request, query: Data) -> Data:
        """List the players that the caller has blocked."""
        return _listed(request, query, Shun.Kind.BLOCK)


class Block(View):
    @operation("block", Access.FULL, {204: None})
    def put(self, request: Request, username: str) -> None:
        """Block a player, and their bots.

        No invitations, new seats or messages pass between the two, and those invitations that
        await an answer are declined. Games under way go on.
        """
        lobby.decline_between(caller(request), _shun(request, username, Shun.Kind.BLOCK))

    @operation("unblock", Access.FULL, {204: None})
    def delete(self, request: Request, username: str) -> None:
        """Unblock a player."""
        _forgive(request, username, Shun.Kind.BLOCK)


class Mutes(View):
    @operation("listMutes", Access.FULL, {200: page_of(PlayerShape)}, query=PageQuery)
    def get(self, request: Request, query: Data) -> Data:
        """List the players that the caller has muted."""
        return _listed(request, query, Shun.Kind.MUTE)


class Mute(View):
    @operation("mute", Access.FULL, {204: None})
    def put(self, request: Request, username: str) -> None:
        """Hide a player's messages from the caller, in every game."""
        _shun(request, username, Shun.Kind.MUTE)

    @operation("unmute", Access.FULL, {204: None})
    def delete(self, request: Request, username: str) -> None:
        """Unmute a player."""
        _forgive(request, username, Shun.Kind.MUTE)
