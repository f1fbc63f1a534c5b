"""A small neural network that shares out a win among the colours.

One layer sums up each colour, a second compares it with the three that follow it round the
table, and a third scores it. All colours use the same weights, so no seat is special.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludo.bots.features import Floats, describe

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
ROUND_THE_TABLE = (np.arange(4)[:, None] + np.arange(4)) % 4
PARTNERS = ROUND_THE_TABLE[2]


class Weights(NamedTuple):
    own: Floats
    own_bias: Floats
    table: Floats
    table_bias: Floats
    score: Floats


class Layers(NamedTuple):
    """Everything that one pass works out. Training needs it all, and play only `shares`."""

    features: Floats
    own: Floats
    around: Floats
    table: Floats
    teams: NDArray[np.bool_]
    shares: Floats  # [colour, position], summing to 1; partners hold equal halves


def load(path: Path) -> Weights:
    with np.load(path) as arrays:
        return Weights(*(arrays[name].astype(np.float32) for name in Weights._fields))


@cache
def trained() -> Weights:
    return load(WEIGHTS_FILE)


def forward(weights: Weights, rows: NDArray[np.uint8]) -> Layers:
    described, racing, teams = describe(rows)
    features = described.reshape(len(described), -1)
    own = weights.own @ features
    own += weights.own_bias
    np.maximum(own, 0, out=own)
    own *= racing.reshape(-1).astype(np.float32)
    around = own.reshape(len(own), 4, -1).take(ROUND_THE_TABLE, 1).reshape(4 * len(own), -1)
    table = weights.table @ around
    table += weights.table_bias
    np.maximum(table, 0, out=table)
    scores = (weights.score @ table).reshape(4, -1)
    scores = np.where(racing, scores + scores[PARTNERS] * teams, -np.inf)
    shares = np.exp(scores - scores.max(0))
    return Layers(features, own, around, table, teams, shares / shares.sum(0))
