"""Train the evaluator from nothing, by self-play: `python -m training.evaluator`."""

import argparse
import gc
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import trange

from ludo.bots.network import WEIGHTS_FILE, Weights
from training.learning import Adam, gradient, random_weights
from training.selfplay import Tables

OWN, TABLE = 128, 64  # the widths of the two hidden layers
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


class Course(NamedTuple):
    """Phases that share their tables and their optimiser."""

    tables: int
    endgames: float  # the share of the tables
    phases: tuple[Phase, ...]


COURSES = (
    # Many quick, noisy lessons teach the game; then fewer, free of luck, teach the fine points.
    Course(
        1024,
        0,
        (
            Phase("quick", 400, False, 1, (8e-4, 4e-4), (0.93, 0.7)),
            Phase("thorough", 50, True, 2, (6e-4, 4e-4), (0.9, 0.9)),
        ),
    ),
    # Endgames are a sliver of play but swing the chances most, so they get a share of their own.
    Course(
        512,
        0.2,
        (
            Phase("spreading the games out", 10, False, 0, (0, 0), (0, 0)),
            Phase("polish", 50, True, 2, (3e-4, 1e-5), (0.9, 0.9)),
        ),
    ),
)


def save(weights: Weights, path: Path) -> None:
    np.savez_compressed(path, allow_pickle=False, **weights._asdict())


def teach(weights: Weights, course: Course, seed: int, rng: np.random.Generator) -> Weights:
    tables, adam = Tables(course.tables, Random(seed), course.endgames), Adam(weights)
    for phase in course.phases:
        for number in (progress := trange(phase.rounds, desc=phase.name, unit="round")):
            rate, trace = (
                a + (b - a) * number / phase.rounds for a, b in (phase.rate, phase.trace)
            )
            rows, targets = tables.lessons(adam.weights, ROLLS, trace, phase.thorough)
            for _ in range(phase.passes):
                for batch in rng.permutation(len(rows)).reshape(-1, BATCH):
                    adam.step(gradient(adam.weights, rows[batch], targets[batch]), rate)
            progress.set_postfix(games=tables.games, refresh=False)
    return adam.average


def train(seed: int, courses: Sequence[Course] = COURSES) -> Weights:
    rng = np.random.default_rng(seed)
    weights = random_weights(rng, OWN, TABLE)
    for number, course in enumerate(courses):
        weights = teach(weights, course, seed + number, rng)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    if not arguments.out.parent.is_dir():
        parser.error(f"There is no folder {arguments.out.parent}.")
    gc.disable()  # states hold no cycles, and looking for some among so many is slow
    save(train(arguments.seed), arguments.out)


if __name__ == "__main__":
    main()
