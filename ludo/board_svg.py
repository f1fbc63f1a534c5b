"""A board as SVG. It uses plain shapes and attributes only, which any converter can draw."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ludo.engine import Position, Rules, board

Point = tuple[float, float]

CELL = 40
INK, PLATE, WHITE = "#23203a", "#e9dfcb", "#ffffff"
# A colour's paint, a tint of it, and the shape by which it is known without colour.
LOOKS = {
    "red": ("#dc3d43", "#f7c1be", "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0z"),
    "green": ("#168a55", "#b2e2c4", "M0-9l8.5 15h-17z"),
    "yellow": ("#f5b81c", "#fde7a6", "M0-9.5l8.5 9.5-8.5 9.5-8.5-9.5z"),
    "blue": ("#2b6fdb", "#bdd5f8", "M-6.5-6.5h13v13h-13z"),
}
STAR = "M0-13l3.8 8.3 9 1-6.7 6.1 1.8 8.9L0 6.8l-7.9 4.5 1.8-8.9-6.7-6.1 9-1z"
# Drawn as strokes, so that the picture needs no font.
DIGITS = {
    2: "M-3.5-3c0-4 7-4 7 0c0 3-7 5-7 8.5h7.5",
    3: "M-3.5-4c2-3.5 10-.5 3 3.7c7.5 1.8 1 9-3.3 4.3",
    4: "M2 6v-12l-6.5 8.5h9",
}
PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
# Where one to four colours stand when they share a square.
SHARES = {
    1: [(0, 0)],
    2: [(-9, -8), (9, 8)],
    3: [(-10, -9), (10, -9), (0, 10)],
    4: [(-10, -10), (10, -10), (-10, 10), (10, 10)],
}

LAYOUT = board.layout()
CORNERS = {corner["color"]: corner for corner in LAYOUT["colors"]}
MIDDLE = LAYOUT["size"] * CELL / 2


def _centre(cell: dict[str, Any]) -> Point:
    half = cell.get("size", 1) / 2
    return (cell["column"] + half) * CELL, (cell["row"] + half) * CELL


def _place(color: str, place: str, token: int = 0) -> Point:
    corner = CORNERS[color]
    if place == "yard":
        (x, y), (mid_x, mid_y) = _centre(corner["yard"][token]), _centre(corner["yard_area"])
        return 2 * x - mid_x, 2 * y - mid_y
    if place == "home":
        return _centre(corner["home"])
    return _centre(next(s for s in LAYOUT["track"] + corner["column"] if s["place"] == place))


def _tag(name: str, *inside: str, **attributes: object) -> str:
    listed = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{listed}>{''.join(inside)}</{name}>"


def _at(point: Point, *inside: str, scale: float = 1, **attributes: object) -> str:
    where = f"translate({point[0]:g} {point[1]:g}) scale({scale:g})"
    return _tag("g", *inside, transform=where, **attributes)


def _square(side: float, radius: float, fill: str, **attributes: object) -> str:
    corner = -side / 2
    return _tag(
        "rect", x=corner, y=corner, width=side, height=side, rx=radius, fill=fill, **attributes
    )


def _track(rules: Rules) -> Iterator[str]:
    starts = {corner["start"]: LOOKS[color][0] for color, corner in CORNERS.items()}
    for square in LAYOUT["track"]:
        paint = starts.get(square["place"])
        safe = square["safe"] and rules.safe_squares
        star = _tag("path", d=STAR, fill=WHITE if paint else "#a99c82") if safe else ""
        yield _at(_centre(square), _square(37, 7, paint or WHITE), star, id=square["place"])


def _corner(color: str, playing: bool) -> str:
    corner, (paint, tint, shape) = CORNERS[color], LOOKS[color]
    x, y = (each - MIDDLE for each in _centre(corner["home"]))
    wedge = f"M0 0L{1.45 * (x - y):g} {1.45 * (y + x):g}L{1.45 * (x + y):g} {1.45 * (y - x):g}z"
    yard = _square(234, 22, paint), _square(168, 40, WHITE), _tag("path", d=shape, fill=paint)
    return _tag(
        "g",
        _at(_centre(corner["yard_area"]), *yard),
        *(_at(_place(color, "yard", n), _tag("circle", r=29, fill=tint)) for n in range(4)),
        *(_at(_centre(square), _square(37, 7, tint)) for square in corner["column"]),
        _at((MIDDLE, MIDDLE), _tag("path", d=wedge, fill=paint)),
        opacity=1 if playing else 0.35,
    )


def _token(color: str, place: str, count: int, point: Point, scale: float) -> str:
    paint, _, shape = LOOKS[color]
    parts = [
        _tag("title", f"{color}: {count} on {place}"),
        _tag("circle", r=19, fill=INK),
        _tag("circle", r=16, fill=paint, stroke=WHITE, stroke_width=3),
        _tag("path", d=shape, fill=INK if color == "yellow" else WHITE),
    ]
    if count > 1:
        number = _tag("path", d=DIGITS[count], fill="none", stroke=WHITE, stroke_width=2.4)
        parts.append(_at((14, -14), _tag("circle", r=11, fill=INK), number))
    return _at(point, *parts, scale=scale)


def _tokens(tokens: Mapping[str, Sequence[str]]) -> Iterator[str]:
    squares: dict[Point, Counter[tuple[str, str]]] = defaultdict(Counter)
    for color, places in tokens.items():
        for token, place in enumerate(places):
            squares[_place(color, place, token)][color, place] += 1
    for (x, y), stacks in squares.items():
        for ((color, place), count), (dx, dy) in zip(
            stacks.items(), SHARES[len(stacks)], strict=True
        ):
            scale = 1.3 if place == "yard" else 1 if len(stacks) == 1 else 0.68
            yield _token(color, place, count, (x + dx, y + dy), scale)


def _turn(color: str, dice: Sequence[int]) -> Iterator[str]:
    """A frame round the mover's yard, with the dice that are still to be played."""
    x, y = _centre(CORNERS[color]["yard_area"])
    yield _at((x, y), _square(230, 20, "none", stroke=INK, stroke_width=6))
    for index, die in enumerate(dice):
        pips = (_tag("circle", cx=9 * a, cy=9 * b, r=3.5, fill=INK) for a, b in PIPS[die])
        face = _square(38, 8, WHITE, stroke=INK, stroke_width=2)
        yield _at((x + 44 * index - 22 * (len(dice) - 1), y + 91), face, *pips)


def draw(rules: Rules, colors: Sequence[str], position: Position | None, *, live: bool) -> str:
    """Before the start there is no position, and the tokens of `colors` are where they begin."""
    tokens = (position or Position.start(rules, colors)).tokens
    title, turn = "A Ludo board", []
    if live and position and position.mover:
        dice = " and ".join(map(str, position.dice))
        title += f": {position.mover} to {f'play {dice}' if dice else 'roll'}"
        turn = list(_turn(position.mover, position.dice))
    side = int(2 * MIDDLE + 16)
    return _tag(
        "svg",
        _tag("title", title),
        _at((MIDDLE, MIDDLE), _square(side, 28, PLATE)),
        *_track(rules),
        *(_corner(color, color in tokens) for color in CORNERS),
        *turn,
        *_tokens(tokens),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"-8 -8 {side} {side}",
        width=side,
        height=side,
        role="img",
    )
