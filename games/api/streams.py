"""Following games by server-sent events."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from accounts import bots
from accounts.tokens import caller, optional_caller
from games import changes
from games.streams.feed import FeedFollower
from games.streams.game import ID, GameFollower
from ludo.service.api import event_streams
from ludo.service.api.event_streams import ANSWERS, HEADERS, resumed_from
from ludo.service.api.fields import Query, Text, matching, optional
from ludo.service.api.permissions import AnyToken, OptionalToken
from ludo.service.api.views import View, operation
from ludo.service.server import streams


class GameStreamQuery(Query):
    after = optional(
        Text,
        validators=[matching(ID, "invalid_cursor")],
        help_text="A `version` of the game, or the last `id` that a stream of it gave.",
    )


class FeedStreamQuery(Query):
    after = optional(
        Text,
        max_length=changes.LONGEST_CURSOR,
        validators=[matching(f"^now$|{changes.CURSOR}", "invalid_cursor")],
        help_text="An `id` of this stream, a `cursor` of `/me/changes`, or `now`, which leaves out "
        "what has been listed before. Without it all games come, live ones first.",
    )


class GameStream(View):
    @operation("streamGame", OptionalToken, ANSWERS, refusals="rate_limited", headers=HEADERS)
    def get(self, request: Request, query: GameStreamQuery, id: UUID) -> HttpResponse:
        """Follow a game by server-sent events.

        Each `update` has a Played: the game, and its events since the last. The first comes at
        once, and without `after` has no events. Those seated also get each `message`, a Message.
        """
        viewer, after = optional_caller(request), resumed_from(request, query)
        follower = streams.follow(request, id, lambda: GameFollower(id, viewer, after))
        return event_streams.answer(follower.read(viewer))


class FeedStream(View):
    @operation("streamChanges", AnyToken, ANSWERS, refusals="rate_limited", headers=HEADERS)
    def get(self, request: Request, query: FeedStreamQuery) -> HttpResponse:
        """Follow all the caller's games by server-sent events.

        Each `change` has a Change, as `/me/changes` lists it, and a cursor as its `id`.
        """
        account, after = caller(request), resumed_from(request, query)
        bots.note_poll(account)
        follower = streams.follow(request, account.id, lambda: FeedFollower(account, after))
        return event_streams.answer(follower.read(account))
