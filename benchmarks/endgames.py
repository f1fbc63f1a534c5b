"""`win_chances` against the exact answer, where two colours have one token left each.

uv run python benchmarks/endgames.py
"""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from ludo import bots
from ludo.engine import PRESETS, Position, Rules
from ludo.engine.board import PLACES


def endgames(rules: Rules, rival: str) -> list[Position]:
    """Red and its rival on every two places, with either to roll."""
    places = [place for place in PLACES if place != "home"]
    return [
        Position.from_dict(
            rules,
            {
                "tokens": {"red": [ours, *["home"] * 3], rival: [theirs, *["home"] * 3]},
                "turn": turn,
                "has_captured": ["red", rival],
            },
        )
        for ours, theirs, turn in product(places, places, ("red", rival))
    ]


def _ends(position: Position) -> list[Position]:
    moves = position.legal_moves()
    return [end for move in moves for end in _ends(position.play(move))] if moves else [position]


def solve(starts: list[Position]) -> NDArray[np.float64]:
    """Red's chance in each position under perfect play, by value iteration over all that follow."""
    rolls = list(product(range(1, 7), repeat=starts[0].rules.dice))
    positions = list(starts)
    numbers = {position: number for number, position in enumerate(positions)}
    options = []  # by position and roll. With one token, the only choice is which die goes first.
    for position in positions:  # which grows as new ones are found
        for dice in rolls:
            ends = [position] if position.over else _ends(position.roll(dice))
            for end in ends:
                if numbers.setdefault(end, len(positions)) == len(positions):
                    positions.append(end)
            options.append((numbers[ends[0]], numbers[ends[-1]]))
    first, second = np.array(options).T.reshape(2, len(positions), len(rolls))
    red_moves = np.array([[position.turn == "red"] for position in positions])
    values = np.array([float("red" in position.finished) for position in positions])
    while True:
        a, b = values[first], values[second]
        before, values = values, np.where(red_moves == (a > b), a, b).mean(1)
        if np.abs(values - before).max() < 1e-10:
            return values[: len(starts)]


def main() -> None:
    print("Errors, in points of win chance")
    print(f"{'preset':16}{'positions':>10}{'mean':>7}{'99% below':>11}{'worst':>7}")
    for name, rules in PRESETS.items():
        if rules.teams or rules.tokens_to_win < 4:  # those never come down to one token each
            continue
        errors = []
        for rival in "green", "yellow":  # red against blue is green against red, turned
            starts = endgames(rules, rival)
            estimates = [bots.win_chances(position)["red"] for position in starts]
            errors += list(100 * np.abs(solve(starts) - estimates))
        mean, most = np.mean(errors), np.percentile(errors, 99)
        print(f"{name:16}{len(errors):10}{mean:7.2f}{most:11.1f}{max(errors):7.1f}", flush=True)


if __name__ == "__main__":
    main()
