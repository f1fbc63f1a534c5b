"""Who is in a tournament."""

from functools import partial
from uuid import UUID

from rest_framework.request import Request

from accounts.api.fields import Username
from accounts.tokens import caller
from ludo.service.api import paging
from ludo.service.api.fields import Body, Text, Word, optional
from ludo.service.api.paging import Page, PageQuery, page_of
from ludo.service.api.permissions import AnyToken
from ludo.service.api.problems import Problem
from ludo.service.api.views import View, operation
from tournaments import queries
from tournaments.actions import entries
from tournaments.api.tournaments import shown
from tournaments.models import Entry
from tournaments.shapes import EntrantShape, TournamentShape, show_entrant

_REFUSALS = (
    "tournament_over tournament_full bots_not_allowed guest_not_allowed same_owner blocked "
    "limit_reached"
)


class Entering(Body):
    invite_code = optional(Text, allow_blank=True, max_length=100)


class TournamentInvitation(Body):
    replaces = optional(
        Username, max_length=100, help_text="Whose place it is: a username, or a player's `id`."
    )


class EntrantsQuery(PageQuery):
    state = optional(Word, Entry.State.values)


class Join(View):
    @operation(
        "joinTournament",
        AnyToken,
        {200: TournamentShape},
        refusals=f"forbidden tournament_started {_REFUSALS}",
        limit="lobby",
    )
    def post(self, request: Request, body: Entering, id: UUID) -> TournamentShape:
        """Enter a tournament, accept a place in it, or come back to a league.

        It is consent to be seated: its games start by themselves, and no holiday pauses them.
        Joining again empties `changed`.
        """
        entries.join(caller(request), id, body.invite_code)
        return shown(id, request)


class Leave(View):
    @operation(
        "leaveTournament",
        AnyToken,
        {200: TournamentShape},
        refusals="tournament_over",
        limit="lobby",
    )
    def post(self, request: Request, body: Entering, id: UUID) -> TournamentShape:
        """Leave it, or decline an invitation. This resigns the caller's game in it."""
        entries.leave(caller(request), id)
        return shown(id, request)


class Entrants(View):
    @operation("listEntrants", AnyToken, {200: page_of(EntrantShape)}, refusals="not_organiser")
    def get(self, request: Request, query: EntrantsQuery, id: UUID) -> Page:
        """List everyone who was invited or has entered, as the organiser."""
        tournament = queries.visible(id, caller(request))
        if tournament.organiser_id != caller(request).id:
            raise Problem("not_organiser")
        found = tournament.entries.select_related("account", "replaces__account")
        found = found.filter(state=query.state) if query.state else found
        show = partial(show_entrant, tournament=tournament, in_play=queries.in_play(tournament))
        return paging.page(request, query, found, show, ["id"])


class Entrant(View):
    @operation(
        "inviteToTournament",
        AnyToken,
        {200: TournamentShape},
        refusals=f"not_organiser {_REFUSALS}",
        limit="lobby",
        example={"replaces": "player2"},
    )
    def put(
        self, request: Request, body: TournamentInvitation, id: UUID, username: str
    ) -> TournamentShape:
        """Invite a player, as the organiser; after the start, as a substitute.

        A person has yet to join. A bot is entered at once, if its `accepts` allows. A substitute
        takes over the place and its points, and is seated from the next round.
        """
        entries.invite(caller(request), id, username, body.replaces)
        return shown(id, request)

    @operation(
        "removeFromTournament",
        AnyToken,
        {200: TournamentShape},
        refusals="not_organiser tournament_over",
        limit="lobby",
    )
    def delete(self, request: Request, id: UUID, username: str) -> TournamentShape:
        """Remove a player, as the organiser. This resigns their game in it, unless it is rated."""
        entries.remove(caller(request), id, username)
        return shown(id, request)
