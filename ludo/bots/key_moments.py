"""Which choices are worth waiting for a person to make, and the best move for the others."""

from math import sqrt
from typing import NamedTuple

from ludo.bots.evaluator import best_play
from ludo.engine import Move, Position, Rules
from ludo.engine.inner import play, state_of

MOST_UNASKED = 16  # of one player's choices in a row
FIRST_QUESTIONS = 3  # these come sooner, so that everyone has a hand in the game
NO_STAKE = 1e-6  # as when two dice lead to the same board in either order


class Tuning(NamedTuple):
    threshold: float  # the importance from which a choice is a key moment
    most_unasked_at_first: int


# Found with benchmarks/waits.py. `casual` has the most choices, and in `quick` each weighs most.
# The games with few choices ask early, or they would end before some players had been asked.
USUAL = Tuning(0.15, 9)
TUNINGS = {
    "standard": Tuning(0.165, 9),
    "casual": Tuning(0.19, 12),
    "loudoo": Tuning(0.15, 2),
    "loudoo-one-die": Tuning(0.15, 0),
    "quick": Tuning(0.38, 0),
}


class Choice(NamedTuple):
    best: Move
    stake: float  # the best move's chance less the worst one's
    importance: float


def weigh(position: Position) -> Choice:
    """Once the winner is known, the chances are those of taking the next place."""
    state = state_of(position)
    after = [play(state, move) for move in state.moves]
    chances = best_play(after, len(state.lineup.finished))[:, state.lineup.movers[state.turn]]
    best, worst = float(chances.max()), float(chances.min())
    # Measured against the doubt that is left, so that those far ahead or behind are asked too.
    chance = (best + worst) / 2
    doubt = sqrt(max(chance * (1 - chance), 0.01))
    return Choice(state.moves[int(chances.argmax())], best - worst, (best - worst) / doubt)


def is_key(choice: Choice, rules: Rules, asked: int, unasked: int) -> bool:
    """For a player who has been asked so often, and not about so many choices since."""
    tuning = TUNINGS.get(rules.preset, USUAL)
    most = tuning.most_unasked_at_first if asked < FIRST_QUESTIONS else MOST_UNASKED
    return choice.importance >= tuning.threshold or (unasked >= most and choice.stake > NO_STAKE)
