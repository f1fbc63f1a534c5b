"""The rules of Ludo as pure functions over immutable values. The caller supplies the dice."""

from ludo.engine.board import COLORS, partner
from ludo.engine.errors import IllegalAction, InvalidPosition, InvalidRules, LudoError
from ludo.engine.events import step
from ludo.engine.moves import Move
from ludo.engine.places import is_exposed, is_safe, square_ahead, steps_to_go
from ludo.engine.position import Position, opening
from ludo.engine.rules import PRESETS, Rules
from ludo.engine.text import text_board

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
    "is_exposed",
    "is_safe",
    "opening",
    "partner",
    "square_ahead",
    "step",
    "steps_to_go",
    "text_board",
]
