"""Making, finding and reading games."""

import hashlib
from typing import Any, Self
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpResponse
from django.utils import timezone
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import bots
from accounts.api.bots import TurnSeconds
from accounts.api.fields import Name, Username
from accounts.models import Account
from accounts.tokens import caller, optional_caller
from games import grouping, queries
from games.api.fields import RulesField
from games.clocks import clock
from games.lobby import creation, invitations, rematches
from games.locking import LockedGame
from games.models import Game, Seat
from games.record_shapes import RecordShape, show_record
from games.shapes import GameShape, InviteShape, show_game, show_invite
from ludo.bots import LEVELS
from ludo.engine import PRESETS
from ludo.service.api import etags, paging
from ludo.service.api.fields import (
    Body,
    Boolean,
    Color,
    Id,
    Integer,
    List,
    Text,
    Word,
    optional,
)
from ludo.service.api.paging import Page, PageQuery, page_of
from ludo.service.api.permissions import Anyone, AnyToken, OptionalToken
from ludo.service.api.problems import Problem
from ludo.service.api.reasons import refusal
from ludo.service.api.views import View, operation

SEATING_REFUSALS = "not_a_member blocked guest_not_allowed same_owner limit_reached"


class NewSeat(Body):
    kind = Word(["me", "invite", "open", "built_in", "local"])
    color = optional(Color)
    username = optional(Text, max_length=100, help_text="For `invite`.")
    level = optional(Word, LEVELS, help_text="For `built_in`; `medium` if not given.")
    name = optional(Name, help_text="For `local`: someone who plays on the creator's device.")

    def validate(self, seat: Self) -> Self:
        for name, kind in (("username", "invite"), ("level", "built_in"), ("name", "local")):
            if name in seat.given and seat.kind != kind:
                raise refusal("only_for_seat", at=name, kind=kind)
        if seat.kind == "invite" and not seat.username:
            raise refusal("required", "Name the player to invite.", at="username")
        if seat.kind == "local" and not seat.name:
            raise refusal("required", "Name the player of this seat.", at="name")
        return seat


class Clock(Body):
    turn_seconds = TurnSeconds(default=86400)
    bank_seconds = optional(
        Integer,
        min_value=0,
        max_value=365 * 86400,
        help_text="Three times `turn_seconds` if not given.",
    )
    game_seconds = optional(
        Integer,
        min_value=clock.SHORTEST_GAME,
        max_value=clock.LONGEST_GAME,
        help_text="From the start. When it runs out, the caretaker plays every seat to the end.",
    )
    on_timeout = Word(["autoplay", "forfeit"], default="autoplay")


class Terms(Body):
    name = optional(Name, max_length=80)
    rules = optional(RulesField)
    clock = optional(Clock)
    ask = optional(
        Word,
        Game.Ask.values,
        help_text="Usually `every_choice`. With `key_moments`, people's small choices are made "
        "for them.",
    )
    holidays = optional(Boolean, help_text="Whether a holiday pauses a clock. Usually true.")
    visibility = optional(Word, ["private", "public"], help_text="Usually `private`.")
    rated = optional(Boolean, help_text="Usually false.")
    first = optional(Color, help_text="Usually the opening roll decides.")
    auto_start = optional(Boolean, help_text="Start when the last seat is taken. Usually true.")

    @property
    def chosen(self) -> dict[str, Any]:
        """Those that were given, by the names of a game's fields."""
        found = {name: self.given[name] for name in creation.USUAL_TERMS if name in self.given}
        if self.rules:
            found["rules"] = self.rules.to_dict()
        if self.clock:
            found |= {"bank_seconds": 3 * self.clock.turn_seconds, "game_seconds": None}
            found |= self.clock.given
        return found


class NewGame(Terms):
    seats = List(NewSeat(), min_length=2, max_length=4)
    group_id = optional(
        Id, help_text="Its seats are for this group's members, and its usual table fills the terms."
    )


class Rematch(Body):
    auto_start = Boolean(default=True, help_text="Counts only for the first who asks.")


class GameFilter(PageQuery):
    status = optional(Word, Game.Status.values)
    preset = optional(Word, list(PRESETS))

    @property
    def wanted(self) -> dict[str, str]:
        lookups = {"status": self.status, "rules__preset": self.preset}
        return {name: value for name, value in lookups.items() if value}


class GamesQuery(GameFilter):
    scope = Word(
        ["mine", "invited", "open", "public"],
        default="mine",
        help_text="`mine`: seated or invited. `invited`: invitations to answer. "
        "`open`: games with a seat to take, public or of the caller's groups. "
        "`public`: any public game, active by default.",
    )
    opponent = optional(
        Username, max_length=100, help_text="Only the games at which this player has a seat too."
    )


def shown(locked: LockedGame, request: Request) -> GameShape:
    position = locked.position if locked.game.active else None
    return show_game(locked.game, locked.seats, caller(request), position)


def shown_all(games: list[Game], request: Request) -> list[GameShape]:
    seated = queries.with_seats(games)
    return [show_game(game, seats, optional_caller(request)) for game, seats in seated]


def _games_at(seats: QuerySet[Seat], request: Request, query: GameFilter) -> Page:
    wanted = seats.filter(**{f"game__{name}": value for name, value in query.wanted.items()})
    found, following = paging.rows_of_page(request, query, wanted.select_related("game"), "-id")
    return {"results": shown_all([seat.game for seat in found], request), "next": following}


def _usual_terms(new: NewGame, creator: Account) -> dict[str, Any]:
    """A request cannot undo a usual `first`, so that is dropped where it would be refused."""
    group = grouping.find(new.group_id, creator) if new.group_id else None
    terms = creation.USUAL_TERMS | (group.terms if group else {})
    has_first = terms["first"] in creation.colors_for([seat.color for seat in new.seats])
    return terms if has_first and not new.rated else terms | {"first": None}


class Games(View):
    @operation(
        "createGame",
        AnyToken,
        {201: GameShape},
        refusals=f"not_found {SEATING_REFUSALS}",
        limit="new_game",
        idempotent=True,
        example={
            "rules": {"preset": "standard"},
            "seats": [{"kind": "me"}, {"kind": "built_in", "level": "medium"}],
        },
    )
    def post(self, request: Request, body: NewGame) -> GameShape:
        """Create a game. One seat is `me`, unless the caller plays only `local` ones."""
        wishes = [creation.SeatWish(**seat.given) for seat in body.seats]
        terms = _usual_terms(body, caller(request)) | body.chosen
        game = Game(creator=caller(request), group_id=body.group_id, **terms)
        return shown(creation.create(game, wishes), request)

    @operation("listGames", OptionalToken, {200: page_of(GameShape)})
    def get(self, request: Request, query: GamesQuery) -> Page:
        """List games, newest first. The scopes `open` and `public` need no token."""
        scope, other = query.scope, None
        if query.opponent:
            other = invitations.find(query.opponent, "/opponent").seats.all()
        if scope in ("mine", "invited"):
            if optional_caller(request) is None:
                raise NotAuthenticated
            seats = caller(request).seats.all()
            if scope == "invited":
                seats = seats.filter(state=Seat.State.INVITED, game__status=Game.Status.WAITING)
            if other is not None:
                seats = seats.filter(Exists(other.filter(game=OuterRef("game"))))
            return _games_at(seats, request, query)
        wanted = {"status": "waiting" if scope == "open" else "active", **query.wanted}
        listed = Q(visibility="public")
        if scope == "open" and (groups := grouping.roles(optional_caller(request))):
            listed |= Q(group_id__in=groups, ended_at=None)
        public = Game.objects.filter(listed, **wanted)
        if scope == "open":
            public = queries.open_to(public, optional_caller(request))
        if other is not None:
            public = public.filter(Exists(other.filter(game=OuterRef("pk"))))
        games, following = paging.rows_of_page(request, query, public, "-created_at", "id")
        return {"results": shown_all(games, request), "next": following}


class BotGames(View):
    @operation("listBotGames", AnyToken, {200: page_of(GameShape)})
    def get(self, request: Request, query: GameFilter, username: str) -> Page:
        """List a bot's games, newest first, as its owner or itself."""
        return _games_at(bots.find_own(caller(request), username).seats.all(), request, query)


class OneGame(View):
    @operation("getGame", OptionalToken, {200: GameShape, 304: None}, headers=etags.HEADERS)
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Get a game. A public one needs no token."""
        viewer = optional_caller(request)
        game, seats = queries.visible(id, viewer)
        # Players can be renamed, talk and fall silent without the game changing.
        names = [(s.account.username, s.account.display_name) for s in seats if s.account]
        own = queries.seat_of(seats, viewer)
        present = own and [seat.is_present(timezone.now()) for seat in seats]
        seen = viewer and viewer.id, own and own.unread, names, present
        view = hashlib.sha256(repr(seen).encode()).hexdigest()[:16]
        etag = f'"{game.revision}-{view}"'
        return etags.conditional_response(
            request, etag, lambda: Response(show_game(game, seats, viewer))
        )


class Record(View):
    @operation("getRecord", OptionalToken, {200: RecordShape})
    def get(self, request: Request, id: UUID) -> RecordShape:
        """Get a game's record. Its dice can be checked once the game has ended."""
        return show_record(*queries.visible(id, optional_caller(request)))


class Invite(View):
    @operation("getInvite", Anyone, {200: InviteShape})
    def get(self, request: Request, code: str) -> InviteShape:
        """Preview the game of an invitation code."""
        game = queries.game_by_code(code)
        if game is None:
            raise Problem("not_found", "The code is wrong, or its game has started or ended.")
        return show_invite(game, queries.seats_at(game))


class Rematches(View):
    @operation(
        "rematch",
        AnyToken,
        {201: GameShape, 200: GameShape},
        refusals=f"not_seated game_not_over game_started game_full forbidden {SEATING_REFUSALS}",
        limit="new_game",
    )
    def post(self, request: Request, body: Rematch, id: UUID) -> Response:
        """Ask for a rematch.

        The first to ask makes the game (201), to which the others are invited. Whoever asks
        later takes their seat in that same game (200). If it is cancelled or expires before its
        start, the next to ask, of either game, makes another.
        """
        locked, new = rematches.ask(caller(request), id, body.auto_start)
        return Response(shown(locked, request), 201 if new else 200)
