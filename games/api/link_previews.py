"""What a chat shows for a link, as Open Graph properties.

The chat's own servers read them, and may keep them. So a private game has none, nor has any game of
a service that is closed to strangers, and an invitation names only its host.
"""

from uuid import UUID

from django.conf import settings

from games import board_png, queries
from games.models import Game, Seat
from games.notices.base import names
from ludo.engine import Position
from ludo.engine.wording import PRESETS
from notices import sentences


def invitation(code: str) -> dict[str, str]:
    game = queries.game_by_code(code)
    if game is None:
        return {}
    seats = queries.seats_at(game)
    host = sentences.player(game.creator).english
    return {
        "title": f"{host} invites you to play Ludo",
        "description": f"{_terms(game, seats)} Take a seat, and play a turn whenever it suits you.",
        "url": f"{settings.PUBLIC_URL}/i/{game.invite_code}",
        **_picture(game, seats),
    }


def game(id: UUID) -> dict[str, str]:
    found = queries.game_by_id(id)
    if found is None or found.visibility != "public" or settings.SIGN_UP != "open":
        return {}
    seats = queries.seats_at(found)
    players = names([seat for seat in seats if seat.taken]).english
    return {
        "title": f"Ludo: {players}",
        "description": f"{_terms(found, seats)} {_progress(found, seats)}",
        "url": f"{settings.PUBLIC_URL}/g/{found.id}",
        **_picture(found, seats),
    }


def _terms(game: Game, seats: list[Seat]) -> str:
    title, _ = PRESETS[game.rules["preset"]]
    return f"{title}, for {len(seats)} players."


def _progress(game: Game, seats: list[Seat]) -> str:
    if winners := [seat for seat in seats if seat.rank == 1]:
        return f"Won by {names(winners).english}."
    if game.ended:
        return "It ended without a winner."
    return "Watch it being played." if game.active else "It has yet to start."


def _picture(game: Game, seats: list[Seat]) -> dict[str, str]:
    if game.position:
        return picture(game.read_position())
    return picture(Position.start(game.read_rules(), [seat.color for seat in seats]))


def picture(position: Position) -> dict[str, str]:
    side = str(board_png.WIDTH)
    return {
        "image": board_png.link(position),
        "image:width": side,
        "image:height": side,
        "image:alt": "The Ludo board",
    }
