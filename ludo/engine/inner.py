"""The engine in its own numbers, for the built-in bots, which try out thousands of positions.

With the constants of `ludo.engine.board`, this is all that they may use beyond `ludo.engine`.
Nothing here checks its input, and these names may change in any release.
"""

from ludo.engine.moves import is_lapping
from ludo.engine.position import Position
from ludo.engine.rules import Rules
from ludo.engine.state import Lineup, State, play, ranks, roll

__all__ = ["Lineup", "State", "is_lapping", "open_squares", "play", "ranks", "roll", "state_of"]


def state_of(position: Position) -> State:
    return position._state


def open_squares(rules: Rules) -> frozenset[int]:
    """Where a lone token can be captured."""
    return rules._open
