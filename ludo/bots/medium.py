"""The `medium` bot: it scores each move by rules of thumb and looks no further."""

from ludo.bots.threats import is_exposed
from ludo.engine import Move
from ludo.engine.board import STEPS_TO_GO, YARD, YARD_STEPS
from ludo.engine.state import State, play


def choose(state: State) -> Move:
    color = state.table.movers[state.turn]

    def score(move: Move) -> float:
        done = YARD_STEPS - STEPS_TO_GO[color][move._origin]
        risk = is_exposed(play(state, move), color, move._to) - is_exposed(
            state, color, move._origin
        )
        return 30 * len(move.captures) + 15 * (move._origin == YARD) + done * (0.05 - risk / 4)

    return max(state.moves, key=score)
