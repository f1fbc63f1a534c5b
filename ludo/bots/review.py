"""Where a game was won and lost: what the dice gave each player, and what their choices cost."""

from collections.abc import Container, Iterable
from functools import cache
from typing import Any

import numpy as np

from ludo.bots.evaluator import ROLLS, Chances, best_play, named, search
from ludo.engine import COLORS, Position, step
from ludo.engine.inner import State, play, roll, state_of

MISTAKES = 10  # For each colour.
# A smaller cost is within the evaluator's own error, so it is added up but not called a mistake.
SMALLEST_MISTAKE = 0.005


def _luck(state: State, dice: list[int], mover: int) -> float:
    """What a roll was worth against the average roll, each played as well as it can be."""
    rolls = ROLLS[len(dice)]
    values = best_play([roll(state, each) for each in rolls])[:, mover]
    average = np.fromiter(rolls.values(), float) @ values
    return float(values[list(rolls).index(tuple(sorted(dice)))] - average)


def _rounded(chances: Chances, state: State) -> dict[str, float]:
    return {color: round(chance, 4) for color, chance in named(state, chances).items()}


def review(
    start: Position,
    actions: Iterable[dict[str, Any]],
    unchosen: Container[int] = (),
    most_mistakes: int = MISTAKES,
) -> dict[str, Any]:
    """Review the actions of a record. Luck and costs are in chances to win, from 0 to 1.

    The moves at the indexes `unchosen` were made for their player, and so are not judged.
    """
    players: dict[str, dict[str, Any]] = {
        color: {"color": color, "luck": 0.0, "thrown_away": 0.0, "choices": 0, "faces": [0] * 6}
        for color in COLORS
        if color in start.tokens or color in start.left
    }
    mistakes = []
    chances = cache(search)
    position, graph = start, [_rounded(chances(state_of(start)), state_of(start))]
    for index, action in enumerate(actions):
        state = state_of(position)
        position, [event, *_] = step(position, action)
        graph.append(_rounded(chances(state_of(position)), state_of(position)))
        player, mover = players[event["color"]], state.lineup.movers[state.turn]
        # Once the winner is known, nothing changes anyone's chance to win.
        open_game = state.lineup.rules.teams or not state.lineup.finished
        if event["type"] == "rolled":
            for die in event["dice"]:
                player["faces"][die - 1] += 1
            if open_game:
                player["luck"] += _luck(state, event["dice"], mover)
        elif event["type"] == "moved" and len(state.moves) > 1 and index not in unchosen:
            player["choices"] += 1
            if not open_game:
                continue
            values = np.array([chances(play(state, move))[mover] for move in state.moves])
            played = [move.name for move in state.moves].index(event["move"])
            cost = float(values.max() - values[played])
            player["thrown_away"] += cost
            if cost >= SMALLEST_MISTAKE:
                mistakes.append(
                    {
                        "step": index,
                        "color": event["color"],
                        "played": state.moves[played].to_dict(),
                        "better": state.moves[int(values.argmax())].to_dict(),
                        "cost": round(cost, 4),
                    }
                )
    for player in players.values():
        player["luck"] = round(player["luck"], 4)
        player["thrown_away"] = round(player["thrown_away"], 4)
        player["expected_per_face"] = round(sum(player["faces"]) / 6, 2)
    biggest: list[dict[str, Any]] = []
    for mistake in sorted(mistakes, key=lambda mistake: -mistake["cost"]):
        if sum(each["color"] == mistake["color"] for each in biggest) < most_mistakes:
            biggest.append(mistake)
    return {"chances": graph, "players": list(players.values()), "mistakes": biggest}
