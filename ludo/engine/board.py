"""The board as tables. Inside the engine a colour is 0 to 3 and a place is a small number."""

from typing import Any

from ludo.engine.errors import LudoError, Path, show, word

COLORS = ("red", "green", "yellow", "blue")
COLOR_NUMBERS = {name: number for number, name in enumerate(COLORS)}
# OPPONENTS[teams][color]. A colour's partner is `color ^ 2`.
OPPONENTS = (
    ((1, 2, 3), (0, 2, 3), (0, 1, 3), (0, 1, 2)),
    ((1, 3), (0, 2), (1, 3), (0, 2)),
)

# Places 0 to 51 are the track; the column, home and the yard follow.
TRACK = 52
COLUMN = 52
HOME = 57
YARD = 58
ABSENT = 59  # the tokens of a colour that is not on the board
PLACES = (*(f"T{n}" for n in range(TRACK)), *(f"C{n}" for n in range(1, 6)), "home", "yard")
PLACE_NUMBERS = {
    spelling: number for number, name in enumerate(PLACES) for spelling in (name, name.lower())
}

STARTS = (0, 13, 26, 39)
GATES = tuple((start + 50) % TRACK for start in STARTS)
SAFE = frozenset(start + offset for start in STARTS for offset in (0, 8))
YARD_STEPS = 62  # a six to enter, then 56 steps


def read_color(value: object, error: type[LudoError], path: Path = ()) -> int:
    color = COLOR_NUMBERS.get(word(value))
    if color is None:
        raise error(f"{show(value)} is not a colour; the colours are {', '.join(COLORS)}.", path)
    return color


def read_place(value: object, error: type[LudoError], path: Path = ()) -> int:
    place = PLACE_NUMBERS.get(word(value))
    if place is None:
        raise error(
            f"{show(value)} is not a place; places are yard, T0 to T51, C1 to C5 and home.", path
        )
    return place


def partner(color: str) -> str:
    """The colour that sits opposite."""
    return COLORS[read_color(color, LudoError) ^ 2]


def route(color: int, lapping: bool, place: int, limit: int) -> tuple[int, ...]:
    """The next `limit` places, or fewer where home is nearer."""
    places: list[int] = []
    while place < HOME and len(places) < limit:
        if place == GATES[color] and not lapping:
            place = COLUMN
        else:
            place = (place + 1) % TRACK if place < TRACK else place + 1
        places.append(place)
    return tuple(places)


# ROUTES[color][lapping][place]: the next six places.
ROUTES = tuple(
    tuple(
        tuple(route(color, lapping, place, 6) for place in range(ABSENT + 1))
        for lapping in (False, True)
    )
    for color in range(4)
)

# STEPS_TO_GO[color][place], by the shortest way home.
STEPS_TO_GO = tuple(
    (*(len(route(color, False, place, YARD_STEPS)) for place in range(YARD)), YARD_STEPS, 0)
    for color in range(4)
)

_SIZE = 15
# Red's quarter of the track, as (row, column). The other colours' are quarter turns of it.
_QUARTER = (*((6, n) for n in range(1, 6)), *((n, 6) for n in range(5, -1, -1)), (0, 7), (0, 8))


def _cell(color: int, row: int, column: int) -> dict[str, int]:
    for _ in range(color):
        row, column = column, _SIZE - 1 - row
    return {"row": row, "column": column}


def _corner(color: int) -> dict[str, Any]:
    near, far = _cell(color, 0, 0), _cell(color, 5, 5)
    return {
        "color": COLORS[color],
        "start": PLACES[STARTS[color]],
        "gate": PLACES[GATES[color]],
        "partner": COLORS[color ^ 2],
        "yard": [_cell(color, row, column) for row in (2, 3) for column in (2, 3)],
        "yard_area": {axis: min(near[axis], far[axis]) for axis in near} | {"size": 6},
        "column": [{"place": PLACES[COLUMN + n], **_cell(color, 7, n + 1)} for n in range(5)],
        "home": _cell(color, 7, 6),
    }


def layout() -> dict[str, Any]:
    """Each place's cell on the grid, counted from 0 at the top left, which is red's corner."""
    return {
        "size": _SIZE,
        "track": [
            {"place": PLACES[n], **_cell(n // 13, *_QUARTER[n % 13]), "safe": n in SAFE}
            for n in range(TRACK)
        ],
        "colors": [_corner(color) for color in range(4)],
    }
