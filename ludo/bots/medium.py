"""The `medium` bot: it scores the board after each move by rules of thumb, and looks no further."""

from ludo.engine import Move
from ludo.engine.board import (
    COLOR_NUMBERS,
    HOME,
    OPPONENTS,
    ROUTES,
    STEPS_TO_GO,
    TRACK,
    YARD,
    YARD_STEPS,
)
from ludo.engine.inner import State, is_alone, is_lapping, play, reach

# What things are worth, in steps.
OUT = 26  # a token that has left the yard
LEAD = 0.002  # times the square of a token's progress, so that the leader goes first
AT_HOME = 16
CAPTURE = 14
VICTIM = 0.7  # for each step that a captured token had made
FIRST_CAPTURE = 40  # where it opens the column
# How much of a lone token's worth is lost just by standing in the open, and for each chaser.
IN_THE_OPEN = 0.03
CHASED = 0.11
CHASING = 1.5  # for each lone opponent within a token's own reach
SPARE = 0.4  # the share of its worth that a token has if it need not come home


def _worth(state: State, color: int) -> float:
    squares, needed = reach(state, color), state.lineup.rules.tokens_to_win
    routes = ROUTES[color][is_lapping(state.lineup.rules, state.captured, color)]
    prey = {
        place
        for other in OPPONENTS[state.lineup.rules.teams][color]
        for place in state.board[4 * other : 4 * other + 4]
        if is_alone(state, other, place)
    }
    worths = []
    for place in state.board[4 * color : 4 * color + 4]:
        if place == YARD:
            continue
        done = YARD_STEPS - STEPS_TO_GO[color][place]
        worth = OUT + done + LEAD * done * done
        if place >= TRACK and needed == 4:
            # Steps in the column are better spent on a token that can still be captured.
            worth = OUT + 56 + LEAD * 56 * 56 + AT_HOME * (place == HOME)
        elif place < TRACK:
            if is_alone(state, color, place):
                worth *= 1 - IN_THE_OPEN - CHASED * squares.count(place)
            worth += CHASING * len(prey.intersection(routes[place]))
        worths.append(worth)
    return sum(worths) - (1 - SPARE) * sum(sorted(worths, reverse=True)[needed:])


def choose(state: State) -> Move:
    color = state.lineup.movers[state.turn]
    lapping = is_lapping(state.lineup.rules, state.captured, color)

    def score(move: Move) -> float:
        victims = [(COLOR_NUMBERS[victim], token) for victim, token in move.captures]
        gain = sum(
            CAPTURE + VICTIM * (YARD_STEPS - STEPS_TO_GO[other][state.board[4 * other + token]])
            for other, token in victims
        )
        return _worth(play(state, move), color) + gain + FIRST_CAPTURE * (lapping and gain > 0)

    return max(state.moves, key=score)
