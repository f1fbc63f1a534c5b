"""A board in plain text, for debugging."""

from collections import defaultdict
from typing import Any

from ludo.engine.board import layout
from ludo.engine.places import is_safe
from ludo.engine.position import Position

_WIDTH = 4
_LAYOUT = layout()
_CORNERS = {corner["color"]: corner for corner in _LAYOUT["colors"]}

Cell = tuple[int, int]


def _cell(item: dict[str, Any]) -> Cell:
    return item["row"], item["column"]


def _token_cell(color: str, token: int, place: str) -> Cell:
    corner = _CORNERS[color]
    if place in ("yard", "home"):
        return _cell(corner["yard"][token] if place == "yard" else corner["home"])
    squares = _LAYOUT["track"] + corner["column"]
    return _cell(next(square for square in squares if square["place"] == place))


def _labels(position: Position) -> dict[Cell, str]:
    labels = {
        _cell(square): square["place"][1:] + "*" * is_safe(position, square["place"])
        for square in _LAYOUT["track"]
    }
    for corner in _CORNERS.values():
        labels |= dict.fromkeys(map(_cell, [*corner["yard"], *corner["column"]]), ".")
        labels[_cell(corner["home"])] = "#"
    letters: dict[Cell, str] = defaultdict(str)
    for color, places in position.tokens.items():
        for token, place in enumerate(places):
            letters[_token_cell(color, token, place)] += color[0].upper()
    for cell, there in letters.items():
        labels[cell] = there if len(there) < _WIDTH else there[: _WIDTH - 2] + "+"
    return labels


def _status(position: Position) -> str:
    if ranks := position.ranks():
        order = sorted(ranks, key=ranks.__getitem__)
        return "game over: " + ", ".join(f"{ranks[color]} {color}" for color in order)
    dice = " and ".join(map(str, position.dice))
    return f"{position.mover} to {f'play {dice}' if dice else 'roll'}"


def text_board(position: Position) -> str:
    """The grid, with a letter for each token, then each colour's places and who is to play."""
    labels, lines = _labels(position), range(_LAYOUT["size"])
    grid = [
        "".join(labels.get((row, column), "").ljust(_WIDTH) for column in lines).rstrip()
        for row in lines
    ]
    tokens = [f"{color:7}{' '.join(places)}" for color, places in position.tokens.items()]
    return "\n".join([*grid, *tokens, _status(position)])
