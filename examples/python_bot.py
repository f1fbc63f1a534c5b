"""A whole bot. Set LUDO_URL and LUDO_TOKEN, then: python python_bot.py"""

import os

from ludo.client import Client, run
from ludo.engine import Move, Position


def worth(move: Move) -> tuple[int, bool, bool, int]:
    """Capture if possible; else get home, leave the yard, or go as far as the dice allow."""
    return len(move.captures), move.to == "home", move.origin == "yard", len(move.path)


def choose(position: Position) -> Move:
    return max(position.legal_moves(), key=worth)


if __name__ == "__main__":
    run(Client(os.environ["LUDO_URL"], os.environ["LUDO_TOKEN"]), choose)
