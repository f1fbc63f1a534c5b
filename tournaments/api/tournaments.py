"""Making, finding and running tournaments."""

from datetime import datetime, timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request

from accounts.api.bots import TurnSeconds
from accounts.api.fields import Name
from accounts.tokens import caller, optional_caller
from games import grouping
from games.api.fields import RulesField
from games.api.games import Clock
from games.clocks import clock
from games.models import Game
from ludo.service.api import paging
from ludo.service.api.fields import Body, Boolean, Id, Integer, Query, Text, Time, Word, optional
from ludo.service.api.paging import Page, PageQuery, page_of
from ludo.service.api.permissions import AnyToken, OptionalToken, TokenOrCode
from ludo.service.api.reasons import refusal
from ludo.service.api.views import View, operation
from tournaments import queries
from tournaments.actions import organising, rounds
from tournaments.models import Entry, Tournament
from tournaments.shapes import TournamentShape, show_tournament

FURTHEST_START = timedelta(days=365)


class RoundClock(Clock):
    turn_seconds = optional(TurnSeconds, help_text="A day if not given.")  # type: ignore[assignment]
    game_seconds = optional(
        Integer,
        min_value=0,
        max_value=clock.LONGEST_GAME,
        help_text=f"A round's limit: at least {clock.SHORTEST_GAME} and `turn_seconds`, or 0 for "
        "none. If not given, seven times `turn_seconds`, and at least 30 minutes.",
    )
    on_timeout = optional(Word, ["autoplay", "forfeit"])  # type: ignore[assignment]

    def validate_game_seconds(self, seconds: int) -> int | None:
        if 0 < seconds < clock.SHORTEST_GAME:
            raise refusal("min_value", min_value=clock.SHORTEST_GAME)
        return seconds or None


class Announcement(Body):
    name = optional(Name, max_length=80)
    description = optional(Text, allow_blank=True, max_length=2000)
    starts_at = optional(Time, help_text="Without one, its organiser starts it.")

    def validate_name(self, name: str) -> str:
        if not name:
            raise refusal("blank")
        return name

    def validate_description(self, description: str) -> str:
        return "\n".join(description.splitlines())

    def validate_starts_at(self, start: datetime) -> datetime:
        if not timedelta(0) < start - timezone.now() <= FURTHEST_START:
            raise refusal("start_out_of_range", days=FURTHEST_START.days)
        return start


class TournamentChange(Announcement):
    format = optional(Word, Tournament.Format.values, help_text="At first, `league`.")
    table_size = optional(Integer, min_value=2, max_value=4, help_text="At first, 4.")
    rounds = optional(
        Integer, min_value=1, max_value=Tournament.MAX_ROUNDS, help_text="A league's; at first, 3."
    )
    rules = optional(RulesField, help_text="At first, `quick`. Teams are refused.")
    clock = optional(RoundClock)
    ask = optional(Word, Game.Ask.values, help_text="At first, `key_moments`.")
    visibility = optional(Word, ["private", "public"], help_text="At first, `private`.")
    rated = optional(Boolean)
    accept_bots = optional(Boolean)
    max_players = optional(Integer, min_value=2, max_value=Tournament.MAX_PLAYERS)

    @property
    def terms(self) -> dict[str, Any]:
        """By the names of the model's fields."""
        given = {name: value for name, value in self.given.items() if name != "clock"}
        rules = {"rules": self.rules.to_dict()} if self.rules else {}
        return given | rules | (self.clock.given if self.clock else {})


class NewTournament(TournamentChange):
    name = Name(max_length=80)
    group_id = optional(Id, help_text="For an admin of this group. Its members are invited.")


class CodeQuery(Query):
    invite_code = optional(
        Text, allow_blank=True, max_length=100, help_text="Lets its holder read a private one."
    )


class TournamentFilter(PageQuery):
    status = optional(Word, Tournament.Status.values)


class TournamentsQuery(TournamentFilter):
    scope = Word(
        ["mine", "public"], default="mine", help_text="`mine`: organised, entered or invited to."
    )


def shown(id: UUID, request: Request) -> TournamentShape:
    viewer = optional_caller(request)
    tournament = queries.for_showing(Tournament.objects.all(), viewer).get(pk=id)
    found = show_tournament(
        tournament, viewer, grouping.roles(viewer) if tournament.group_id else {}
    )
    # A resignation in mid-game ends an offer too, which is stored only when the table is scored.
    lapsed = queries.lapsed_offers(tournament) if found["you"] == Entry.State.INVITED else []
    if viewer and any(entry.account_id == viewer.id for entry in lapsed):
        found["you"] = Entry.State.LEFT.value
    return found


def page_of_tournaments(
    request: Request, query: TournamentFilter, found: QuerySet[Tournament]
) -> Page:
    viewer = optional_caller(request)
    wanted = found.filter(status=query.status) if query.status else found
    show = partial(show_tournament, viewer=viewer, roles=grouping.roles(viewer))
    return paging.page(request, query, queries.for_showing(wanted, viewer), show)


class Tournaments(View):
    @operation(
        "createTournament",
        AnyToken,
        {201: TournamentShape},
        refusals="not_found not_admin limit_reached",
        limit="new_tournament",
        idempotent=True,
        example={"name": "Winter cup", "format": "league", "table_size": 4, "rounds": 3},
    )
    def post(self, request: Request, body: NewTournament) -> TournamentShape:
        """Create a tournament. Its organiser is not entered until they join."""
        return shown(organising.create(caller(request), body.terms).id, request)

    @operation("listTournaments", OptionalToken, {200: page_of(TournamentShape)})
    def get(self, request: Request, query: TournamentsQuery) -> Page:
        """List tournaments, newest first. The scope `public` needs no token."""
        viewer = optional_caller(request)
        if query.scope == "public":
            found = Tournament.objects.filter(visibility="public")
        elif viewer:
            found = queries.of(viewer)
        else:
            raise NotAuthenticated
        return page_of_tournaments(request, query, found)


class Again(View):
    @operation(
        "runTournamentAgain",
        AnyToken,
        {201: TournamentShape},
        refusals="not_organiser not_admin limit_reached",
        limit="new_tournament",
        idempotent=True,
    )
    def post(self, request: Request, body: Announcement, id: UUID) -> TournamentShape:
        """Create another on the same terms, as its organiser.

        Its entrants are invited, or all its group's members, but nobody who was removed from it.
        """
        return shown(organising.run_again(caller(request), id, body.given).id, request)


class OneTournament(View):
    @operation("getTournament", TokenOrCode, {200: TournamentShape})
    def get(self, request: Request, query: CodeQuery, id: UUID) -> TournamentShape:
        """Get a tournament. A public one needs no token."""
        return shown(queries.visible(id, optional_caller(request), query.invite_code).id, request)

    @operation(
        "updateTournament",
        AnyToken,
        {200: TournamentShape},
        refusals="not_organiser tournament_started tournament_over bots_not_allowed "
        "guest_not_allowed",
        limit="lobby",
    )
    def patch(self, request: Request, body: TournamentChange, id: UUID) -> TournamentShape:
        """Change a tournament before its start, as its organiser.

        A new `turn_seconds` brings the usual bank and limit with it, unless they are given too.
        Those who have entered are told of a change to its start or to how it is played.
        """
        organising.change(caller(request), id, body.terms)
        return shown(id, request)


class StartTime(View):
    @operation(
        "deleteTournamentStartTime",
        AnyToken,
        {200: TournamentShape},
        refusals="not_organiser tournament_started tournament_over",
        limit="lobby",
    )
    def delete(self, request: Request, id: UUID) -> TournamentShape:
        """Remove its `starts_at`, as its organiser, who then starts it by hand."""
        organising.change(caller(request), id, {"starts_at": None})
        return shown(id, request)


class Start(View):
    @operation(
        "startTournament",
        AnyToken,
        {200: TournamentShape},
        refusals="not_organiser tournament_over not_enough_players",
        limit="lobby",
    )
    def post(self, request: Request, id: UUID) -> TournamentShape:
        """Start it now, as its organiser. Any tables beyond the first 16 follow the answer."""
        rounds.start_now(caller(request), id)
        return shown(id, request)


class Cancel(View):
    @operation(
        "cancelTournament",
        AnyToken,
        {200: TournamentShape},
        refusals="not_organiser tournament_over",
        limit="lobby",
    )
    def post(self, request: Request, id: UUID) -> TournamentShape:
        """Cancel it, as its organiser. Its games under way are cancelled too, unless rated."""
        organising.cancel(caller(request), id)
        return shown(id, request)
