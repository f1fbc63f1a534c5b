"""Which moves a die allows.

A board is 16 bytes: the place of each token, red's four first. Token `n` of colour `c` is at
index `4 * c + n`.
"""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from ludo.engine.board import COLORS, HOME, OPPONENTS, PLACES, ROUTES, STARTS, TRACK, YARD
from ludo.engine.rules import Rules

NO_BLOCKADES: frozenset[int] = frozenset()
# For `bytes.translate`: marks the tokens that are on one square with 1, and the rest with 0.
_ONLY = tuple(bytes(place == square for place in range(256)) for square in range(TRACK))


@dataclass(frozen=True, slots=True)
class Move:
    """A legal move, as `Position.legal_moves` gives it. `str(move)` is its name."""

    name: str
    color: str
    die: int
    tokens: tuple[int, ...]
    origin: str
    to: str
    path: tuple[str, ...]
    captures: tuple[tuple[str, int], ...]
    # The same in the engine's numbers.
    _origin: int = field(repr=False, compare=False)
    _to: int = field(repr=False, compare=False)
    _path: tuple[int, ...] = field(repr=False, compare=False)
    _captures: tuple[int, ...] = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.name

    def to_dict(self) -> dict[str, Any]:
        return {
            "move": self.name,
            "color": self.color,
            "die": self.die,
            "tokens": list(self.tokens),
            "from": self.origin,
            "to": self.to,
            "path": list(self.path),
            "captures": [{"color": color, "token": token} for color, token in self.captures],
        }


@lru_cache(maxsize=8192)
def _move(
    color: int,
    die: int,
    tokens: tuple[int, ...],
    origin: int,
    path: tuple[int, ...],
    captures: tuple[int, ...] = (),
    goes_home: bool = False,
) -> Move:
    to = HOME if goes_home else path[-1]
    return Move(
        f"{PLACES[origin]}:{die}{'x2' if len(tokens) == 2 else ''}",
        COLORS[color],
        die,
        tokens,
        PLACES[origin],
        PLACES[to],
        tuple([PLACES[place] for place in path]),
        tuple([(COLORS[index // 4], index % 4) for index in captures]),
        origin,
        to,
        path,
        captures,
    )


def path_of(
    color: int, lapping: bool, origin: int, steps: int, enter_on_one: bool = False
) -> tuple[int, ...]:
    """The places stepped on, or none if the token cannot go so far."""
    if origin == YARD:
        return (STARTS[color],) if steps == 6 or (steps == 1 and enter_on_one) else ()
    route = ROUTES[color][lapping][origin]
    return route[:steps] if steps <= len(route) else ()


@cache
def _free_moves(
    color: int, lapping: bool, die: int, enter_on_one: bool
) -> tuple[tuple[Move | None, ...], ...]:
    """By token and place, the move on an empty board. Most moves played are these very objects."""
    paths = [path_of(color, lapping, origin, die, enter_on_one) for origin in range(YARD + 1)]
    return tuple(
        tuple(
            _move(color, die, (token,), origin, path) if path else None
            for origin, path in enumerate(paths)
        )
        for token in range(4)
    )


def find_blockades(rules: Rules, board: bytes) -> frozenset[int]:
    """The squares that hold a blockade of any colour."""
    if rules.blockade == "off":
        return NO_BLOCKADES
    shared = []
    for first in (0, 4, 8, 12):
        a, b, c, d = board[first : first + 4]
        if a in (b, c, d):
            shared.append(a)
        if b in (c, d):
            shared.append(b)
        if c == d:
            shared.append(c)
    return rules._open.intersection(shared)


def blocker(
    rules: Rules, board: bytes, color: int, die: int, path: tuple[int, ...]
) -> tuple[int, int] | None:
    """The colour and the square of the first blockade that forbids a path."""
    if rules.blockade == "off":
        return None
    for square in path:
        if square not in rules._open or board.count(square) < 2:
            continue
        for owner in range(4):
            if owner == color or board.count(square, 4 * owner, 4 * owner + 4) < 2:
                continue
            if square == path[-1]:
                allowed = rules.blockade == "pair" or (rules.teams and owner == color ^ 2)
            else:
                allowed = rules.blockade == "six_passes" and die == 6
            if not allowed:
                return owner, square
    return None


def _land(rules: Rules, board: bytes, color: int, move: Move) -> Move:
    """The move with whatever it captures."""
    square = move._to
    captures: tuple[int, ...] = ()
    for other in OPPONENTS[rules.teams][color]:
        if board.count(square, 4 * other, 4 * other + 4) == 1:
            captures += (board.index(square, 4 * other),)
    if not captures:
        return move
    return _move(
        color, move.die, move.tokens, move._origin, move._path, captures, rules.capture_goes_home
    )


def moves_for(
    rules: Rules, board: bytes, blockades: frozenset[int], color: int, lapping: bool, die: int
) -> list[Move]:
    """The legal moves of one die, in the order of the tokens."""
    own = board[4 * color : 4 * color + 4]
    free = _free_moves(color, lapping, die, rules.enter_on_one)
    candidates: list[Move] = []
    for token, origin in enumerate(own):
        if (move := free[token][origin]) is None or own.index(origin) < token:
            continue
        if origin in blockades and rules.blockade == "pair" and own.count(origin) > 1:
            candidates += _stack_moves(color, lapping, die, origin, own.translate(_ONLY[origin]))
        else:
            candidates.append(move)
    moves = []
    for move in candidates:
        if (
            blockades
            and not blockades.isdisjoint(move._path)
            and blocker(rules, board, color, die, move._path)
        ):
            continue
        if move._to in board and move._to in rules._open:
            move = _land(rules, board, color, move)
        if move._origin == YARD and rules.must_enter:
            return [move]
        moves.append(move)
    return moves


@cache
def _stack_moves(color: int, lapping: bool, die: int, origin: int, there: bytes) -> list[Move]:
    """What a stack can do on an empty board, where blockades are pairs."""
    stack = tuple(token for token in range(4) if there[token])
    moves = []
    if len(stack) == 3:
        moves.append(_move(color, die, stack[:1], origin, path_of(color, lapping, origin, die)))
    if die % 2 == 0:
        path = path_of(color, lapping, origin, die // 2)
        moves.append(_move(color, die, stack[:2], origin, path))
    return moves
