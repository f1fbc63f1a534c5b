"""Built-in players: a position goes in and a move comes out."""

from random import Random

from ludo.bots import medium
from ludo.engine import IllegalAction, Move, Position
from ludo.engine.errors import show, word

__all__ = ["LEVELS", "choose"]

LEVELS = ("easy", "medium", "hard")


def choose(level: str, position: Position, rng: Random) -> Move:
    """The move that a built-in bot makes. Only `easy` draws on `rng`."""
    name = word(level)
    if name not in LEVELS:
        raise ValueError(f"{show(level)} is not a level; the levels are {', '.join(LEVELS)}.")
    moves = position.legal_moves()
    if not moves:
        why = "the game is over" if position.over else "a roll is due"
        raise IllegalAction(f"There is no move to choose: {why}.")
    if len(moves) == 1:
        return moves[0]
    if name == "easy":
        return rng.choice(moves)
    return medium.choose(position._state)
