"""Standings, tables and games."""

import csv
import re
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from rest_framework.request import Request

from accounts.tokens import optional_caller
from games.api.games import shown_all
from games.shapes import GameShape
from ludo.service.api import paging
from ludo.service.api.fields import QueryBoolean, QueryInteger, optional
from ludo.service.api.paging import Page, PageQuery, page_of
from ludo.service.api.permissions import OptionalToken, TokenOrCode
from ludo.service.api.views import View, operation
from tournaments import queries
from tournaments.api.tournaments import CodeQuery
from tournaments.models import Table, Tournament
from tournaments.shapes import (
    BracketTableShape,
    TournamentStandingShape,
    TournamentTableShape,
    show_standing,
    show_table,
)

# Where a spreadsheet could take a name for a formula, a number or a date: at its start, unless
# that is a letter, and after a semicolon, which in much of the world parts the cells.
_NOT_PLAINLY_TEXT = re.compile(r"^(?![^\W\d_]|$)|(?<=;)(?=[\s\"]*[=+@-])")


class RoundQuery(PageQuery):
    round = optional(QueryInteger, min_value=1, max_value=1000)


class TablesQuery(RoundQuery, CodeQuery):
    mine = optional(QueryBoolean, help_text="Only the tables whose games the caller sits at.")


def _standings(request: Request, query: CodeQuery, id: UUID) -> list[TournamentStandingShape]:
    tournament = queries.visible(id, optional_caller(request), query.invite_code)
    return [show_standing(row) for row in queries.standings(tournament)]


def _tables(tournament: Tournament, query: RoundQuery) -> QuerySet[Table]:
    return tournament.tables.filter(round=query.round) if query.round else tournament.tables.all()


class Standings(View):
    @operation("getStandings", TokenOrCode, {200: page_of(TournamentStandingShape)})
    def get(self, request: Request, query: CodeQuery, id: UUID) -> Page:
        """Get the standings, best first and all in one page. Before the start: who has entered."""
        return {"results": _standings(request, query, id), "next": None}


class StandingsFile(View):
    @operation("downloadStandings", TokenOrCode, {(200, "text/csv"): str})
    def get(self, request: Request, query: CodeQuery, id: UUID) -> HttpResponse:
        """Download the standings for a spreadsheet.

        A name that could be taken for a formula or a number has an apostrophe before it.
        """
        response = HttpResponse("\N{BYTE ORDER MARK}", "text/csv; charset=utf-8")  # For Excel.
        response["Content-Disposition"] = 'attachment; filename="standings.csv"'
        sheet = csv.writer(response)
        sheet.writerow(["rank", "username", "name", "points", "games", "wins", "state"])
        for row in _standings(request, query, id):
            given = row["player"]["username"], row["player"]["display_name"]
            names = (_NOT_PLAINLY_TEXT.sub("'", name) for name in given)
            sheet.writerow(
                [row["rank"], *names, row["points"], row["games"], row["wins"], row["state"]]
            )
        return response


class Tables(View):
    @operation("listTables", TokenOrCode, {200: page_of(TournamentTableShape)})
    def get(self, request: Request, query: TablesQuery, id: UUID) -> Page:
        """List the tables with their results, byes included, in the order of the rounds."""
        viewer = optional_caller(request)
        tournament = queries.visible(id, viewer, query.invite_code)
        wanted = _tables(tournament, query)
        if query.mine:
            wanted = wanted.filter(game__seats__account=viewer) if viewer else wanted.none()
        found, following = paging.rows_of_page(request, query, wanted, "round", "number")
        ids = {seat["entry"] for table in found for seat in table.seats}
        entries = tournament.entries.select_related("account").in_bulk(ids)
        later = tournament.tables.filter(round__in={table.round + 1 for table in found})
        numbers = {(t.round, seat["place"]): t.number for t in later for seat in t.seats}
        feeds = queries.bracket(tournament)
        shown = [show_table(t, entries, numbers, feeds.get((t.round, t.number))) for t in found]
        return {"results": shown, "next": following}


class Bracket(View):
    @operation("getBracket", TokenOrCode, {200: page_of(BracketTableShape)})
    def get(self, request: Request, query: CodeQuery, id: UUID) -> Page:
        """Get which of a knockout's tables feeds which, to the final and all in one page.

        It is fixed when the first round is drawn, and empty before that and for a league.
        """
        feeds = queries.bracket(queries.visible(id, optional_caller(request), query.invite_code))
        tables = [{"round": r, "number": n, "next_table": to} for (r, n), to in feeds.items()]
        return {"results": tables, "next": None}


class Games(View):
    @operation("listTournamentGames", OptionalToken, {200: page_of(GameShape)})
    def get(self, request: Request, query: RoundQuery, id: UUID) -> Page:
        """List its games, in the order of the rounds and their tables."""
        tournament = queries.visible(id, optional_caller(request))
        if not queries.may_watch(tournament, optional_caller(request)):
            raise queries.no_such_tournament()
        seated = _tables(tournament, query).exclude(game=None).select_related("game")
        found, following = paging.rows_of_page(request, query, seated, "round", "number")
        return {"results": shown_all([t.game for t in found if t.game], request), "next": following}
