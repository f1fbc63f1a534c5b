"""Train the evaluator by self-play: `python -m training.evaluator`."""

import argparse
import gc
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from ludo.bots.features import Floats
from ludo.bots.network import WEIGHTS_FILE, Weights, load
from training.learning import Muon, gradient, random_weights, widened
from training.selfplay import Tables

OWN, TABLE = 144, 128  # the widths of the two hidden layers
ROLLS = 32  # at each table, in a round
BATCH = 512
REMEMBERED = 8  # rounds of lessons; those of one round are too alike to learn from alone


class Phase(NamedTuple):
    """Rates and traces slide from their first value to their second."""

    name: str
    rounds: int
    thorough: bool
    passes: int  # how often a lesson is used, on average
    rate: tuple[float, float]
    trace: tuple[float, float]


class Course(NamedTuple):
    """Phases that share their tables and their optimiser."""

    tables: int
    endgames: float  # the share of the tables
    phases: tuple[Phase, ...]


# Many quick, noisy lessons teach the game to a network that knows nothing.
BASICS = Course(1024, 0, (Phase("basics", 400, False, 1, (4e-3, 2e-3), (0.93, 0.7)),))
# Fewer, free of luck, teach the fine points. Endgames are a sliver of play but swing the chances
# most, so they get tables of their own.
FINE_POINTS = Course(
    1024,
    0.12,
    (
        Phase("spreading the games out", 10, False, 0, (0, 0), (0, 0)),
        Phase("fine points", 170, True, 2, (3e-3, 0), (0.95, 0.9)),
    ),
)


def save(weights: Weights, path: Path) -> None:
    np.savez_compressed(path, allow_pickle=False, **weights._asdict())


def teach(weights: Weights, course: Course, seed: int, rng: np.random.Generator) -> None:
    tables, optimiser = Tables(course.tables, Random(seed), course.endgames), Muon(weights)
    for phase in course.phases:
        lessons = deque[tuple[NDArray[np.uint8], Floats]](maxlen=REMEMBERED)
        for number in (progress := trange(phase.rounds, desc=phase.name, unit="round")):
            rate, trace = (
                a + (b - a) * number / phase.rounds for a, b in (phase.rate, phase.trace)
            )
            lessons.append(tables.lessons(weights, ROLLS, trace, phase.thorough))
            rows, targets = map(np.concatenate, zip(*lessons, strict=True))
            for _ in range(phase.passes * course.tables * ROLLS // BATCH):
                batch = rng.integers(len(rows), size=BATCH)
                optimiser.step(gradient(weights, rows[batch], targets[batch]), rate)
            progress.set_postfix(games=tables.games, refresh=False)


def train(seed: int, courses: Sequence[Course], start: Weights | None = None) -> Weights:
    rng = np.random.default_rng(seed)
    weights = widened(start, rng, OWN, TABLE) if start else random_weights(rng, OWN, TABLE)
    for number, course in enumerate(courses):
        teach(weights, course, seed + number, rng)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to go on from, in place of the basics")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    if not arguments.out.parent.is_dir():
        parser.error(f"There is no folder {arguments.out.parent}.")
    if arguments.start and not arguments.start.is_file():
        parser.error(f"There is no file {arguments.start}.")
    start = load(arguments.start) if arguments.start else None
    gc.disable()  # states hold no cycles, and looking for some among so many is slow
    courses = [FINE_POINTS] if start else [BASICS, FINE_POINTS]
    save(train(arguments.seed, courses, start), arguments.out)


if __name__ == "__main__":
    main()
