"""`hard` against itself with other weights, such as those of an earlier release.

    git show 015315b:ludo/bots/weights.npz > first.npz
    OPENBLAS_NUM_THREADS=1 uv run python -m benchmarks.rivalry first.npz

One seat faces three of the rival; under `partners`, two face two.
"""

import argparse
import os
from functools import cache
from pathlib import Path

import numpy as np

from ludo.arena.match import Match, play_match
from ludo.arena.report import summarise
from ludo.bots import hard
from ludo.bots.network import Weights, load
from ludo.engine import PRESETS, Move, Position, Rules
from training.learning import widened

RIVAL = "benchmarks.rivalry:rival"


@cache
def _weights() -> Weights:
    known = load(Path(os.environ["RIVAL_WEIGHTS"]))
    return widened(known, np.random.default_rng(1), len(known.own), len(known.table))


def rival(position: Position) -> Move:
    return hard.choose(position._state, _weights())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--preset", choices=PRESETS, action="append")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    os.environ["RIVAL_WEIGHTS"] = str(arguments.weights)  # The games are played in other processes.
    for preset in arguments.preset or PRESETS:
        rules = Rules.from_dict({"preset": preset, "play_on": False})
        players = ("hard", RIVAL, "hard" if rules.teams else RIVAL, RIVAL)
        match = Match(rules, players, arguments.games, arguments.seed)
        row = summarise(match, play_match(match, arguments.jobs))["players"][0]
        low, high = row["interval"]
        print(
            f"{preset:14} {arguments.games} games  {row['win_rate']:.1%} "
            f"({low:.1%} to {high:.1%}), par {row['par']:.0%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
