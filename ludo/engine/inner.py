"""The engine in its own numbers, for the built-in bots and `ludo.env`, which must be fast.

With the constants of `ludo.engine.board`, this is all that they may use beyond `ludo.engine`.
Nothing here checks its input, and these names may change in any release.
"""

from ludo.engine.moves import is_lapping
from ludo.engine.position import Position
from ludo.engine.state import Lineup, State, play, ranks, roll
from ludo.engine.threats import is_alone, reach

__all__ = [
    "Lineup",
    "State",
    "is_alone",
    "is_lapping",
    "play",
    "ranks",
    "reach",
    "roll",
    "state_of",
]


def state_of(position: Position) -> State:
    return position._state
