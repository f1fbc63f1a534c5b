"""Gradient descent for the network of `ludo.bots.network`."""

import numpy as np
from numpy.typing import NDArray

from ludo.bots import features
from ludo.bots.features import Floats
from ludo.bots.network import PARTNERS, ROUND_THE_TABLE, Weights, forward


def random_weights(rng: np.random.Generator, own: int, table: int) -> Weights:
    def layer(outputs: int, inputs: int, spread: float) -> Floats:
        return rng.normal(0, spread, (outputs, inputs)).astype(np.float32)

    return Weights(
        layer(own, features.SIZE, 0.1),
        layer(own, 1, 0),
        layer(table, 4 * own, (4 * own) ** -0.5),
        layer(table, 1, 0),
        layer(1, table, 0.05),
    )


def widened(known: Weights, rng: np.random.Generator, own: int, table: int) -> Weights:
    """A network with more units and today's features that gives the same answers as `known`."""
    weights = random_weights(rng, own, table)
    for array, part in zip(weights, known, strict=True):
        array[: len(part)] = np.pad(part, ((0, 0), (0, array.shape[1] - part.shape[1])))
    return weights


def gradient(weights: Weights, rows: NDArray[np.uint8], targets: Floats) -> Weights:
    """Of the mean cross-entropy between the network's shares and `targets` [position, colour]."""
    layers = forward(weights, rows)
    error = (layers.shares - targets.T) / len(rows)
    scores = (error + error[PARTNERS] * layers.teams).reshape(1, -1)
    table = weights.score.T * scores
    table *= layers.table > 0
    around = (weights.table.T @ table).reshape(len(layers.own), 4, 4, -1)
    own = around[:, 0].copy()
    for seats in range(1, 4):
        own += around[:, seats].take(ROUND_THE_TABLE[-seats], 1)
    own = own.reshape(layers.own.shape)
    own *= layers.own > 0
    return Weights(
        own @ layers.features.T,
        own.sum(1, keepdims=True),
        table @ layers.around.T,
        table.sum(1, keepdims=True),
        scores @ layers.table.T,
    )


def _evened(slope: Floats) -> Floats:
    """A matrix with the same directions, all about equally strong (Newton-Schulz iteration)."""
    slope = slope / (np.linalg.norm(slope) + 1e-12)
    for _ in range(5):
        square = slope @ slope.T
        slope = 3.4445 * slope + (2.0315 * square @ square - 4.775 * square) @ slope
    return slope


class Muon:
    """Changes `weights` in place, by Keller Jordan's Muon method, which beats Adam here."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.means = [np.zeros_like(array) for array in weights]

    def step(self, slopes: Weights, rate: float) -> None:
        for array, mean, slope in zip(self.weights, self.means, slopes, strict=True):
            # The tiny term keeps unused weights' means from becoming denormal, which is slow.
            mean += 0.05 * (slope + 1e-12 - mean)
            array -= rate * _evened(0.95 * mean + 0.05 * slope)
