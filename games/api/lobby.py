"""The routes for before the start."""

from uuid import UUID

from rest_framework.request import Request

from accounts.tokens import caller
from games.api.fields import Seed
from games.api.games import SEATING_REFUSALS, NewSeat, shown
from games.lobby import host_controls, joining
from games.lobby.creation import SeatWish
from games.shapes import GameShape
from ludo.engine import COLORS
from ludo.service.api.fields import (
    Body,
    Boolean,
    Color,
    Integer,
    Query,
    QueryInteger,
    Text,
    Word,
    optional,
)
from ludo.service.api.permissions import AnyToken
from ludo.service.api.problems import Problem, invalid
from ludo.service.api.views import View, operation


class Joining(Body):
    invite_code = optional(Text, allow_blank=True, max_length=100)
    color = optional(Color)
    seed = optional(Seed)
    present = Boolean(default=False, help_text="As on a seat, and in time for the first choice.")


_SEEN = "The game's, as the creator saw it. If the seat has changed since, this is refused."


class OtherSeat(NewSeat):
    kind = Word(["open", "invite", "built_in", "local"])
    version = optional(Integer, min_value=0, help_text=_SEEN)


class SeenQuery(Query):
    version = optional(QueryInteger, min_value=0, max_value=2**53, help_text=_SEEN)


def _color(text: str) -> str:
    if text.strip().lower() not in COLORS:
        raise Problem("not_found", f"The colours are {', '.join(COLORS)}.")
    return text.strip().lower()


class OneSeat(View):
    @operation(
        "setSeat",
        AnyToken,
        {200: GameShape},
        refusals="not_creator game_started game_not_active seat_taken stale_version "
        "not_a_member blocked guest_not_allowed same_owner",
        limit="lobby",
        example={"kind": "invite", "username": "player2"},
    )
    def put(self, request: Request, body: OtherSeat, id: UUID, color: str) -> GameShape:
        """Open a seat, keep it for a player, or make it a bot's or local, as the game's creator.

        Whoever had it loses it, and is told. A colour that has no seat gets one.
        """
        if body.color not in (None, color := _color(color)):
            raise invalid("/color", "color_differs_from_path", color=color)
        wish = SeatWish(**{name: body.given[name] for name in body.given.keys() - {"version"}})
        locked = host_controls.set_seat(caller(request), id, color, wish, body.version)
        return shown(locked, request)

    @operation(
        "dropSeat",
        AnyToken,
        {200: GameShape},
        refusals="not_creator game_started game_not_active seat_taken stale_version "
        "not_enough_players",
        limit="lobby",
    )
    def delete(self, request: Request, query: SeenQuery, id: UUID, color: str) -> GameShape:
        """Take a seat out of a game that has not started, as its creator."""
        locked = host_controls.drop_seat(caller(request), id, _color(color), query.version)
        return shown(locked, request)


class Join(View):
    @operation(
        "joinGame",
        AnyToken,
        {200: GameShape},
        refusals=f"game_started game_not_active game_full seat_taken forbidden {SEATING_REFUSALS}",
        limit="lobby",
    )
    def post(self, request: Request, body: Joining, id: UUID) -> GameShape:
        """Take a seat: one that you are invited to, or an open one by code or in a public game."""
        locked = joining.join(caller(request), id, **body.given)
        return shown(locked, request)


class Start(View):
    @operation(
        "startGame",
        AnyToken,
        {200: GameShape},
        refusals="not_creator not_enough_players game_not_active",
    )
    def post(self, request: Request, id: UUID) -> GameShape:
        """Start now, dropping the seats that are not taken."""
        return shown(joining.start(caller(request), id), request)


class Cancel(View):
    @operation(
        "cancelGame",
        AnyToken,
        {200: GameShape},
        refusals="not_creator game_started game_not_active",
    )
    def post(self, request: Request, id: UUID) -> GameShape:
        """Cancel a game that has not started."""
        return shown(joining.cancel(caller(request), id), request)


class Leave(View):
    @operation("leaveGame", AnyToken, {200: GameShape}, refusals="not_seated game_started")
    def post(self, request: Request, id: UUID) -> GameShape:
        """Free your seat or decline an invitation, before the start.

        The seat becomes open. If the creator leaves, the game is cancelled.
        """
        return shown(joining.leave(caller(request), id), request)
