"""Which tokens are within an opponent's reach."""

from ludo.engine.board import OPPONENTS, ROUTES, TRACK
from ludo.engine.moves import is_lapping
from ludo.engine.state import State


def reach(state: State, color: int) -> list[int]:
    """The squares one to six steps ahead of each opposing track token, blockades aside."""
    squares: list[int] = []
    for other in OPPONENTS[state.lineup.rules.teams][color]:
        routes = ROUTES[other][is_lapping(state.lineup.rules, state.captured, other)]
        for origin in state.board[4 * other : 4 * other + 4]:
            if origin < TRACK:
                squares += routes[origin]
    return squares


def is_alone(state: State, color: int, place: int) -> bool:
    """Whether an opponent who landed there would capture the colour's token."""
    return (
        place in state.lineup.rules._open
        and state.board.count(place, 4 * color, 4 * color + 4) == 1
    )
