"""Which moves a die allows.

A board is 16 bytes: the place of each token, red's four first. Token `n` of colour `c` is at
index `4 * c + n`.
"""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any

from ludo.engine.board import COLORS, HOME, OPPONENTS, PLACES, ROUTES, STARTS, TRACK, YARD
from ludo.engine.rules import Rules

NO_BLOCKADES: frozenset[int] = frozenset()
# By colour, what picks its four places out of a board.
_OWN_TOKENS = tuple(itemgetter(*range(first, first + 4)) for first in (0, 4, 8, 12))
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
    _changes: tuple[tuple[int, int], ...] = field(repr=False, compare=False)  # (index, new place)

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


ByPlace = list[tuple[Move, ...]]  # for each place, a token's one move from there, or none


def is_lapping(rules: Rules, captured: int, color: int) -> bool:
    """Whether the colour's tokens walk past their gate, for want of a capture."""
    return rules.capture_required and not captured >> color & 1


@cache
def _free_move(
    color: int, die: int, tokens: tuple[int, ...], origin: int, path: tuple[int, ...]
) -> Move:
    to = path[-1]
    return Move(
        name=f"{PLACES[origin]}:{die}{'x2' if len(tokens) == 2 else ''}",
        color=COLORS[color],
        die=die,
        tokens=tokens,
        origin=PLACES[origin],
        to=PLACES[to],
        path=tuple(PLACES[place] for place in path),
        captures=(),
        _origin=origin,
        _to=to,
        _path=path,
        _changes=tuple((4 * color + token, to) for token in tokens),
    )


@cache
def path_of(
    color: int, lapping: bool, origin: int, steps: int, enter_on_one: bool = False
) -> tuple[int, ...]:
    """The places stepped on, or none if the token cannot go so far."""
    if origin == YARD:
        return (STARTS[color],) if steps == 6 or (steps == 1 and enter_on_one) else ()
    route = ROUTES[color][lapping][origin]
    return route[:steps] if steps <= len(route) else ()


@cache
def _free_moves(color: int, lapping: bool, enter_on_one: bool) -> dict[int, list[ByPlace]]:
    """By die and token, the moves on an empty board. Most that are played are these objects."""

    def by_place(die: int, token: int) -> ByPlace:
        paths = [path_of(color, lapping, origin, die, enter_on_one) for origin in range(YARD + 1)]
        return [
            (_free_move(color, die, (token,), origin, path),) if path else ()
            for origin, path in enumerate(paths)
        ]

    return {die: [by_place(die, token) for token in range(4)] for die in range(1, 7)}


@cache
def _stack_moves(
    color: int, lapping: bool, die: int, origin: int, stack: tuple[int, ...]
) -> tuple[Move, ...]:
    """What the tokens on one square can do on an empty board, where blockades are pairs."""
    moves = []
    if len(stack) % 2:
        path = path_of(color, lapping, origin, die)
        moves.append(_free_move(color, die, stack[:1], origin, path))
    if len(stack) > 1 and die % 2 == 0:
        path = path_of(color, lapping, origin, die // 2)
        moves.append(_free_move(color, die, stack[:2], origin, path))
    return tuple(moves)


@lru_cache(maxsize=4096)
def _occupants(marks: bytes) -> tuple[tuple[int, ...], ...]:
    """By colour, the tokens on a square. `marks` is `board.translate(_ONLY[square])`."""
    return tuple(
        tuple(token for token in range(4) if marks[4 * color + token]) for color in range(4)
    )


def find_blockades(rules: Rules, board: bytes) -> frozenset[int]:
    """The squares that hold a blockade of any colour."""
    if rules.blockade == "off":
        return NO_BLOCKADES
    shared = []
    for own_tokens in _OWN_TOKENS:
        a, b, c, d = own_tokens(board)
        if a in (b, c, d):
            shared.append(a)
        if b in (c, d):
            shared.append(b)
        if c == d:
            shared.append(c)
    return rules._open.intersection(shared)


def blocker(
    rules: Rules,
    board: bytes,
    blockades: frozenset[int],
    color: int,
    die: int,
    path: tuple[int, ...],
) -> tuple[int, int] | None:
    """The colour and the square of the first blockade that forbids a path."""
    for square in path:
        if square not in blockades:
            continue
        if square == path[-1]:
            owners = () if rules.blockade == "pair" else OPPONENTS[rules.teams][color]
        else:
            owners = () if rules.blockade == "six_passes" and die == 6 else OPPONENTS[False][color]
        there = _occupants(board.translate(_ONLY[square]))
        for owner in owners:
            if len(there[owner]) > 1:
                return owner, square
    return None


def _land(rules: Rules, board: bytes, color: int, move: Move) -> Move:
    """The move with whatever it captures."""
    there = _occupants(board.translate(_ONLY[move._to]))
    captures, changes = [], []
    for other in OPPONENTS[rules.teams][color]:
        if len(there[other]) == 1:
            [token] = there[other]
            captures.append((COLORS[other], token))
            changes.append((4 * other + token, YARD))
    if not captures:
        return move
    to = HOME if rules.capture_goes_home else move._to
    for token in move.tokens:
        changes.append((4 * color + token, to))
    return Move(
        move.name,
        move.color,
        move.die,
        move.tokens,
        move.origin,
        PLACES[to],
        move.path,
        tuple(captures),
        move._origin,
        to,
        move._path,
        tuple(changes),
    )


def _in_pairs(
    board: bytes, blockades: frozenset[int], color: int, lapping: bool, singles: tuple[Move, ...]
) -> tuple[Move, ...]:
    """The moves, with each that starts from a blockade replaced by what the stack there can do."""
    moves: tuple[Move, ...] = ()
    for move in singles:
        if move._origin in blockades:
            stack = _occupants(board.translate(_ONLY[move._origin]))[color]
            moves += _stack_moves(color, lapping, move.die, move._origin, stack)
        else:
            moves += (move,)
    return moves


def legal_moves(
    rules: Rules,
    board: bytes,
    blockades: frozenset[int],
    captured: int,
    color: int,
    dice: tuple[int, ...],
) -> list[Move]:
    """By die, then by token. Most of the engine's time is spent here."""
    own = a, b, c, d = _OWN_TOKENS[color](board)
    # Of tokens that share a place only the first moves, so the others count as home.
    if d in (a, b, c):
        d = HOME
    if c in (a, b):
        c = HOME
    if b == a:
        b = HOME
    lapping = is_lapping(rules, captured, color)
    free = _free_moves(color, lapping, rules.enter_on_one)
    first, second, third, fourth = free[dice[0]]
    candidates = first[a] + second[b] + third[c] + fourth[d]
    if dice[-1] != dice[0]:
        first, second, third, fourth = free[dice[-1]]
        candidates += first[a] + second[b] + third[c] + fourth[d]
    if blockades and rules.blockade == "pair" and not blockades.isdisjoint(own):
        candidates = _in_pairs(board, blockades, color, lapping, candidates)

    moves = []
    for move in candidates:
        if (
            blockades
            and not blockades.isdisjoint(move._path)
            and blocker(rules, board, blockades, color, move.die, move._path)
        ):
            continue
        if move._to in board and move._to in rules._open:
            move = _land(rules, board, color, move)
        moves.append(move)
    if rules.must_enter and (6 in dice or rules.enter_on_one) and YARD in own:
        moves = _entering_first(moves)
    if rules.must_capture:
        moves = [move for move in moves if move.captures] or moves
    return moves


def _entering_first(moves: list[Move]) -> list[Move]:
    """A die that can bring a token out of the yard does nothing else."""
    entering = [move.die for move in moves if move._origin == YARD]
    return [move for move in moves if move._origin == YARD or move.die not in entering]
