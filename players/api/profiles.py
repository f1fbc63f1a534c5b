"""Finding players, and their profiles."""

from datetime import datetime
from typing import Annotated, Any, NotRequired, Self, cast

from django.db.models import Prefetch, QuerySet
from rest_framework.request import Request

from accounts import bots, people
from accounts.api.fields import Username
from accounts.models import Account
from accounts.shapes import PlayerShape, show_player
from accounts.tokens import caller, optional_caller
from ludo.service.api import paging
from ludo.service.api.fields import QueryBoolean, Word, optional
from ludo.service.api.paging import Page, PageQuery, page_of
from ludo.service.api.permissions import AnyToken, OptionalToken
from ludo.service.api.reasons import refusal
from ludo.service.api.views import View, operation
from matchmaking.api.ratings import RatingShape, show_rating
from matchmaking.models import Rating
from players import directory


class ProfileShape(PlayerShape):
    owner: Annotated[PlayerShape | None, "A bot's."]
    ratings: list[RatingShape]
    created_at: datetime
    accepts: NotRequired[bots.AcceptsShape]
    online: NotRequired[Annotated[bool, "Whether a bot is answering now."]]


class OpponentShape(PlayerShape):
    played_at: Annotated[datetime, "When the latest game with the caller started."]


class SearchQuery(PageQuery):
    q = optional(
        Username,
        allow_blank=True,
        max_length=100,
        help_text="The starts of words of a player's names. Without it, only bots are listed.",
    )
    kind = optional(Word, ["person", "bot"])
    online = optional(QueryBoolean, help_text="Only the bots that are, or are not, answering now.")

    def validate(self, query: Self) -> Self:
        if query.kind == "person" and not query.q:
            raise refusal("required", "People are found only by the start of a name.", at="q")
        return query


def _for_profiles(accounts: QuerySet[Account]) -> QuerySet[Account]:
    ratings = Prefetch("ratings", Rating.objects.order_by("preset"))
    return accounts.select_related("owner").prefetch_related(ratings)


def _profile(account: Any) -> ProfileShape:
    """The account is one of `directory.with_online`."""
    shown = {
        **show_player(account),
        "owner": show_player(account.owner) if account.owner else None,
        "ratings": [show_rating(row) for row in account.ratings.all()],
        "created_at": account.created_at,
    }
    if account.is_bot:
        shown["accepts"], shown["online"] = bots.accepts(account), account.online
    return cast(ProfileShape, shown)


def _opponent(account: Any) -> OpponentShape:
    return {**show_player(account), "played_at": account.played_at}


class Players(View):
    @operation("listPlayers", OptionalToken, {200: page_of(ProfileShape)}, limit="search")
    def get(self, request: Request, query: SearchQuery) -> Page:
        """Find people and bots by name, or list the bots.

        First come those whom the caller has played, had in a tournament or shares a group with; no
        other guest is found, nor anyone whom a block keeps from the caller. Then matching usernames
        come before other matches. Without `q`, bots that are online come first.
        """
        found = directory.search(optional_caller(request), query.q or "", query.online)
        if query.kind:
            found = found.filter(kind=query.kind)
        return paging.page(request, query, _for_profiles(found), _profile, directory.ORDER)


class Opponents(View):
    @operation("listOpponents", AnyToken, {200: page_of(OpponentShape)})
    def get(self, request: Request, query: PageQuery) -> Page:
        """List the people and bots of the caller's last 1,000 games, latest first.

        Only those who could be invited again are listed.
        """
        met = directory.opponents(caller(request))
        return paging.page(request, query, met, _opponent, ["-played_at", "id"])


class Player(View):
    @operation("getPlayer", OptionalToken, {200: ProfileShape})
    def get(self, request: Request, username: str) -> ProfileShape:
        """Get a player's profile and ratings."""
        found = directory.with_online(Account.objects.filter(pk=people.find(username).pk))
        return _profile(_for_profiles(found).get())
