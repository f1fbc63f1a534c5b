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


class Adam:
    """Changes `weights` in place, and keeps a running average of them, which plays better."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.average = Weights(*(array.copy() for array in weights))
        self.means = [np.zeros_like(array) for array in weights]
        self.squares = [np.zeros_like(array) for array in weights]
        self.steps = 0

    def step(self, slopes: Weights, rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for array, average, mean, square, slope in zip(
            self.weights, self.average, self.means, self.squares, slopes, strict=True
        ):
            # The tiny term keeps unused weights' moments from becoming denormal, which is slow.
            slope = slope + 1e-15
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            array -= rate * mean / (np.sqrt(square) + 1e-8)
            average += max(0.001, 10 / (10 + self.steps)) * (array - average)
