"""Which tokens are within an opponent's reach."""

from ludo.engine.board import ROUTES, TRACK
from ludo.engine.state import State, is_lapping


def opponents(state: State, color: int) -> list[int]:
    teams = state.table.rules.teams
    return [c for c in state.table.colors if c != color and not (teams and c == color ^ 2)]


def is_exposed(state: State, color: int, place: int) -> bool:
    """Whether the token there could be captured with one die, if no blockade were in the way."""
    rules, board = state.table.rules, state.board
    if place not in rules._open or board.count(place, 4 * color, 4 * color + 4) != 1:
        return False
    return any(
        origin < TRACK and place in ROUTES[other][is_lapping(rules, state.captured, other)][origin]
        for other in opponents(state, color)
        for origin in board[4 * other : 4 * other + 4]
    )
