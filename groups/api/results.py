"""A group's games, tournaments, standings and seasons."""

from collections import defaultdict
from typing import Annotated, Any
from uuid import UUID

from django.db.models import Prefetch, QuerySet
from rest_framework.request import Request

from accounts.api.fields import Name
from accounts.tokens import caller
from games.api.games import GameFilter, shown_all
from games.models import Game
from games.shapes import GameShape
from groups import organising, queries, seasons
from groups.locking import as_admin
from groups.models import Score, Season, Standing
from groups.shapes import GroupStandingShape, SeasonShape, show_season, show_standing
from ludo.service.api import paging
from ludo.service.api.fields import Body, Integer, Query, QueryBoolean, QueryInteger, optional
from ludo.service.api.paging import Page, PageQuery, page_of
from ludo.service.api.permissions import AnyToken, FullToken
from ludo.service.api.views import View, operation
from tournaments.api.tournaments import TournamentFilter, page_of_tournaments
from tournaments.models import Tournament
from tournaments.shapes import TournamentShape


class GroupGameShape(GameShape):
    points: Annotated[
        dict[str, int] | None, "What it added to the season, by colour. Null if it has not counted."
    ]


class GroupGamesQuery(GameFilter):
    ended = optional(
        QueryBoolean, help_text="Only those that have ended, the latest first; or only the others."
    )


class SeasonQuery(Query):
    season = optional(QueryInteger, min_value=1, help_text="Its `number`; else the present one.")


class SeasonChange(Body):
    name = Name(max_length=80)


class NewSeason(Body):
    name = optional(Name, max_length=80, help_text="Of the season that begins.")
    ends = optional(
        Integer,
        min_value=1,
        help_text="The `number` of the season to end. If it has ended already, nothing changes.",
    )


class Games(View):
    @operation("listGroupGames", AnyToken, {200: page_of(GroupGameShape)})
    def get(self, request: Request, query: GroupGamesQuery, id: UUID) -> Page:
        """List its games, newest first. A member may watch any, and take an open seat."""
        queries.membership(id, caller(request))
        wanted = Game.objects.filter(group_id=id, **query.wanted)
        if query.ended is not None:
            wanted = wanted.filter(ended_at__isnull=not query.ended)
        order = "-ended_at" if query.ended else "-created_at"
        games, following = paging.rows_of_page(request, query, wanted, order, "id")
        points: dict[UUID, dict[str, int]] = defaultdict(dict)
        for score in Score.objects.filter(game__in=games):
            points[score.game_id][score.color] = score.points
        found = [{**game, "points": points.get(game["id"])} for game in shown_all(games, request)]
        return {"results": found, "next": following}


class Tournaments(View):
    @operation("listGroupTournaments", AnyToken, {200: page_of(TournamentShape)})
    def get(self, request: Request, query: TournamentFilter, id: UUID) -> Page:
        """List its tournaments, newest first."""
        queries.membership(id, caller(request))
        return page_of_tournaments(request, query, Tournament.objects.filter(group_id=id))


class Standings(View):
    @operation("getGroupStandings", AnyToken, {200: page_of(GroupStandingShape)})
    def get(self, request: Request, query: SeasonQuery, id: UUID) -> Page:
        """Get a season's standings, best first and all in one page.

        The present season's also have the members who have yet to play.
        """
        group = queries.membership(id, caller(request)).group
        season = seasons.find(id, query.season)
        members = {each.account for each in group.members.select_related("account")}
        rows = list(season.standings.select_related("account"))
        if not season.ended_at:
            rows += [Standing(account=each) for each in members - {row.account for row in rows}]
        found = [show_standing(n, row, row.account in members) for n, row in seasons.ranked(rows)]
        return {"results": found, "next": None}


def _seasons(id: UUID) -> QuerySet[Season]:
    winners = Standing.objects.filter(won_season=True).select_related("account").order_by("id")
    return Season.objects.filter(group=id).prefetch_related(Prefetch("standings", winners, "won"))


def _show(season: Any) -> SeasonShape:
    return show_season(season, season.won)


class Seasons(View):
    @operation("listSeasons", AnyToken, {200: page_of(SeasonShape)})
    def get(self, request: Request, query: PageQuery, id: UUID) -> Page:
        """List its seasons with their winners, the present one first."""
        queries.membership(id, caller(request))
        return paging.page(request, query, _seasons(id), _show, ["-number"])

    @operation(
        "beginSeason",
        FullToken,
        {201: SeasonShape},
        refusals="not_admin",
        limit="group_change",
        idempotent=True,
        example={"name": "2027"},
    )
    def post(self, request: Request, body: NewSeason, id: UUID) -> SeasonShape:
        """End this season and begin the next, as an admin. The answer is the next.

        A game that is under way counts towards the season in which it ends.
        """
        season = organising.end_season(caller(request), id, body.name or "", body.ends)
        return show_season(season, [])


class OneSeason(View):
    @operation(
        "updateSeason", FullToken, {200: SeasonShape}, refusals="not_admin", limit="group_change"
    )
    def patch(self, request: Request, body: SeasonChange, id: UUID, number: int) -> SeasonShape:
        """Name a season, as an admin."""
        with as_admin(caller(request), id) as group:
            seasons.rename(group.id, number, body.name)
            return _show(_seasons(id).get(number=number))
