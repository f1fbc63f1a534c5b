"""Following a tournament by server-sent events."""

from collections.abc import Iterable, Sequence
from typing import Self
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from accounts.tokens import optional_caller
from ludo.service.api import event_streams
from ludo.service.api.event_streams import Follower, event
from ludo.service.api.permissions import TokenOrCode
from ludo.service.api.views import View, operation
from ludo.service.server import streams
from tournaments import queries
from tournaments.api.tournaments import CodeQuery, shown
from tournaments.models import Tournament


class TournamentFollower(Follower):
    """Changes are few but come in bursts, as a round is seated, so its view is run for them."""

    pause = 1.0

    def __init__(self, id: UUID) -> None:
        self.id, self.revision = id, -1

    @classmethod
    def behind(cls, followers: Sequence[Self]) -> Iterable[Self]:
        tournaments = Tournament.objects.filter(pk__in={each.id for each in followers})
        revisions = dict(tournaments.values_list("id", "revision"))
        return [each for each in followers if revisions[each.id] > each.revision]


class TournamentStream(View):
    @operation("streamTournament", TokenOrCode, event_streams.ANSWERS, refusals="rate_limited")
    def get(self, request: Request, query: CodeQuery, id: UUID) -> HttpResponse:
        """Follow a tournament by server-sent events.

        Each `update` has the Tournament as it is then, and its `revision` as the `id`. The first
        comes at once, and the others at most once a second.
        """
        follower = streams.follow(request, id, lambda: TournamentFollower(id))
        found = queries.visible(id, optional_caller(request), query.invite_code)
        if found.revision == follower.revision:
            return event_streams.answer([])
        tournament = shown(id, request)
        follower.revision = tournament["revision"]
        return event_streams.answer([event("update", follower.revision, tournament)])
