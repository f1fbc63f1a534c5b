"""Players' totals over their finished games."""

from typing import Annotated, NotRequired, TypedDict

from rest_framework.request import Request

from accounts import people
from accounts.api.fields import Username
from accounts.models import Account
from accounts.tokens import caller, optional_caller
from games.lobby import invitations
from ludo.engine import PRESETS
from ludo.service.api.fields import Query, Word, optional
from ludo.service.api.permissions import AnyToken, OptionalToken
from ludo.service.api.problems import invalid
from ludo.service.api.views import View, operation
from players.models import Stats
from players.stats import reading


class StatsShape(TypedDict):
    """A player's totals over finished games."""

    games: int
    wins: int
    places: Annotated[list[int], "How often they came first, second, third and fourth."]
    captures: Annotated[int, "Tokens that they captured."]
    captured: Annotated[int, "Tokens of theirs that were captured."]
    faces: NotRequired[Annotated[list[int], "How often they rolled 1 to 6. Only the caller's own."]]
    ahead: NotRequired[Annotated[int, "Games in which this player was placed above the other."]]
    behind: NotRequired[Annotated[int, "Games in which this player was placed below the other."]]


class StatsQuery(Query):
    preset = optional(Word, list(PRESETS), help_text="Only its games, with any house rules.")


class OwnStatsQuery(StatsQuery):
    opponent = optional(
        Username, max_length=100, help_text="A username. Only the games with this player."
    )


def _show(stats: Stats) -> StatsShape:
    return {
        "games": sum(stats.places),
        "wins": stats.places[0],
        "places": stats.places,
        "captures": stats.captures,
        "captured": stats.captured,
    }


def show_own_stats(account: Account, preset: str | None = None) -> StatsShape:
    stats = reading.together(account, account, preset)
    return {**_show(stats), "faces": stats.faces}


def _opponent(account: Account, username: str) -> Account:
    opponent = invitations.find(username, "/opponent")
    if opponent == account:
        raise invalid("/opponent", "own_opponent")
    return opponent


class OwnStats(View):
    @operation("getMyStats", AnyToken, {200: StatsShape})
    def get(self, request: Request, query: OwnStatsQuery) -> StatsShape:
        """Get the caller's totals and dice over all their finished games.

        With `opponent`, every figure is over the games with that player, and `ahead` and `behind`
        are the head-to-head.
        """
        account = caller(request)
        if not query.opponent:
            return show_own_stats(account, query.preset)
        met = reading.together(account, _opponent(account, query.opponent), query.preset)
        return {**_show(met), "faces": met.faces, "ahead": met.ahead, "behind": met.behind}


class PlayerStats(View):
    @operation("getPlayerStats", OptionalToken, {200: StatsShape})
    def get(self, request: Request, query: StatsQuery, username: str) -> StatsShape:
        """Get a player's totals over their public games, and the private ones with the caller.

        `ahead` and `behind` are the head-to-head with the caller, from this player's side.
        """
        account, viewer = people.find(username), optional_caller(request)
        if account == viewer:
            return show_own_stats(account, query.preset)
        shown = _show(reading.seen_by(account, viewer, query.preset))
        if viewer:
            met = reading.together(account, viewer, query.preset)
            shown["ahead"], shown["behind"] = met.ahead, met.behind
        return shown
