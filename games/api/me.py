"""The parts of an account that reach into its games: holidays, a guest's games and records."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, TypedDict, cast

from django.http import StreamingHttpResponse
from django.utils import timezone
from rest_framework.request import Request

from accounts import tokens
from accounts.models import Account, Token
from accounts.tokens import caller, token_of
from games import guests, queries
from games.clocks import holidays
from games.models import Game
from games.record_shapes import show_record
from games.shapes import GameShape, GameTournamentShape, show_game
from ludo.service.api import bodies
from ludo.service.api.fields import Body, Integer, Text
from ludo.service.api.permissions import AnyToken, FullToken
from ludo.service.api.problems import Problem, invalid
from ludo.service.api.views import View, operation

NDJSON = "application/x-ndjson"


class HolidayShape(TypedDict):
    ends_at: Annotated[datetime | None, "Null when the caller is not on holiday."]
    seconds_left: Annotated[int, "Of the 30 days allowed in any 365, a running holiday deducted."]


class CarriedShape(TypedDict):
    games: Annotated[int, "How many were carried over."]


class LeftBehindShape(TypedDict):
    games: Annotated[list[GameShape], "As the guest sees them. Each seat is given up or resigned."]
    tournaments: Annotated[list[GameTournamentShape], "The guest's place in each is given up."]
    devices: Annotated[int, "Those whose pushes end, as the caller has no room for more channels."]


class GuestToken(Body):
    token = Text(max_length=100, help_text="The guest's.")


class NewHoliday(Body):
    days = Integer(min_value=1, max_value=holidays.ALLOWANCE.days)


def _holiday(account: Account) -> HolidayShape:
    now = timezone.now()
    left = int(holidays.time_left(account, now).total_seconds())
    return {"ends_at": holidays.running(account, now), "seconds_left": left}


class Holiday(View):
    @operation("getHoliday", FullToken, {200: HolidayShape})
    def get(self, request: Request) -> HolidayShape:
        """Get the caller's holiday and what is left of the allowance."""
        return _holiday(caller(request))

    @operation(
        "startHoliday", FullToken, {201: HolidayShape}, refusals="on_holiday", limit="holiday"
    )
    def post(self, request: Request, body: NewHoliday) -> HolidayShape:
        """Go on holiday now.

        The caller's clock stops in games that allow holidays and have turns of 12 hours or more.
        """
        return _holiday(holidays.begin(caller(request), body.days))

    @operation("endHoliday", FullToken, {200: HolidayShape})
    def delete(self, request: Request) -> HolidayShape:
        """Come back early. The unused time returns to the allowance."""
        return _holiday(holidays.end(caller(request)))


class GuestGames(View):
    @operation(
        "takeGuestGames",
        FullToken,
        {200: CarriedShape},
        refusals="guest_not_allowed not_a_guest limit_reached",
        limit="lobby",
    )
    def post(self, request: Request, body: GuestToken) -> CarriedShape:
        """Take over a guest's games, tournaments, tickets, blocks and pushes. Safe to repeat.

        What cannot come along is given up, so ask `…/left-behind` first.
        """
        return {"games": guests.carry_over(_guests_token(request, body), token_of(request))}


class LeftBehind(View):
    @operation(
        "previewGuestGames",
        FullToken,
        {200: LeftBehindShape},
        refusals="guest_not_allowed not_a_guest",
        limit="lobby",
    )
    def post(self, request: Request, body: GuestToken) -> LeftBehindShape:
        """List what would be lost by taking over a guest's games. Nothing is changed.

        That is a game or a tournament in which both have a place, a tournament that has removed
        the caller, and a game yet to start with a player whom a block keeps from the caller.
        """
        token = _guests_token(request, body)
        games, tournaments, devices = guests.left_behind(token, caller(request))
        return {
            "games": [show_game(game, seats, token.account) for game, seats in games],
            "tournaments": cast(list[GameTournamentShape], tournaments),
            "devices": devices,
        }


def _guests_token(request: Request, body: GuestToken) -> Token:
    if caller(request).is_guest:
        raise Problem("guest_not_allowed", "Sign in to a full account first.")
    token = tokens.find(body.token)
    if token is None or token.scope != "full" or not token.account.is_active:
        raise invalid("/token", "not_a_guest_token")
    return token


def download(chunks: Iterable[bytes], content_type: str, name: str) -> StreamingHttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingHttpResponse(chunks, content_type=content_type, headers=headers)


class Records(View):
    @operation("exportRecords", AnyToken, {(200, NDJSON): str}, limit="export")
    def get(self, request: Request) -> StreamingHttpResponse:
        """Download the caller's finished games: a Record on each line, oldest first."""
        finished = queries.games_of(caller(request), game__status=Game.Status.FINISHED)
        lines = (bodies.dumps(show_record(game, seats)) + b"\n" for game, seats in finished)
        return download(lines, NDJSON, "ludo-records.ndjson")
