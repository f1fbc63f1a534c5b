"""Train the evaluator from nothing, by self-play: `python -m training.evaluator`."""

import argparse
import gc
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import trange

from ludo.bots.network import WEIGHTS_FILE, Weights
from training.learning import Adam, gradient, random_weights
from training.selfplay import Tables

OWN, TABLE = 128, 64  # the widths of the two hidden layers
TABLES = 1024
ROLLS = 32  # at each table, in a round
BATCH = 128


class Phase(NamedTuple):
    """Rates and traces slide from their first value to their second."""

    name: str
    rounds: int
    thorough: bool
    passes: int  # over each round's lessons
    rate: tuple[float, float]
    trace: tuple[float, float]


# Many quick, noisy lessons teach the game; then fewer, free of luck, teach the fine points.
PHASES = (
    Phase("quick", 400, False, 1, (8e-4, 4e-4), (0.93, 0.7)),
    Phase("thorough", 160, True, 2, (6e-4, 2e-5), (0.9, 0.9)),
)


def save(weights: Weights, path: Path) -> None:
    np.savez_compressed(path, allow_pickle=False, **weights._asdict())


def train(seed: int, path: Path, phases: tuple[Phase, ...] = PHASES, count: int = TABLES) -> None:
    rng = np.random.default_rng(seed)
    tables = Tables(count, Random(seed))
    adam = Adam(random_weights(rng, OWN, TABLE))
    for phase in phases:
        for number in (progress := trange(phase.rounds, desc=phase.name, unit="round")):
            rate, trace = (
                a + (b - a) * number / phase.rounds for a, b in (phase.rate, phase.trace)
            )
            rows, targets = tables.lessons(adam.weights, ROLLS, trace, phase.thorough)
            for _ in range(phase.passes):
                for batch in rng.permutation(len(rows)).reshape(-1, BATCH):
                    adam.step(gradient(adam.weights, rows[batch], targets[batch]), rate)
            save(adam.average, path)
            progress.set_postfix(games=tables.games, refresh=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="written after each round")
    arguments = parser.parse_args()
    gc.disable()  # states hold no cycles, and looking for some among so many is slow
    train(arguments.seed, arguments.out)


if __name__ == "__main__":
    main()
