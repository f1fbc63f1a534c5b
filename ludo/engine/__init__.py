"""The rules of Ludo as pure functions over immutable values. The caller supplies the dice."""

from ludo.engine.board import COLORS, partner
from ludo.engine.errors import IllegalAction, InvalidPosition, InvalidRules, LudoError
from ludo.engine.events import step
from ludo.engine.moves import Move
from ludo.engine.position import Position, opening
from ludo.engine.rules import PRESETS, Rules

__all__ = [
    "COLORS",
    "PRESETS",
    "IllegalAction",
    "InvalidPosition",
    "InvalidRules",
    "LudoError",
    "Move",
    "Position",
    "Rules",
    "opening",
    "partner",
    "step",
]
