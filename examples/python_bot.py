"""A whole bot. Set LUDO_URL and LUDO_TOKEN, then: python python_bot.py"""

import os

from ludo.client import Client, run
from ludo.engine import Move, Position, is_exposed, steps_to_go


def choose(position: Position) -> Move:
    def worth(move: Move) -> tuple[int, bool, bool, int]:
        """Capture if possible; else stay out of reach, leave the yard, or move the leader."""
        at_risk = is_exposed(position.play(move), move.color, move.to)
        to_go = steps_to_go(move.color, move.to)
        return len(move.captures), not at_risk, move.origin == "yard", -to_go

    return max(position.legal_moves(), key=worth)


if __name__ == "__main__":
    run(Client(os.environ["LUDO_URL"], os.environ["LUDO_TOKEN"]), choose)
