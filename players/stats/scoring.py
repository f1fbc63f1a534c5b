"""What one finished game adds to the stats. docs/playing.md has the rules in words."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from accounts.models import Account
from games.models import Game, Seat
from ludo.engine import partner
from players.models import Stats

Play = defaultdict[str, Stats]  # By colour, with only the dice and the captures filled in.
Gains = dict[tuple[UUID, UUID], Stats]  # By the row's `account` and `other`.


def play_of(events: Iterable[dict[str, Any]]) -> Play:
    play: Play = defaultdict(Stats)
    for event in events:
        if event["type"] == "rolled":
            for die in event["dice"]:
                play[event["color"]].faces[die - 1] += 1
        elif event["type"] == "moved":
            for capture in event["captures"]:
                play[event["color"]].captures += 1
                play[capture["color"]].captured += 1
    return play


def players_of(seats: list[Seat]) -> dict[UUID, Seat]:
    """By account. A local seat may hold one, but is somebody else's play."""
    return {
        seat.account.id: seat
        for seat in seats
        if seat.account and seat.account.kind != Account.Kind.DELETED and not seat.local
    }


def gains(game: Game, players: dict[UUID, Seat], play: Play) -> Gains:
    return {
        (account, other): _gain(game, seat, others_seat, play)
        for account, seat in players.items()
        for other, others_seat in players.items()
    }


def _gain(game: Game, seat: Seat, other: Seat, play: Play) -> Stats:
    gain = Stats()
    gain.add(play[seat.color])
    gain.places[_place(seat) - 1] = 1
    if not (game.rules["teams"] and partner(seat.color) == other.color):
        gain.ahead = int(_place(seat) < _place(other))
        gain.behind = int(_place(seat) > _place(other))
    return gain


def _place(seat: Seat) -> int:
    """Someone who left has not won, whatever their team did afterwards."""
    assert seat.rank
    return max(seat.rank, 2) if seat.gone else seat.rank
