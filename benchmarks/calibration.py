"""Do `win_chances` come true? Predicted against observed wins in fresh games between `hard` bots.

    OPENBLAS_NUM_THREADS=1 uv run python benchmarks/calibration.py

The games go through every preset with two, three and four players.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ludo import bots
from ludo.engine import COLORS, PRESETS, Position, Rules

SAMPLED = 0.05  # of positions; neighbours say nearly the same


def play(presets: list[str], seed: int, number: int) -> NDArray[np.float64]:
    """For each tenth of chance: the predictions made in one game, their sum, and the wins."""
    preset, rng = presets[number % len(presets)], Random(f"calibration {seed} {number}")
    rules = Rules.from_dict({"preset": preset, "play_on": False})
    position = Position.start(rules, rng.sample(COLORS, 4 if rules.teams else rng.randint(2, 4)))
    predictions: list[tuple[str, float]] = []
    while not position.over:
        if rng.random() < SAMPLED:
            predictions += bots.win_chances(position).items()
        if position.dice:
            position = position.play(bots.choose("hard", position, rng))
        else:
            position = position.roll([rng.randint(1, 6) for _ in range(rules.dice)])
    ranks, tenths = position.ranks() or {}, np.zeros((10, 3))
    for color, chance in predictions:
        tenths[min(9, int(10 * chance))] += 1, chance, ranks[color] == 1
    return tenths


def compare(games: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each tenth: predictions, predicted %, observed %, and the 95% margin of the gap."""
    count, predicted, won = games.sum(0).T
    gap = (won - predicted) / count
    # One game's predictions stand or fall together, so the margin counts games.
    residuals = games[:, :, 2] - games[:, :, 1] - gap * games[:, :, 0]
    margin = 1.96 * np.sqrt((residuals**2).sum(0))
    return np.column_stack([count, *(100 * total / count for total in (predicted, won, margin))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    # With a quarter as many, chance alone moves a tenth by nearly 3 points.
    parser.add_argument("--games", type=int, default=9600)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--preset", choices=PRESETS, action="append")
    arguments = parser.parse_args()
    presets = arguments.preset or list(PRESETS)
    with ProcessPoolExecutor() as pool:
        played = pool.map(
            partial(play, presets, arguments.seed), range(arguments.games), chunksize=12
        )
        games = np.array(list(tqdm(played, total=arguments.games, disable=None)))
    print("tenth  predictions  predicted  observed    gap")
    for tenth, (count, predicted, won, margin) in enumerate(compare(games)):
        gap = f"{won - predicted:+.1f} ± {margin:.1f}"
        print(f"{tenth + 1:5}{count:13.0f}{predicted:10.1f}%{won:9.1f}%   {gap}")
    print("\nEach preset's widest gap:")
    for n, preset in enumerate(presets):
        rows = compare(games[n :: len(presets)])
        _, predicted, won, margin = max(rows, key=lambda row: abs(row[2] - row[1]))
        print(f"{preset:16}{won - predicted:+.1f} ± {margin:.1f} at {predicted:.0f}%")


if __name__ == "__main__":
    main()
