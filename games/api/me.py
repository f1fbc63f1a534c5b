"""The parts of an account that reach into its games: holidays, a guest's games and exports."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import Annotated, Any, TypedDict

from django.http import StreamingHttpResponse
from django.utils import timezone
from rest_framework.request import Request

from accounts import tokens
from accounts.models import Account
from accounts.shapes import (
    AccountShape,
    PlayerShape,
    TokenShape,
    show_account,
    show_player,
    show_token,
)
from accounts.tokens import caller
from games import queries
from games.actions import guests, holidays
from games.api.channels import ChannelShape, show_channel
from games.api.players import RatingShape, show_rating
from games.api.talk import MessageShape, show_message
from games.models import Game, Report
from games.shapes import GameShape, RecordShape, show_game, show_record
from ludo.service.api import bodies
from ludo.service.api.fields import Body, Integer, Text
from ludo.service.api.permissions import AnyToken, FullToken
from ludo.service.api.problems import Problem, invalid
from ludo.service.api.views import View, operation

NDJSON = "application/x-ndjson"

Section = Callable[[Account], object]
_sections: dict[str, Section] = {}


class HolidayShape(TypedDict):
    ends_at: Annotated[datetime | None, "Null when the caller is not on holiday."]
    seconds_left: Annotated[int, "Of the 30 days allowed in any 365, a running holiday deducted."]


class SpanShape(TypedDict):
    starts_at: datetime
    ends_at: datetime


class FiledReportShape(TypedDict):
    subject: PlayerShape
    reason: str
    created_at: datetime


class ExportedGameShape(TypedDict):
    game: GameShape
    record: RecordShape
    messages: Annotated[list[MessageShape], "The caller's own."]


class BelongingsShape(TypedDict):
    account: AccountShape
    tokens: list[TokenShape]
    channels: list[ChannelShape]
    bots: list[AccountShape]
    blocks: list[PlayerShape]
    mutes: list[PlayerShape]
    holidays: list[SpanShape]
    ratings: list[RatingShape]
    reports: list[FiledReportShape]


class ExportShape(BelongingsShape):
    tournaments: Annotated[list[dict[str, Any]], "Each is a Tournament."]
    games: list[ExportedGameShape]


class CarriedShape(TypedDict):
    games: Annotated[int, "How many were carried over."]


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

    @operation("startHoliday", FullToken, {201: HolidayShape}, refusals="on_holiday")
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
        """Take over the games of a guest, with their talk and blocks. Safe to repeat.

        The guest keeps a game in which both have a seat, and one yet to start where a block
        stands between the caller and another player.
        """
        if caller(request).is_guest:
            raise Problem("guest_not_allowed", "Sign in to a full account first.")
        token = tokens.find(body.token)
        if token is None or token.scope != "full" or not token.account.is_active:
            raise invalid("/token", "not_a_guest_token")
        return {"games": guests.carry_over(token.account, caller(request))}


def _download(chunks: Iterable[bytes], content_type: str, name: str) -> StreamingHttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingHttpResponse(chunks, content_type=content_type, headers=headers)


def _belongings(account: Account) -> BelongingsShape:
    blocks = account.blocks.select_related("other")
    reports = Report.objects.filter(reporter=account).select_related("subject")
    return {
        "account": show_account(account),
        "tokens": [show_token(token, False) for token in account.tokens.all()],
        "channels": [show_channel(channel) for channel in account.channels.all()],
        "bots": [show_account(bot) for bot in account.bots.all()],
        "blocks": [show_player(each.other) for each in blocks if each.kind == "block"],
        "mutes": [show_player(each.other) for each in blocks if each.kind == "mute"],
        "holidays": [
            {"starts_at": each.starts_at, "ends_at": each.ends_at}
            for each in account.holidays.all()
        ],
        "ratings": [show_rating(rating) for rating in account.ratings.all()],
        "reports": [
            {"subject": show_player(r.subject), "reason": r.reason, "created_at": r.created_at}
            for r in reports
        ],
    }


def exports(name: str) -> Callable[[Section], Section]:
    """Registers a function that gives another app's part of an account's export."""
    return lambda section: _sections.setdefault(name, section)


def _everything(account: Account) -> Iterator[bytes]:
    """One JSON object, whose games are written one at a time."""
    sections = {name: section(account) for name, section in _sections.items()}
    yield bodies.dumps({**_belongings(account), **sections, "games": []}).removesuffix(b"]}")
    for index, (game, seats) in enumerate(queries.games_of(account)):
        said = game.messages.filter(sender=account).select_related("sender").order_by("seq")
        exported: ExportedGameShape = {
            "game": show_game(game, seats, account),
            "record": show_record(game, seats),
            "messages": [show_message(message) for message in said],
        }
        yield (b"," if index else b"") + bodies.dumps(exported)
    yield b"]}"


class Export(View):
    @operation("exportMe", FullToken, {200: ExportShape}, limit="export")
    def get(self, request: Request) -> StreamingHttpResponse:
        """Download what the service keeps about the caller."""
        return _download(_everything(caller(request)), "application/json", "ludo-account.json")


class Records(View):
    @operation("exportRecords", AnyToken, {(200, NDJSON): str}, limit="export")
    def get(self, request: Request) -> StreamingHttpResponse:
        """Download the caller's finished games: a Record on each line, oldest first."""
        finished = queries.games_of(caller(request), game__status=Game.Status.FINISHED)
        lines = (bodies.dumps(show_record(game, seats)) + b"\n" for game, seats in finished)
        return _download(lines, NDJSON, "ludo-records.ndjson")
