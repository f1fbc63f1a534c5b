"""Standing orders: a player's own rules of thumb, followed while the player is away."""

from collections.abc import Callable, Sequence

from ludo.engine import Move, Position, is_exposed, is_safe


def _on_track(place: str) -> bool:
    return place.startswith("T")


_MATCHES: dict[str, Callable[[Position, Move], bool]] = {
    "capture": lambda position, move: bool(move.captures),
    "column": lambda position, move: _on_track(move.origin) and not _on_track(move.to),
    "home": lambda position, move: move.to == "home",
    "enter": lambda position, move: move.origin == "yard",
    "escape": lambda position, move: is_exposed(position, move.color, move.origin),
    "safe": lambda position, move: _on_track(move.to) and is_safe(position, move.to),
    "no_risk": lambda position, move: not is_exposed(position.play(move), move.color, move.to),
}
ORDERS = tuple(_MATCHES)


def matching(order: str, position: Position, moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if _MATCHES[order](position, move)]


def follow(orders: Sequence[str], position: Position) -> Move | None:
    """The one move that the orders leave, or None if the player has to be asked."""
    moves = position.legal_moves()
    for order in orders:
        if len(moves) < 2:
            break
        moves = matching(order, position, moves) or moves
    return moves[0] if len(moves) == 1 else None
