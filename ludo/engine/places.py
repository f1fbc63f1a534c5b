"""What a bot asks about a place on the board."""

from ludo.engine import threats
from ludo.engine.board import PLACES, STEPS_TO_GO, YARD, YARD_STEPS, read_color, read_place, route
from ludo.engine.errors import LudoError, integer, show
from ludo.engine.moves import is_lapping, path_of
from ludo.engine.position import Position


def steps_to_go(color: str, place: str) -> int:
    """The shortest way home: 56 from the colour's start, and 62 from the yard."""
    return STEPS_TO_GO[read_color(color, LudoError)][read_place(place, LudoError)]


def square_ahead(position: Position, color: str, place: str, steps: int) -> str | None:
    """Where a token of that colour would be after so many steps, whatever stands in its way.

    None if it would pass home, or if it is in the yard and no die of that number brings it out.
    """
    owner, origin = read_color(color, LudoError), read_place(place, LudoError)
    count = integer(steps)
    if count is None or not 1 <= count <= YARD_STEPS:
        raise LudoError(f"steps must be a whole number from 1 to {YARD_STEPS}, not {show(steps)}.")
    lapping = is_lapping(position.rules, position._state.captured, owner)
    if origin == YARD:
        path = path_of(owner, lapping, origin, count, position.rules.enter_on_one)
        return PLACES[path[0]] if path else None
    path = route(owner, lapping, origin, count)
    return PLACES[path[-1]] if len(path) == count else None


def is_safe(position: Position, place: str) -> bool:
    """Whether no token can be captured there: off the track, or on a safe square of these rules."""
    return read_place(place, LudoError) not in position.rules._open


def is_exposed(position: Position, color: str, place: str) -> bool:
    """Whether the colour has a lone token there, not safe, with an opponent up to six steps behind.

    Blockades, tokens in a yard and a second die are not considered.
    """
    owner, square = read_color(color, LudoError), read_place(place, LudoError)
    state = position._state
    return threats.is_alone(state, owner, square) and square in threats.reach(state, owner)
