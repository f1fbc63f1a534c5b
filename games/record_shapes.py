"""A game's record, as the API and the export show it."""

from typing import Annotated, Any, TypedDict
from uuid import UUID

from accounts.shapes import PlayerShape
from games import log
from games.engine_shapes import ActionShape, RulesShape, ThrowShape
from games.models import Game, Seat
from games.shapes import DiceShape, Status, show_dice, show_occupant, show_rules
from ludo import records
from ludo.service.api.shapes import Color


class RecordSeatShape(TypedDict):
    color: Color
    seed: str
    player: PlayerShape | None


class RecordShape(TypedDict):
    """All that is needed to replay a game and check its dice, as `ludo verify` does."""

    format: Annotated[str, {"example": records.FORMAT}]
    id: UUID
    status: Status
    rules: RulesShape
    seats: list[RecordSeatShape]
    dice: DiceShape
    opening: Annotated[list[ThrowShape], "Empty if the first colour was agreed."]
    first: Annotated[Color | None, "Null if the game never started."]
    actions: list[ActionShape]
    abandoned: Annotated[list[Color], "With teams: the seats that the caretaker took over."]
    ranks: Annotated[dict[str, int] | None, "By colour. Null unless the game is finished."]


def show_record(game: Game, seats: list[Seat]) -> RecordShape:
    actions: list[Any] = log.actions_of(game)
    return {
        "format": records.FORMAT,
        "id": game.id,
        "status": game.status,
        "rules": show_rules(game.rules),
        "seats": [
            {"color": seat.color, "seed": seat.seed, "player": show_occupant(seat)}
            for seat in seats
        ],
        "dice": show_dice(game),
        "opening": game.opening,
        "first": game.first if game.started_at else None,
        "actions": actions,
        "abandoned": [seat.color for seat in seats if seat.gone and game.rules["teams"]],
        "ranks": {seat.color: seat.rank for seat in seats if seat.rank} or None,
    }
